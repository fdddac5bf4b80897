/*
 * Reviews each bot level as if it were a person, and prints the points that it loses a choice and
 * the steps between grades and the choices that a grade needs, for src/coach/grades.ts:
 * npm run grades [-- ROUNDS]
 */

import { LEVELS, type Level } from '../src/bots/levels.js';
import { reviewMatch } from '../src/coach/review.js';
import { sum } from '../src/engine/lists.js';
import { MAX_SEATS, MIN_SEATS } from '../src/engine/rules.js';
import { replayRecord } from '../src/match/replay.js';
import { recordedMatch } from './records.js';

/** Rounds for each level at each table size. */
const ROUNDS = Number(process.argv[2] ?? 180);

const SURE_ENOUGH = 0.9;
const MOST_CHOICES = 100;

/** The share of all runs of so many choices in a row whose grade is within one step of the level's own. */
function shareWithinAStep(
  losses: readonly number[],
  level: number,
  steps: readonly number[],
  length: number,
): number {
  const means = losses.slice(length - 1).map((_, first) => sum(losses.slice(first, first + length)) / length);
  return (
    means.filter((mean) => Math.abs(steps.filter((step) => mean < step).length - level) <= 1).length /
    means.length
  );
}

for (let seatCount = MIN_SEATS; seatCount <= MAX_SEATS; seatCount++) {
  const losses = LEVELS.map((): number[] => []);
  // The levels take turns at the seats, so that each meets all the others.
  for (let shift = 0; shift < LEVELS.length; shift++) {
    const levels = Array.from(
      { length: seatCount },
      (_, seat): Level => LEVELS[(shift + seat) % LEVELS.length],
    );
    const record = await recordedMatch(levels, `grades ${shift}`, {
      rounds: Math.ceil(ROUNDS / seatCount),
      target: 10_000,
    });
    // A seat at a time, so that choices in a row are one player's.
    const { decisions } = await reviewMatch(record, replayRecord(record));
    for (const { seat, loss } of decisions.toSorted((one, other) => one.seat - other.seat))
      losses[LEVELS.indexOf(levels[seat])].push(loss);
  }
  const means = losses.map((own) => sum(own) / own.length);
  const steps = means.slice(1).map((mean, index) => (mean + means[index]) / 2);
  const isEnough = (length: number): boolean =>
    losses.every((own, level) => shareWithinAStep(own, level, steps, length) >= SURE_ENOUGH);
  let needed = MOST_CHOICES;
  while (needed > 1 && isEnough(needed - 1)) needed--;
  const fixed = (values: number[]): string[] => values.map((value) => value.toFixed(2));
  console.log(
    `| ${seatCount} | ${fixed(means).join(' | ')} | ${isEnough(needed) ? needed : `over ${needed}`} |   steps: [${fixed(steps).join(', ')}]`,
  );
}
