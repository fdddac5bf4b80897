import { constants } from 'node:os';

export const HAS_JOB_CONTROL = process.platform !== 'win32';

export const ENDING_SIGNALS: readonly NodeJS.Signals[] = [
  'SIGINT',
  'SIGTERM',
  'SIGHUP',
  HAS_JOB_CONTROL ? 'SIGQUIT' : 'SIGBREAK',
];

/** The status of a program that a signal ended. */
export const statusAfter = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** For line-by-line play. A signal's default would skip the exit handlers, which wipe a hand and finish a save. */
export function exitOnSignals(): void {
  for (const signal of ENDING_SIGNALS) process.on(signal, () => process.exit(statusAfter(signal)));
}

/**
 * Runs work during which the process may be stopped. A stopped process runs no handler, and one in the
 * background is stopped again as soon as it touches the terminal, so `kill` works only if it finds none.
 */
export function whileKillable(work: () => void): void {
  const handlers = ENDING_SIGNALS.map((signal) => ({ signal, listeners: process.listeners(signal) }));
  for (const { signal } of handlers) process.removeAllListeners(signal);
  try {
    work();
  } finally {
    for (const { signal, listeners } of handlers)
      for (const listener of listeners) process.on(signal, listener);
  }
}

/** The whole group must stop: under npx, a shell waits on the parent and would never get its prompt back. */
export const stopJob = (): void => void process.kill(0, 'SIGTSTP');
