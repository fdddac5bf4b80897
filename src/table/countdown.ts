import { until } from '../runtime/thinking.js';

/** The pause that lets people see a card before the next one. It can be skipped, or held for as long as is needed. */
export class Countdown {
  private isHeld = false;
  private current: { readonly ms: number; readonly end: (hasRunOut: boolean) => void } | undefined;
  private cancelTimer = (): void => {};

  /** Resolves with true if the time ran out, and false if it was skipped. */
  wait(ms: number, signal: AbortSignal): Promise<boolean> {
    return until(signal, (end) => {
      this.current = { ms, end };
      this.startTimer();
    });
  }

  skip(): void {
    this.finish(false);
  }

  /** When the hold is lifted, the pause starts again from its beginning. */
  hold(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.startTimer();
  }

  private finish(hasRunOut: boolean): void {
    const { current } = this;
    this.current = undefined;
    this.cancelTimer();
    current?.end(hasRunOut);
  }

  private startTimer(): void {
    this.cancelTimer();
    if (!this.current || this.isHeld) return;
    const runOut = (): void => this.finish(true);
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
