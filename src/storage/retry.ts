import { codeOf } from '../runtime/errors.js';

const PAUSES_MS = [10, 20, 40, 80, 150, 200, 250, 250];

/** Blocks the whole thread, since saving is synchronous. */
export const sleep = (ms: number): void =>
  void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** On Windows a virus scanner or an indexer holds a new file for a moment, which shows as one of these errors. */
const isHeld = (error: unknown): boolean =>
  ['EBUSY', 'EPERM', ...(process.platform === 'win32' ? ['EACCES'] : [])].includes(codeOf(error) ?? '');

/** Tries again for about a second while another program holds the file. */
export function retrySync<Result>(work: () => Result): Result {
  for (const ms of PAUSES_MS) {
    try {
      return work();
    } catch (error) {
      if (!isHeld(error)) throw error;
    }
    sleep(ms);
  }
  return work();
}
