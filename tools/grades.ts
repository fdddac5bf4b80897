/*
 * Reviews each bot level as if it were a person, and prints the points that it loses a choice and
 * the steps between grades for src/coach/grades.ts: npm run grades [-- ROUNDS]
 */

import { LEVELS, type Level } from '../src/bots/levels.js';
import { reviewMatch } from '../src/coach/review.js';
import { MAX_SEATS, MIN_SEATS } from '../src/engine/rules.js';
import { replayRecord } from '../src/match/replay.js';
import { recordedMatch } from './records.js';

/** Rounds for each level at each table size. */
const ROUNDS = Number(process.argv[2] ?? 180);

for (let seatCount = MIN_SEATS; seatCount <= MAX_SEATS; seatCount++) {
  const totals = LEVELS.map(() => ({ loss: 0, choices: 0 }));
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
    for (const { seat, loss } of (await reviewMatch(record, replayRecord(record))).decisions) {
      const total = totals[LEVELS.indexOf(levels[seat])];
      total.loss += loss;
      total.choices++;
    }
  }
  const means = totals.map(({ loss, choices }) => loss / choices);
  const steps = means.slice(1).map((mean, index) => (mean + means[index]) / 2);
  const fixed = (values: number[]): string[] => values.map((value) => value.toFixed(2));
  console.log(`| ${seatCount} | ${fixed(means).join(' | ')} |   steps: [${fixed(steps).join(', ')}]`);
}
