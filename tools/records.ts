/* Matches played by bots but recorded as people's, for benchmarks, grades and tests. */

import { createBot, type Level } from '../src/bots/levels.js';
import type { HouseRules } from '../src/engine/rules.js';
import type { Entry } from '../src/match/lineup.js';
import { playOn } from '../src/match/loop.js';
import { type MatchRecord, newRecord, recordStep } from '../src/match/record.js';
import { replayRecord } from '../src/match/replay.js';
import { seededDeals } from '../src/match/seed.js';

export async function recordedMatch(
  levels: readonly Level[],
  seed: string,
  rules: HouseRules = {},
): Promise<MatchRecord> {
  const people = levels.map((_, seat): Entry => ({ name: `Player ${seat + 1}`, kind: 'human' }));
  const record = newRecord(people, rules, seed);
  await playOn(replayRecord(record), seededDeals(seed), {
    seats: levels.map((level, seat) => createBot(level, { seed: `${seed} ${seat}` })),
    onStep: (step) => recordStep(record, step),
  });
  return record;
}
