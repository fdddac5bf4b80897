import type { Bot } from '../engine/view.js';
import { hardBot } from './hard.js';
import { hashText } from './search/random.js';
import { byChance, byCounting, byTips } from './search/strategies.js';

interface LevelRow {
  readonly about: string;
  readonly make: (seed: number) => Bot;
  /** The arena gives it fewer deals, in smaller batches. */
  readonly isSlow?: boolean;
}

/** The built-in bots, from the weakest to the strongest. */
const ROWS = {
  random: {
    about: 'Plays any card that fits.',
    make: (seed) => ({ choose: (view) => byChance(view, seed) }),
  },
  easy: { about: "Follows the beginner's tips.", make: () => ({ choose: byTips }) },
  medium: { about: 'Counts cards and notices your draws.', make: () => ({ choose: byCounting }) },
  hard: { about: 'Thinks ahead, and plays for the match.', make: hardBot, isSlow: true },
} satisfies Record<string, LevelRow>;

export type Level = keyof typeof ROWS;

export const LEVELS = Object.keys(ROWS) as Level[];

export const isLevel = (text: string): text is Level => Object.hasOwn(ROWS, text);

export const levelRow = (level: Level): LevelRow => ROWS[level];

export interface BotOptions {
  /** With a seed, a bot always gives the same card for the same view. */
  readonly seed?: number | string;
}

export function createBot(level: Level = 'medium', { seed = Math.random() }: BotOptions = {}): Bot {
  if (!isLevel(level)) throw new RangeError(`Unknown bot level "${level}". Use ${LEVELS.join(', ')}.`);
  return levelRow(level).make(hashText(String(seed)));
}
