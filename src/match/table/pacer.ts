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

/** Calls back after a time, unless the function that it returns is called first. */
export type Clock = (ms: number, callback: () => void) => () => void;

export const REAL_CLOCK: Clock = (ms, callback) => {
  // Even at full speed the loop goes through the event queue, or no key would be heard.
  const timer = ms > 0 ? setTimeout(callback, ms) : undefined;
  const immediate = ms > 0 ? undefined : setImmediate(callback);
  return () => {
    clearTimeout(timer);
    clearImmediate(immediate);
  };
};

export type Hold = 'hidden' | 'paused' | 'looking back';

/** The pauses in play. A pause can be skipped, and does not run out while anything holds the table. */
export class Pacer {
  private readonly holds = new Set<Hold>();
  private pause: { readonly ms: number; readonly end: (hasRunOut: boolean) => void } | undefined;
  private cancelTimer = (): void => {};

  constructor(private readonly clock: Clock) {}

  /** Resolves with whether it ran out by itself. */
  wait(ms: number, signal: AbortSignal): Promise<boolean> {
    return until(signal, (end) => {
      this.pause = { ms, end };
      this.arm();
    });
  }

  skip(hasRunOut = false): void {
    const { pause } = this;
    this.pause = undefined;
    this.cancelTimer();
    pause?.end(hasRunOut);
  }

  isHeldFor(reason: Hold): boolean {
    return this.holds.has(reason);
  }

  hold(reason: Hold, isHeld: boolean): void {
    if (isHeld) this.holds.add(reason);
    else this.holds.delete(reason);
    this.arm();
  }

  private arm(): void {
    this.cancelTimer();
    if (this.pause && this.holds.size === 0)
      this.cancelTimer = this.clock(this.pause.ms, () => this.skip(true));
  }
}
