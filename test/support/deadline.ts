/* Waits that end a hang, and say what never came. They keep real time, even while a test's clock is fake. */
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS } from '../../tools/player.js';

/** `describe` is called only when the wait fails, so it can quote what was shown by then. */
export function within(promise, describe) {
  const result = new Promise((resolve, reject) => {
    const deadline = AbortSignal.timeout(PATIENCE_MS);
    const fail = () => reject(new Error(describe()));
    deadline.addEventListener('abort', fail);
    promise.then(resolve, reject).finally(() => deadline.removeEventListener('abort', fail));
  });
  // A failure is raised only in a test that waits for it.
  result.catch(() => {});
  return result;
}

/** Takes `step` again and again until something holds. The default step is a short pause. */
export async function until(holds, describe, step = () => sleep(10)) {
  const deadline = process.hrtime.bigint() + BigInt(PATIENCE_MS) * 1_000_000n;
  while (!(await holds())) {
    if (process.hrtime.bigint() > deadline) throw new Error(describe());
    await step();
  }
}
