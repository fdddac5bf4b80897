import { expect, test } from 'vitest';
import { Board } from '../../src/bots/search/board.js';
import { matchPayoff } from '../../src/bots/search/stakes.js';
import { makeRules } from '../../src/engine/rules.js';
import { cards } from '../support/positions.js';

/** What it is worth to seat 0 that a round ends with these hands. */
function worth(hands, scores, house = {}, round = undefined, booms = undefined) {
  const rules = makeRules(hands.length, house);
  const board = new Board(hands.length, rules);
  for (const [seat, hand] of hands.entries()) {
    for (const card of cards(hand)) board.give(seat, board.numbering.numberOf(card));
  }
  board.winner = hands.indexOf('');
  return matchPayoff({ seat: 0, scores, rules, round, booms })(board);
}

const small = ['', '2S', '3S'];
const large = ['', 'KS QS', 'KH QH'];

test('early in a match, the more that the others are caught with the better', () => {
  expect(worth(large, [0, 0, 0])).toBeGreaterThan(worth(small, [0, 0, 0]));
});

test('it does not want a round that ends the match while it is behind', () => {
  expect(worth(large, [200, 170, 240])).toBeLessThan(worth(small, [200, 170, 240]));
});

test('in the lead, it would rather lose a round that ends the match than win one that does not', () => {
  expect(worth(['2H', '', 'KS QS'], [200, 215, 240])).toBeGreaterThan(worth(small, [200, 215, 240]));
});

test('under collect scoring, it cares who collects', () => {
  const house = { scoring: 'collect' };
  expect(worth(['KS', 'KH', ''], [230, 240, 20], house)).toBeGreaterThan(
    worth(['KS', '', 'KH'], [230, 240, 20], house),
  );
});

test('in the last round of three only the match counts, and without a round it plays as before', () => {
  const [narrow, wide] = [
    ['', 'KS', '2H'],
    ['', '2S', 'KH QH JH'],
  ];
  const gain = (round) =>
    worth(narrow, [30, 25, 90], { rounds: 3 }, round) - worth(wide, [30, 25, 90], { rounds: 3 }, round);
  expect(gain(2)).toBeGreaterThan(100);
  expect(gain(undefined)).toBeLessThan(0);
});

test('for stars, points count for nothing, and it would rather that anyone but the leader went out', () => {
  const worthOf = (hands) => worth(hands, [0, 0, 0], { booms: 2 }, 1, [0, 1, 0]);
  expect(worthOf(small)).toBe(worthOf(large));
  expect(worthOf(small)).toBeGreaterThan(worthOf(['2S', 'KH', '']));
  expect(worthOf(['KS', '2H', ''])).toBeGreaterThan(worthOf(['2S', '', 'KH']));
});
