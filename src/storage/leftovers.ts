import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../errors.js';

export const temporaryFor = (path: string): string => `${path}.${process.pid}.go-boom-tmp`;

export const lockFor = (path: string): string => `${path}.go-boom-lock`;

/** No write takes this long. */
const ABANDONED_MS = 10_000;
/** Locks, and the temporary files of version 1.0, which named no process. */
const NAMELESS = /\.go-boom-lock$|^(last-played|settings\.json|\d{4}(-\d\d){5}-[\da-f-]+\.json)\.\d{6,10}$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function isLeftover(folder: string, name: string): boolean {
  const writer = /\.(\d+)\.go-boom-tmp$/.exec(name)?.[1];
  if (writer && !isRunning(Number(writer))) return true;
  return (
    Boolean(writer || NAMELESS.test(name)) && Date.now() - statSync(join(folder, name)).mtimeMs > ABANDONED_MS
  );
}

const swept = new Set<string>();

/** Clears away what a killed game left in a folder, once in a run. */
export function sweep(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  try {
    for (const name of readdirSync(folder)) {
      if (isLeftover(folder, name)) rmSync(join(folder, name), { recursive: true, force: true });
    }
  } catch {
    // They do no harm, and the next game will try again.
  }
}
