/* Temporary files and locks that a killed game left behind. Nothing else is ever deleted without asking. */
import { lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../runtime/errors.js';

export const temporaryFor = (path: string): string => `${path}.${process.pid}.go-boom-tmp`;

const LOCK_ENDING = '.go-boom-lock';

export const lockFor = (path: string): string => path + LOCK_ENDING;

/** Node 24's `rmSync` can do nothing on Windows, and say nothing, when the path is not ASCII. */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

/** No write takes this long. */
const ABANDONED_MS = 10_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function removeIfLeftover(path: string): void {
  const writerPid = /\.(\d+)\.go-boom-tmp$/.exec(path)?.[1];
  const isAbandoned = (): boolean => Date.now() - lstatSync(path).mtimeMs > ABANDONED_MS;
  if (writerPid && (!isRunning(Number(writerPid)) || isAbandoned())) unlinkSync(path);
  // A lock is an empty folder. `rmdirSync` fails on any other, so no files can be lost.
  else if (path.endsWith(LOCK_ENDING) && isAbandoned()) rmdirSync(path);
}

const clearedFolders = new Set<string>();

/** Each folder is cleared only once in a run. */
export function clearLeftovers(folder: string): void {
  if (clearedFolders.has(folder)) return;
  clearedFolders.add(folder);
  try {
    for (const name of readdirSync(folder)) removeIfLeftover(join(folder, name));
  } catch {
    // Leftovers do no harm, and the next game will try again.
  }
}
