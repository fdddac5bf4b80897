/* Telling a bot that is a program from one that is a module, and saying why a program cannot be run. */
import { accessSync, closeSync, constants, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { extname } from 'node:path';

const SCRIPT_FILE = /\.[cm]?[jt]sx?$/i;
/** Type declarations, and the copies that editors leave. */
const NEVER_A_BOT = /(\.d\.[cm]?ts|\.bak|\.orig|[~#])$/;

function firstLineOf(path: string): string {
  const start = Buffer.alloc(256);
  const file = openSync(path, 'r');
  try {
    return start.toString('utf8', 0, readSync(file, start)).split('\n')[0];
  } finally {
    closeSync(file);
  }
}

function isExecutable(path: string): boolean {
  if (process.platform === 'win32') return /\.(exe|com)$/i.test(path);
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Whether it is compiled, or names its interpreter. */
const looksRunnable = (firstLine: string): boolean => firstLine.startsWith('#!') || firstLine.includes('\0');

/** Node loads text with no extension as JavaScript, so that is a module too. */
export function isProgram(path: string): boolean {
  if (SCRIPT_FILE.test(path) || SCRIPT_FILE.test(realpathSync(path)) || !statSync(path).isFile())
    return false;
  return extname(path) !== '' || looksRunnable(firstLineOf(path));
}

/** Completes a sentence that starts with the bot's name. */
export function whyNotRunnable(path: string): string | undefined {
  if (process.platform === 'win32')
    return isExecutable(path) ? undefined : 'cannot be run: on Windows, a program must be an .exe file';
  const firstLine = firstLineOf(path);
  if (firstLine.startsWith('\ufeff#!'))
    return 'cannot be run: it starts with a byte order mark. Save it as plain UTF-8';
  if (!looksRunnable(firstLine))
    return 'cannot be run: its first line must name its interpreter, such as #!/usr/bin/env python3';
  if (/^#!.*\r$/s.test(firstLine)) return 'cannot be run: it has Windows line endings. Save it with LF';
  const interpreter = /^#!\s*(\S+)/.exec(firstLine)?.[1];
  if (interpreter && !isExecutable(interpreter))
    return 'cannot be run: the interpreter on its first line is not installed';
  return isExecutable(path) ? undefined : `cannot be run: it is not executable. Try: chmod +x ${path}`;
}

/** For a folder, which may also hold notes and data. A script that only lacks the right to run is taken, so that its author is told. */
export function isBotFile(path: string): boolean {
  try {
    if (!statSync(path).isFile() || NEVER_A_BOT.test(path)) return false;
    const firstLine = SCRIPT_FILE.test(path) ? '#!' : firstLineOf(path);
    return (
      /^\ufeff?#!/.test(firstLine) ||
      (isExecutable(path) && looksRunnable(firstLine) && ['', '.exe'].includes(extname(path)))
    );
  } catch {
    return false;
  }
}
