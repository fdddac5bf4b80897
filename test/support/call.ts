/* Runs the program's lines of text inside the test, which spares starting Node. For signals and real pipes, use `run`. */
import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { runProgram } from '../../src/cli/program.js';
import { ENDING_SIGNALS } from '../../src/terminal/signals.js';
import { cleanEnvironment } from '../../tools/pty.js';
import { within } from './deadline.js';
import { newHome } from './program.js';

let queue = Promise.resolve();

async function callNow(args, { home, input = '', env = {} }) {
  const output = { stdout: '', stderr: '' };
  const collect = (stream, end) => (text) => {
    output[stream] += text + end;
    return true;
  };
  const spies = [
    vi
      .spyOn(process, 'stdin', 'get')
      .mockReturnValue(Readable.from([Buffer.from(input)], { objectMode: false })),
    vi.spyOn(process.stdout, 'write').mockImplementation(collect('stdout', '')),
    vi.spyOn(process.stderr, 'write').mockImplementation(collect('stderr', '')),
    vi.spyOn(console, 'error').mockImplementation(collect('stderr', '\n')),
  ];
  const before = {
    env: process.env,
    folder: process.cwd(),
    listeners: ENDING_SIGNALS.flatMap((signal) => process.listeners(signal)),
  };
  process.env = Object.fromEntries(
    Object.entries(cleanEnvironment(home, env)).filter(([, value]) => value !== undefined),
  );
  process.chdir(home);
  try {
    await within(
      runProgram(args),
      () => `go-boom ${args.join(' ')} never ended. Its output ends:\n${output.stdout.slice(-1000)}`,
    );
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    for (const signal of ENDING_SIGNALS)
      for (const listener of process.listeners(signal))
        if (!before.listeners.includes(listener)) process.off(signal, listener);
    process.env = before.env;
    process.exitCode = undefined;
    process.chdir(before.folder);
  }
}

/** Calls take turns, since they share the process's streams. */
export function call(args, { home = newHome(), ...options } = {}) {
  queue = queue.catch(() => {}).then(() => callNow(args, { home, ...options }));
  return queue;
}

export const callJson = async (args, options) =>
  JSON.parse((await call([...args, '--json'], options)).stdout);
