import { expect, test } from 'vitest';
import { handPoints, PACK, pointsOf, sortHand } from '../../src/engine/card.js';
import { parseCard } from '../../src/engine/spelling.js';
import { cards } from '../support/positions.js';

test('the pack has 52 different cards, worth 340 points', () => {
  expect(new Set(PACK).size).toBe(52);
  expect(handPoints(PACK)).toBe(340);
});

test('numbers count as printed, pictures 10 and the ace 1', () => {
  expect(cards('2S 9H 10C JD QS KH AC').map(pointsOf)).toEqual([2, 9, 10, 10, 10, 10, 1]);
});

test.each(['10H', '10h', 'TH', 'th', 'h10', 'HT', '10♥', '♥10', '10♥️', ' 10H '])(
  '%s is the ten of hearts',
  (text) => {
    expect(parseCard(text)).toBe('10H');
  },
);

test.each(['', '1H', '11H', 'H', '10', 'KX', 'KHH', 'constructor'])('"%s" is no card', (text) => {
  expect(parseCard(text)).toBeUndefined();
});

test('a hand sorts by suit and then by strength', () => {
  expect(sortHand(cards('2D AS KH 3S'), 'high')).toEqual(cards('3S AS KH 2D'));
  expect(sortHand(cards('2D AS KH 3S'), 'low')).toEqual(cards('AS 3S KH 2D'));
});
