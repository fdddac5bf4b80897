/* The daily deal, its par and its marks. Each round is worked out as it ends, so that the result is ready at once. */

import { createBot } from '../../bots/levels.js';
import { choicesInRound, type Decision, judge } from '../../coach/decisions.js';
import { MAX_TARGET } from '../../engine/house.js';
import { remembered } from '../../engine/lists.js';
import { makeRules } from '../../engine/rules.js';
import { type MatchState, newMatch } from '../../engine/state.js';
import { pointsByRound } from '../../family/dailies.js';
import { againstBots, type Entry } from '../../match/lineup.js';
import { perform, playRound } from '../../match/loop.js';
import type { Recorded } from '../../match/replay.js';
import { botSeed, seededDeals } from '../../match/seed.js';
import { think } from '../../runtime/thinking.js';
import { DAILY_ROUNDS } from '../../storage/progress-format.js';
import { YOU } from '../../words/text.js';

/** No score can reach the target, so there are always three rounds. */
export const DAILY_RULES = { rounds: DAILY_ROUNDS, target: MAX_TARGET };

export const dailySeats = (name: string): Entry[] => againstBots(name, 3);

export const seedOfDay = (date: string): string => `daily ${date}`;

const parMatches = new Map<string, Promise<MatchState>>();

/** The hard bot in the person's seat, against the same bots. */
const parMatch = (date: string, rounds: number): Promise<MatchState> =>
  remembered(parMatches, `${date} ${rounds}`, async () => {
    const seed = seedOfDay(date);
    const seats = dailySeats(YOU).map((_, seat) =>
      createBot(seat === 0 ? 'hard' : 'medium', { seed: botSeed(seed, seat) }),
    );
    if (rounds === 0) return newMatch(seats.length, makeRules(seats.length, DAILY_RULES));
    const before = await parMatch(date, rounds - 1);
    return playRound(perform(before, { type: 'deal', ...seededDeals(seed)(before) }).state, { seats });
  });

/** For each of the first so many rounds. */
export const parOf = async (date: string, rounds = DAILY_RULES.rounds): Promise<number[]> =>
  pointsByRound(await parMatch(date, rounds));

const judged = new Map<string, Promise<Decision>>();

/** The review's verdict on each choice of the finished rounds. */
export async function decisionsIn({ record, state }: Recorded): Promise<Decision[]> {
  const decisions: Decision[] = [];
  for (const choice of state.results.flatMap((_, round) => choicesInRound(record, state, round)))
    decisions.push(await remembered(judged, JSON.stringify(choice), () => think(judge(choice))));
  return decisions;
}
