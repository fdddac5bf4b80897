/* The process that runs someone's bot. Its arguments are the module's URL and the game's process. */
import { Worker } from 'node:worker_threads';
import type { Bot } from '../engine/bot.js';
import type { View } from '../engine/view.js';
import { messageOf } from '../errors.js';

/** One reply when the module has loaded, then one for each view. */
export type Reply = { readonly answer: string } | { readonly problem: string };

const reply = (message: Reply): void =>
  void process.send?.(message, (error: Error | null) => error && process.exit());

function serve(bot: Bot): void {
  process.on('message', async (view: View) => {
    try {
      const answer: unknown = await bot.choose(view);
      reply({ answer: typeof answer === 'string' ? answer : (JSON.stringify(answer) ?? 'undefined') });
    } catch (error) {
      reply({ problem: `threw an error: ${messageOf(error)}` });
    }
  });
  reply({ answer: 'ready' });
}

// A bot in an endless loop would outlive a game that was killed, so another thread watches for that.
const WATCHDOG = `setInterval(() => {
  try { process.kill(${Number(process.argv[3])}, 0); } catch { process.kill(process.pid, 'SIGKILL'); }
}, 1000);`;
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();
process.on('uncaughtException', (error) => reply({ problem: `crashed: ${messageOf(error)}` }));
process.on('disconnect', () => process.exit());

try {
  const { default: bot }: { default?: Bot } = await import(process.argv[2]);
  if (typeof bot?.choose === 'function') serve(bot);
  else reply({ problem: 'has no default export with a choose(view) method' });
} catch (error) {
  reply({ problem: `could not be loaded: ${messageOf(error)}` });
}
