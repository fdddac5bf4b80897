import { mkdirSync, rmSync, statSync } from 'node:fs';
import { codeOf } from '../errors.js';

/** A lock is held for one write. One this old was left by a game that was killed. */
const STALE_MS = 1000;

const sleep = (ms: number): void => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

function acquire(lock: string): void {
  for (;;) {
    try {
      mkdirSync(lock);
      return;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const stats = statSync(lock, { throwIfNoEntry: false });
    if (!stats || Math.abs(Date.now() - stats.mtimeMs) > STALE_MS) release(lock);
    else sleep(5);
  }
}

const release = (lock: string): void => rmSync(lock, { recursive: true, force: true });

/** Keeps other games from a file while `work` runs. */
export function withLock<Result>(path: string, work: () => Result): Result {
  const lock = `${path}.go-boom-lock`;
  acquire(lock);
  try {
    return work();
  } finally {
    release(lock);
  }
}
