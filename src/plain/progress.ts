import { inAlphabet } from '../terminal/alphabet.js';
import { bar } from '../viewer/wording/bars.js';
import type { Dialogue } from './dialogue.js';

const duration = (seconds: number): string =>
  seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;

/** Progress and time left on standard error: one line kept fresh on a terminal, and a line now and then in a log. */
export async function withProgress<Result>(
  noun: string,
  { style, isSpoken }: Dialogue,
  work: (onProgress: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const isLive = !isSpoken && Boolean(process.stderr.isTTY) && process.env.TERM !== 'dumb';
  const started = performance.now();
  let nextAt = started + (isLive ? 100 : 1000);
  try {
    return await work((done, total) => {
      const now = performance.now();
      if (now < nextAt || done === total) return;
      nextAt = now + (isLive ? 100 : 10_000);
      const secondsLeft = ((now - started) / 1000) * (total / done - 1);
      const text = `${done} of ${total} ${noun}, about ${duration(secondsLeft)} left`;
      process.stderr.write(
        isLive ? inAlphabet(`\r${bar(done / total, 12, style)} ${text}\x1b[K`, style) : `${text}\n`,
      );
    });
  } finally {
    if (isLive) process.stderr.write('\r\x1b[K');
  }
}
