/* The process that runs someone's bot. Its arguments are the module's URL and the game's process. */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Bot } from '../engine/bot.js';
import type { View } from '../engine/view.js';
import { messageOf } from '../errors.js';

/** One reply when the module has loaded, then one for each view. */
export type Reply = { readonly answer: string } | Failure;

export interface Failure {
  readonly problem: string;
  /** The calls in the module's own code, innermost first. */
  readonly stack?: readonly string[];
}

const GAME_FOLDER = new URL('.', import.meta.url).href;

const reply = (message: Reply): void =>
  void process.send?.(message, (error: Error | null) => error && process.exit());

function failure(what: string, error: unknown): Failure {
  const lines = error instanceof Error ? (error.stack ?? '').split('\n') : [];
  const stack = lines
    .map((line) => line.trim())
    .filter(
      (line) => /^at .*:\d+:\d+\)?$/.test(line) && !/[( ]node:/.test(line) && !line.includes(GAME_FOLDER),
    )
    .map((line) => line.replace(/file:\/\/.*(?=:\d+:\d+\)?$)/, (url) => fileURLToPath(url)));
  return { problem: `${what}: ${messageOf(error)}`, stack };
}

/** Node's own error for a module's syntax has no line in it, but its checker prints one. */
function syntaxErrorLines(): string[] {
  const { stderr } = spawnSync(process.execPath, ['--check', fileURLToPath(process.argv[2])], {
    encoding: 'utf8',
  });
  const [place] = /^.*:\d+$/m.exec(stderr ?? '') ?? [];
  return place ? [`at ${place}`] : [];
}

function serve(bot: Bot): void {
  process.on('message', async (view: View) => {
    try {
      const answer: unknown = await bot.choose(view);
      reply({ answer: typeof answer === 'string' ? answer : (JSON.stringify(answer) ?? 'undefined') });
    } catch (error) {
      reply(failure('threw an error', error));
    }
  });
  reply({ answer: 'ready' });
}

// A bot in an endless loop would outlive a game that was killed, so another thread watches for that.
const WATCHDOG = `setInterval(() => {
  try { process.kill(${Number(process.argv[3])}, 0); } catch { process.kill(process.pid, 'SIGKILL'); }
}, 1000);`;
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();
process.on('uncaughtException', (error) => reply(failure('crashed', error)));
process.on('disconnect', () => process.exit());

try {
  const { default: bot }: { default?: Bot } = await import(process.argv[2]);
  if (typeof bot?.choose === 'function') serve(bot);
  else reply({ problem: 'has no default export with a choose(view) method' });
} catch (error) {
  const { problem, stack = [] } = failure('could not be loaded', error);
  reply({ problem, stack: error instanceof SyntaxError && stack.length === 0 ? syntaxErrorLines() : stack });
}
