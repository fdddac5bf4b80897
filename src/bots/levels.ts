import type { Bot } from '../engine/view.js';
import { think } from '../runtime/thinking.js';
import { hashText, randomFor } from './search/random.js';
import { matchPayoff } from './search/stakes.js';
import { byChance, byCounting, byTips } from './search/strategies.js';
import { valueOptions } from './search/valuation.js';

/** Counted in playouts and not in time, so that a seed repeats on any machine. Rounds are shorter at a large table. */
const playoutsAt = (seatCount: number): number => (seatCount <= 5 ? 5000 : 7000);

/** Imagines the hidden hands, plays each card out against them, and takes the one that does most for the match. */
const hardBot = (seed: number): Bot => ({
  async choose(view, signal) {
    if (view.legal.length === 1) return view.legal[0];
    const search = {
      payoff: matchPayoff(view),
      random: randomFor(seed, view),
      playouts: playoutsAt(view.handSizes.length),
      dropsLosers: true,
    };
    const [best] = await think(valueOptions(view, search), signal);
    return best.card;
  },
});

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
