import { mkdirSync, rmSync, statSync } from 'node:fs';
import { codeOf } from '../errors.js';
import { followLinks, makeFolderFor } from './files.js';
import { lockFor } from './leftovers.js';
import { retrySync, sleep } from './retry.js';

/** No write holds a lock this long, so an older lock was left by a game that was killed. */
const STALE_MS = 1500;

function acquire(lock: string): void {
  for (;;) {
    try {
      retrySync(() => mkdirSync(lock));
      return;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const stats = statSync(lock, { throwIfNoEntry: false });
    if (!stats || Math.abs(Date.now() - stats.mtimeMs) > STALE_MS) release(lock);
    else sleep(5);
  }
}

const release = (lock: string): void => retrySync(() => rmSync(lock, { recursive: true, force: true }));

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
