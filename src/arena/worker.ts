import { createBot, isLevel } from '../bots/levels.js';
import { ModuleBot } from '../bots/module.js';
import type { Bot } from '../engine/bot.js';
import { botSeed } from '../match/seed.js';
import { type Batch, type Contest, type Outcome, playBatch } from './batch.js';

/** A worker serves one contest, so it makes its bots once. */
let bots: Promise<Bot[]> | undefined;

const makeBots = ({ entries, seed }: Contest): Promise<Bot[]> =>
  Promise.all(
    entries.map(({ level }, entry) =>
      isLevel(level)
        ? createBot(level, { seed: botSeed(seed, entry) })
        : ModuleBot.load(level, (chunk) => process.stderr.write(chunk)),
    ),
  );

export default async function run(batch: Batch): Promise<Outcome> {
  bots ??= makeBots(batch.contest);
  return playBatch(batch, await bots);
}
