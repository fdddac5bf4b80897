import { expect, test } from 'vitest';
import { playBatch } from '../../src/bots/arena/batch.js';
import { addValue, estimate, estimateShare, noSums } from '../../src/bots/arena/estimate.js';
import { createBot } from '../../src/bots/levels.js';
import { Random } from '../../src/bots/search/random.js';
import { parseLineup } from '../../src/cli/seats.js';
import { makeRules } from '../../src/engine/rules.js';
import { marginOf } from '../../src/engine/scoring.js';
import { playRound } from '../../src/match/loop.js';
import { replayRecord } from '../../src/match/replay.js';
import { makeStyle } from '../../src/terminal/style.js';
import { tournamentLines } from '../../src/viewer/wording/arena.js';

function sumsOf(values) {
  const sums = noSums();
  for (const value of values) addValue(sums, value);
  return sums;
}

/** The share of 2,000 samples whose interval holds the truth. */
function coverage(method, size, truth, draw) {
  const random = new Random(size);
  const uniform = () => random.fraction();
  const held = Array.from({ length: 2000 }, () => {
    const { mean, ci95 } = method(sumsOf(Array.from({ length: size }, () => draw(uniform))));
    return Math.abs(mean - truth) <= ci95;
  });
  return held.filter(Boolean).length / held.length;
}

test("for values with no skew, an interval is Student's, at 95%", () => {
  expect(estimate(sumsOf([1, 2, 3, 4, 5, 6, 7, 8]))).toEqual({ mean: 4.5, ci95: expect.closeTo(2.048, 1) });
});

test.each([5, 10, 30, 100])(
  'the interval of a share keeps its coverage in %i matches, however lopsided they are',
  (size) => {
    for (const truth of [0.02, 0.5, 0.75, 0.9, 0.97, 0.995]) {
      const fromBothSeats = (uniform) => (Number(uniform() < truth) + Number(uniform() < truth)) / 2;
      expect(coverage(estimateShare, size, truth, fromBothSeats)).toBeGreaterThanOrEqual(0.95);
    }
  },
);

test("Student's interval would not", () => {
  expect(coverage(estimate, 10, 0.97, (uniform) => Number(uniform() < 0.97))).toBeLessThan(0.5);
});

test('--keep is for bad play and not for bad cards', async () => {
  const entries = parseLineup(['bot:easy', 'bot:medium']);
  const contest = { entries, rules: makeRules(2), seed: 'keep', unit: 'deal', keeps: true };
  const keptWith = async (levels) =>
    (
      await playBatch(
        { contest, first: 0, count: 40 },
        levels.map((level) => createBot(level)),
      )
    ).worst;
  // A bot does with any cards just what its twin does, however many points they cost.
  expect((await keptWith(['easy', 'easy'])).map(({ edge }) => edge)).toEqual(Array(10).fill(0));
  const worst = await keptWith(['easy', 'medium']);
  for (const { edge, record } of worst) {
    const seat = record.seats.findIndex(({ level }) => level === 'easy');
    const end = replayRecord(record);
    const dealt = replayRecord({ ...record, rounds: [{ ...record.rounds[0], plays: [] }] });
    const swapped = await playRound(dealt, {
      seats: record.seats.toReversed().map(({ level }) => createBot(level)),
    });
    expect(edge).toBe(
      marginOf(end.results[0], seat, end.rules) - marginOf(swapped.results[0], seat, end.rules),
    );
  }
  expect(worst[0].edge).toBeLessThan(worst[9].edge);
});

test('a tournament names the neighbours that are too close to call, and no others', () => {
  const said = (...shares) => {
    const standings = shares.map((mean, place) => ({
      name: 'ABCD'[place],
      won: { mean, ci95: 0.04 },
      margin: { mean: 0, ci95: 1 },
      forfeits: 0,
      msPerChoice: 0,
    }));
    const report = { seed: '1', deals: 100, standings, unplayed: [], withdrawn: [] };
    return tournamentLines(report, makeStyle({}, 0)).filter((line) => line.includes('too close'));
  };
  expect(said(0.7, 0.5, 0.3)).toEqual([]);
  expect(said(0.7, 0.68, 0.33, 0.29)).toEqual([
    'Between A and B it is too close to call.',
    'Between C and D it is too close to call.',
  ]);
});
