import { constants } from 'node:os';

/** The status of a program that a signal ended. */
export const statusAfter = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/**
 * For line-by-line play. write-file-atomic catches these signals during each write and then drops
 * its handlers, so without lasting ones a signal that comes during a save would be lost.
 */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(statusAfter(signal)));
}
