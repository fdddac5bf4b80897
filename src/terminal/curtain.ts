import { writeSync } from 'node:fs';
import { HAS_JOB_CONTROL, stopJob, whileKillable } from './signals.js';

const rowCount = (): number => process.stdout.rows || 24;

/** Opens the alternate screen. Where there is none, it scrolls the user's text out of harm's way. */
export const openScreen = (): string => `\x1b[?1049h\x1b[${rowCount()};1H${'\n'.repeat(rowCount())}\x1b[H`;

/** Wipes row by row, because some terminals answer a clear screen by moving it into the scrollback. */
export const wipeScreen = (): string =>
  `${Array.from({ length: rowCount() }, (_, row) => `\x1b[${row + 1};1H\x1b[2K`).join('')}\x1b[H`;

export const closeScreen = (): string => `\x1b[0m${wipeScreen()}\x1b[?1049l`;

/** For what must reach the terminal before the process stops. */
export function writeNow(text: string): void {
  try {
    // Windows writes to a terminal later, and may translate on the way, so only the stream will do there.
    if (HAS_JOB_CONTROL) writeSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch {
    // The window is gone, so there is nothing to restore.
  }
}

/**
 * Runs line-by-line work on the alternate screen, so that what it prints is gone afterwards. If the
 * program is suspended, anyone may be there when it comes back: `work` is then told to stop.
 */
export async function behindCurtain<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  const lift = (): void => {
    if (interruption.signal.aborted) return;
    process.off('exit', lift).off('SIGTSTP', suspend).off('SIGCONT', lift);
    writeNow(closeScreen());
    interruption.abort();
  };
  const suspend = (): void => {
    lift();
    whileKillable(stopJob);
  };
  process.on('exit', lift);
  if (HAS_JOB_CONTROL) process.on('SIGTSTP', suspend).on('SIGCONT', lift);
  process.stdout.write(openScreen());
  try {
    return await work(interruption.signal);
  } finally {
    lift();
  }
}
