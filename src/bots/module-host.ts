/*
 * The process that runs someone's bot. Its argument is the module's URL.
 * Views and replies are lines of JSON, on two pipes that Node and the module have no other use for.
 */
import { spawnSync } from 'node:child_process';
import { writeSync } from 'node:fs';
import Module, { type ResolveHook } from 'node:module';
import { connect, type NetConnectOpts, Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Bot } from '../engine/view.js';
import { codeOf, messageOf } from '../runtime/errors.js';

/** One reply when the module has loaded, then one for each view. */
export type Reply = { readonly answer: string } | Failure;

export interface Failure {
  readonly problem: string;
  /** The calls in the module's own code, innermost first. */
  readonly stack?: readonly string[];
}

type Piped = NodeJS.WriteStream & { readonly _handle?: { setBlocking?(isBlocking: boolean): void } };

/** What the types of Node 20 leave out. */
interface Loader {
  registerHooks?(hooks: { resolve: ResolveHook }): void;
  _resolveFilename(name: string, ...rest: unknown[]): string;
}

const GAME_FOLDER = new URL('.', import.meta.url).href;

const VIEWS = { fd: 3 };
const REPLIES_FD = 4;

// Bun has its own way to open a socket that already exists.
const views = process.versions.bun ? connect(VIEWS as NetConnectOpts) : new Socket(VIEWS);

function reply(message: Reply): void {
  try {
    // JSON leaves these two as they are, and Node 24 takes them for the end of a line.
    writeSync(REPLIES_FD, `${JSON.stringify(message).replace(/[\u2028\u2029]/g, ' ')}\n`);
  } catch {
    // The game has gone.
    process.exit();
  }
}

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
  const [location] = /^.*:\d+$/m.exec(stderr ?? '') ?? [];
  return location ? [`at ${location}`] : [];
}

function loadFailure(error: unknown): Failure {
  if (codeOf(error) === 'ERR_UNKNOWN_FILE_EXTENSION' && /"\.[cm]?tsx?"/.test(messageOf(error))) {
    return {
      problem:
        'uses TypeScript, which this Node cannot load. Compile it to JavaScript, or install tsx and set NODE_OPTIONS="--import tsx"',
    };
  }
  const { problem, stack = [] } = failure('could not be loaded', error);
  return { problem, stack: error instanceof SyntaxError && stack.length === 0 ? syntaxErrorLines() : stack };
}

function serve(bot: Bot): void {
  createInterface(views).on('line', async (view) => {
    try {
      const answer: unknown = await bot.choose(JSON.parse(view));
      reply({ answer: typeof answer === 'string' ? answer : (JSON.stringify(answer) ?? 'undefined') });
    } catch (error) {
      reply(failure('threw an error', error));
    }
  });
  reply({ answer: 'ready' });
}

// Node queues what a full pipe cannot take, and the queue would be lost when this process is ended.
for (const stream of [process.stdout, process.stderr] as Piped[]) stream._handle?.setBlocking?.(true);

process.on('uncaughtException', (error) => reply(failure('crashed', error)));
views.on('close', () => process.exit());

// A bot can import or require the library from any folder, with nothing installed. Bun has no such hooks.
const LIBRARY = new URL('index.js', import.meta.url).href;
const HOOK = `export const resolve = (name, context, next) => next(name === 'go-boom' ? ${JSON.stringify(LIBRARY)} : name, context);`;
const loader = Module as unknown as Loader;
// Newer Nodes warn of `register`, and older ones have nothing else.
if (loader.registerHooks)
  loader.registerHooks({
    resolve: (name, context, next) =>
      name === 'go-boom' ? { url: LIBRARY, shortCircuit: true } : next(name, context),
  });
else Module.register?.(`data:text/javascript,${encodeURIComponent(HOOK)}`);
const resolveFilename = loader._resolveFilename;
loader._resolveFilename = (name, ...rest) =>
  name === 'go-boom' ? fileURLToPath(LIBRARY) : resolveFilename.call(loader, name, ...rest);

try {
  const { default: exported }: { default?: Bot & { default?: Bot } } = await import(process.argv[2]);
  // Compiled to CommonJS, a default export lies one level down.
  const bot = [exported, exported?.default].find((each) => typeof each?.choose === 'function');
  if (bot) serve(bot);
  else reply({ problem: 'has no default export with a choose(view) method' });
} catch (error) {
  reply(loadFailure(error));
}
