import { until } from '../thinking.js';

/** The wait after a step, for which it stays on the table. It can be skipped, and does not run out while it is held. */
export class Countdown {
  private isHeld = false;
  private current: { readonly ms: number; readonly end: (hasRunOut: boolean) => void } | undefined;
  private cancelTimer = (): void => {};

  /** Resolves with whether it ran out by itself. */
  wait(ms: number, signal: AbortSignal): Promise<boolean> {
    return until(signal, (end) => {
      this.current = { ms, end };
      this.startTimer();
    });
  }

  skip(hasRunOut = false): void {
    const { current } = this;
    this.current = undefined;
    this.cancelTimer();
    current?.end(hasRunOut);
  }

  hold(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.startTimer();
  }

  private startTimer(): void {
    this.cancelTimer();
    if (!this.current || this.isHeld) return;
    const runOut = (): void => this.skip(true);
    if (this.current.ms > 0) {
      const timer = setTimeout(runOut, this.current.ms);
      this.cancelTimer = () => clearTimeout(timer);
    } else {
      // Even at full speed the match goes through the event queue, or no key would be heard.
      const immediate = setImmediate(runOut);
      this.cancelTimer = () => clearImmediate(immediate);
    }
  }
}
