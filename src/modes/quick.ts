/* The solo game that is dealt at once, and that grows harder with its player. */

import { isLevel, LEVELS, type Level } from '../bots/levels.js';
import type { HouseRules } from '../engine/rules.js';
import { againstBots, type Entry, peopleAmong } from '../match/lineup.js';
import type { Recorded } from '../match/replay.js';
import { YOU } from '../words/text.js';

const QUICK_ROUNDS = 3;
const QUICK_BOTS = 3;

export const QUICK_RULES: HouseRules = { rounds: QUICK_ROUNDS };

export const quickSeats = (level: Level): Entry[] => againstBots(YOU, QUICK_BOTS, level);

/** For someone who has given no name, and has beaten bots that were all of one level. */
export function levelAfterWin(
  { record: { seats } }: Recorded,
  winners: readonly number[],
): Level | undefined {
  const levels = new Set(seats.flatMap((entry) => (entry.kind === 'bot' ? entry.level : [])));
  const [person, ...others] = peopleAmong(seats);
  const [level] = levels;
  const isSoloWin = others.length === 0 && seats[person]?.name === YOU && winners.includes(person);
  return isSoloWin && levels.size === 1 && isLevel(level) ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;
}
