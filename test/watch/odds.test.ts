import { expect, test } from 'vitest';
import { forecast } from '../../src/bots/search/forecast.js';
import { turningPointOf, turnsOf, verdictOn } from '../../src/coach/broadcast.js';
import { matches } from '../../src/engine/card.js';
import { sum } from '../../src/engine/lists.js';
import { ONLOOKER, viewOf } from '../../src/engine/view.js';
import { replayRecord, stepsOfRound } from '../../src/match/replay.js';
import { think } from '../../src/thinking.js';
import { chanceText } from '../../src/viewer/wording/broadcast.js';
import { recordedMatch } from '../../tools/records.js';
import { arranged, choicePoints, turnView } from '../support/positions.js';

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

const oddsAfter = ({ view }) => forecast({ view, levels });

test("a round's turning point is its winner's largest gain", async () => {
  const steps = await stepsFor('turning');
  const turns = turnsOf(steps);
  const { seat, from, to, step } = await think(turningPointOf(turns, oddsAfter));
  const odds = await Promise.all(turns.map((turn) => oddsAt(steps[turn.step].state, false)));
  expect(seat).toBe(steps.at(-1).state.results[0].winner);
  for (const chances of odds) expect(sum(chances)).toBeCloseTo(1);
  expect(to - from).toBe(Math.max(...odds.slice(1, -1).map((now, before) => now[seat] - odds[before][seat])));
  expect((await oddsAt(steps[step].state, false))[seat]).toBe(to);
});

test('a round with no swing has no turning point', async () => {
  const turns = turnsOf(await stepsFor('turning'));
  const [deal, boom] = [turns[0], turns.at(-1)];
  expect(await think(turningPointOf([deal, deal, boom], oddsAfter))).toBeUndefined();
  expect(await think(turningPointOf([deal, boom], oddsAfter))).toBeUndefined();
});

test('the commentary never speaks for a lead that lets an open hand go out', async () => {
  let silenced = 0;
  for (const state of [...Array(25).keys()].flatMap((seed) => choicePoints(3, seed))) {
    const [view, { hands }] = [turnView(state), state.round];
    const lastCards = hands.filter(({ length }) => length === 1).flat();
    if (view.trick.length > 0 || lastCards.length === 0) continue;
    const isFatal = (verdict) =>
      verdict !== undefined && lastCards.some((last) => matches(last, verdict.why.card));
    for (const played of view.legal.slice(0, 2)) {
      expect(isFatal(await think(verdictOn({ view, played, hands }, 'hard')))).toBe(false);
      if (isFatal(await think(verdictOn({ view, played, hands: [] }, 'hard')))) silenced++;
    }
  }
  expect(silenced).toBeGreaterThan(0);
});

test('only a finished round is certain', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(chanceText)).toEqual(['0%', '<1%', '50%', '99%', '100%']);
});
