import { type Bot, isLevel, LEVELS, type Level } from '../engine/bot.js';
import { hashText } from '../search/random.js';
import { easyBot } from './easy.js';
import { hardBot } from './hard.js';
import { mediumBot } from './medium.js';
import { randomBot } from './random.js';

export interface BotOptions {
  /** With a seed, a bot always gives the same card for the same view. */
  readonly seed?: number | string;
}

const MAKERS: Record<Level, (seed: number) => Bot> = {
  random: randomBot,
  easy: easyBot,
  medium: mediumBot,
  hard: hardBot,
};

export function createBot(level: Level = 'medium', { seed = Math.random() }: BotOptions = {}): Bot {
  if (!isLevel(level)) throw new RangeError(`Unknown bot level "${level}". Use ${LEVELS.join(', ')}.`);
  return MAKERS[level](hashText(String(seed)));
}
