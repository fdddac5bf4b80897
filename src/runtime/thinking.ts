import { setImmediate } from 'node:timers/promises';

/** Long work that hands control back now and then. */
export type Thinking<Result> = Generator<void, Result, void>;

const SLICE_MS = 4;

/** Runs the work to its end, letting key presses through as it goes. */
export async function think<Result>(work: Thinking<Result>, signal?: AbortSignal): Promise<Result> {
  for (let sliceStart = performance.now(); ; ) {
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await setImmediate();
    sliceStart = performance.now();
  }
}

/** Runs the work to its end in one go, for when no key is waiting. */
export function thinkNow<Result>(work: Thinking<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** A promise for `start` to settle, which is rejected instead when the signal fires. */
export function until<Value>(
  signal: AbortSignal | undefined,
  start: (resolve: (value: Value) => void) => void,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const onAbort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort, { once: true });
    start((value) => {
      signal?.removeEventListener('abort', onAbort);
      resolve(value);
    });
  });
}
