import { inAlphabet } from '../style.js';
import { bar } from './bars.js';

const duration = (seconds: number): string =>
  seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;

/** Progress and time left on standard error: one line kept fresh on a terminal, and a line now and then in a log. */
export class Progress {
  private readonly isLive: boolean;
  private readonly started = performance.now();
  private nextAt: number;

  constructor(
    private readonly noun: string,
    isPlain = false,
  ) {
    this.isLive = !isPlain && Boolean(process.stderr.isTTY) && process.env.TERM !== 'dumb';
    this.nextAt = this.started + (this.isLive ? 100 : 1000);
  }

  update(done: number, total: number): void {
    const now = performance.now();
    if (now < this.nextAt || done === total) return;
    this.nextAt = now + (this.isLive ? 100 : 10_000);
    const left = ((now - this.started) / 1000) * (total / done - 1);
    const text = `${done} of ${total} ${this.noun}, about ${duration(left)} left`;
    process.stderr.write(this.isLive ? inAlphabet(`\r${bar(done / total, 12)} ${text}\x1b[K`) : `${text}\n`);
  }

  clear(): void {
    if (this.isLive) process.stderr.write('\r\x1b[K');
  }
}
