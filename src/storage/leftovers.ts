/* The game deletes a file unasked only here, and only one whose name ends in the game's own. */
import { lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../errors.js';

export const temporaryFor = (path: string): string => `${path}.${process.pid}.go-boom-tmp`;

export const lockFor = (path: string): string => `${path}.go-boom-lock`;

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
  const writer = /\.(\d+)\.go-boom-tmp$/.exec(path)?.[1];
  const isAbandoned = (): boolean => Date.now() - lstatSync(path).mtimeMs > ABANDONED_MS;
  if (writer && (!isRunning(Number(writer)) || isAbandoned())) unlinkSync(path);
  // A lock is an empty folder, and this removes nothing else.
  else if (path.endsWith(lockFor('')) && isAbandoned()) rmdirSync(path);
}

const swept = new Set<string>();

/** Clears away what a killed game left in a folder, once in a run. */
export function sweep(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  try {
    for (const name of readdirSync(folder)) removeIfLeftover(join(folder, name));
  } catch {
    // They do no harm, and the next game will try again.
  }
}
