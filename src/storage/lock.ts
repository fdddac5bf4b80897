import { lstatSync, mkdirSync, rmdirSync } from 'node:fs';
import { codeOf } from '../runtime/errors.js';
import { followLinks, makeFolderFor } from './files.js';
import { lockFor } from './leftovers.js';
import { retrySync, sleep } from './retry.js';

/** No write holds a lock this long, so an older lock was left by a game that was killed. */
const STALE_MS = 1500;

/** The whole game waits meanwhile, since saving is synchronous. */
const LONGEST_WAIT_MS = 2 * STALE_MS;
const POLL_MS = 5;

/** Returns whether the lock has gone. If it has not, whoever next needs it says so. */
function release(lock: string): boolean {
  try {
    retrySync(() => rmdirSync(lock));
    return true;
  } catch (error) {
    return codeOf(error) === 'ENOENT';
  }
}

function acquire(lock: string): void {
  // The waits are added up, since the clock can be changed meanwhile.
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += POLL_MS) {
    try {
      retrySync(() => mkdirSync(lock));
      return;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const stats = lstatSync(lock, { throwIfNoEntry: false });
    const isStale = stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > STALE_MS;
    if (isStale && !release(lock)) throw new Error(`an old lock is in the way. Delete ${lock}`);
    if (!isStale) sleep(POLL_MS);
  }
  throw new Error('another game is holding the file');
}

/** Runs `work` while no other game can change the file. */
export function withLock<Result>(path: string, work: () => Result): Result {
  // Two games may reach one file by different links, and must still take the same lock.
  const lock = lockFor(followLinks(path));
  makeFolderFor(lock);
  acquire(lock);
  try {
    return work();
  } finally {
    release(lock);
  }
}
