import { expect, test } from 'vitest';
import { forecast } from '../../src/bots/search/forecast.js';
import { oddsOfRound, turnsOf } from '../../src/coach/broadcast.js';
import { sum } from '../../src/engine/lists.js';
import { ONLOOKER, viewOf } from '../../src/engine/view.js';
import { replayRecord, stepsOfRound } from '../../src/match/replay.js';
import { think } from '../../src/thinking.js';
import { chanceText } from '../../src/viewer/wording/broadcast.js';
import { recordedMatch } from '../../tools/records.js';
import { arranged } from '../support/positions.js';

const levels = ['medium', 'medium', 'medium'];

async function stepsFor(seed) {
  const record = await recordedMatch(levels, seed, { rounds: 1 });
  return stepsOfRound(record, replayRecord(record), 0);
}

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

test("a round's turning point is its winner's largest gain", async () => {
  const steps = await stepsFor('turning');
  const { odds, turningPoint } = await think(oddsOfRound(turnsOf(steps), levels, false));
  const { seat, from, to, step } = turningPoint;
  expect(seat).toBe(steps.at(-1).state.results[0].winner);
  for (const chances of odds) expect(sum(chances)).toBeCloseTo(1);
  expect(to - from).toBe(Math.max(...odds.slice(1, -1).map((now, before) => now[seat] - odds[before][seat])));
  expect((await oddsAt(steps[step].state, false))[seat]).toBe(to);
});

test('only a finished round is certain', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(chanceText)).toEqual(['0%', '<1%', '50%', '99%', '100%']);
});
