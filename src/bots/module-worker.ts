import { parentPort, workerData } from 'node:worker_threads';
import type { Bot } from '../engine/bot.js';
import type { View } from '../engine/view.js';
import { messageOf } from '../errors.js';

/** One reply when the module has loaded, then one for each view. */
export type Reply = { readonly answer: string } | { readonly problem: string };

const reply = (message: Reply): void => parentPort?.postMessage(message);

function serve(bot: Bot): void {
  parentPort?.on('message', async (view: View) => {
    try {
      const answer: unknown = await bot.choose(view);
      reply({ answer: typeof answer === 'string' ? answer : (JSON.stringify(answer) ?? 'undefined') });
    } catch (error) {
      reply({ problem: `threw an error: ${messageOf(error)}` });
    }
  });
  reply({ answer: 'ready' });
}

try {
  const { default: bot }: { default?: Bot } = await import(workerData as string);
  if (typeof bot?.choose === 'function') serve(bot);
  else reply({ problem: 'has no default export with a choose(view) method' });
} catch (error) {
  reply({ problem: `could not be loaded: ${messageOf(error)}` });
}
