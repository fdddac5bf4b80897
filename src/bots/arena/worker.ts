import { setImmediate } from 'node:timers/promises';
import type { ExplainingBot } from '../../engine/view.js';
import { botSeed } from '../../match/seed.js';
import { createBot, isLevel } from '../levels.js';
import { ModuleBot } from '../module.js';
import { type Batch, type Contest, type Outcome, playBatch } from './batch.js';
import { type Pairing, playPairing, type Showing } from './pairing.js';

/** A worker serves one contest, so it makes its bots once. */
let bots: Promise<ExplainingBot[]> | undefined;

const makeBots = ({ entries, seed }: Contest): Promise<ExplainingBot[]> =>
  Promise.all(
    entries.map(({ level }, entry) =>
      isLevel(level)
        ? createBot(level, { seed: botSeed(seed, entry) })
        : ModuleBot.load(level, (chunk) => process.stderr.write(chunk)),
    ),
  );

/** A thread's output waits its turn, and what is still waiting when the pool ends the thread is lost. */
async function passOnOutput(): Promise<void> {
  // A module's last lines can be read just after its last answer.
  await setImmediate();
  if (process.stderr.writableLength > 0) await new Promise((resolve) => process.stderr.write('', resolve));
}

export default async function run(batch: Batch | Pairing): Promise<Outcome | Showing[]> {
  if ('sides' in batch) return playPairing(batch);
  bots ??= makeBots(batch.contest);
  try {
    return await playBatch(batch, await bots);
  } finally {
    await passOnOutput();
  }
}
