import { expect, test } from 'vitest';
import { forecast } from '../../src/bots/search/forecast.js';
import { ONLOOKER, viewOf } from '../../src/engine/view.js';
import { think } from '../../src/runtime/thinking.js';
import { chanceText } from '../../src/viewer/wording/broadcast.js';
import { arranged } from '../support/positions.js';

const levels = ['medium', 'medium', 'medium'];

const oddsAt = (state, isOpen) =>
  think(forecast({ view: viewOf(state, ONLOOKER), levels, hands: isOpen ? state.round.hands : undefined }));

test('only open hands change the odds, and the order of the stock never does', async () => {
  const strong = arranged(['AS KS', '2S 3S'], '4H 5H 6S');
  const weak = arranged(['2S 3S', 'AS KS'], '4H 5H 6S');
  expect(await oddsAt(strong, false)).toEqual(await oddsAt(weak, false));
  expect((await oddsAt(strong, true))[0]).toBeGreaterThan(0.99);
  expect((await oddsAt(weak, true))[0]).toBeLessThan(0.01);
  const hands = ['AH 2C 5D', '2S 3S 9C'];
  expect(await oddsAt(arranged(hands, '4H 5S 6S'), true)).toEqual(
    await oddsAt(arranged(hands, '6S 5S 4H'), true),
  );
});

test("one open hand gives that seat's odds, which know nothing of the others", async () => {
  const oddsFor = (hands) => think(forecast({ view: viewOf(arranged(hands, '4H 5H 6S'), 0), levels }));
  expect(await oddsFor(['AS KS', '2S 3S'])).toEqual(await oddsFor(['AS KS', 'QD 9C']));
  expect((await oddsFor(['AS KS', '2S 3S']))[0]).toBeGreaterThan(
    (await oddsFor(['2S 3H', 'AS KS']))[0] + 0.2,
  );
});

test('only a finished round is certain', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(chanceText)).toEqual(['0%', '<1%', '50%', '99%', '100%']);
});
