import { useEffect, useState } from 'react';
import { InputError } from '../../runtime/errors.js';
import { cleanText } from '../../words/text.js';
import { useApp, useIsInSight } from './context.js';

export interface Work<Result> {
  readonly result?: Result;
  /** What the user can put right. Any other failure ends the program. */
  readonly problem?: string;
}

/** Runs work behind the screen, and again whenever one of its inputs changes. */
export function useWork<Result>(
  work: ((signal: AbortSignal) => Promise<Result>) | undefined,
  inputs: readonly unknown[] = [],
): Work<Result> {
  const { shell } = useApp();
  const [outcome, setOutcome] = useState<Work<Result>>({});
  useEffect(() => {
    if (!work) return undefined;
    const stop = new AbortController();
    const run = async (): Promise<void> => {
      try {
        const result = await work(stop.signal);
        if (!stop.signal.aborted) setOutcome({ result });
      } catch (error) {
        if (error instanceof InputError) setOutcome({ problem: cleanText(error.message) });
        else if (!stop.signal.aborted) shell.fail(error);
      }
    };
    // After the frame, so that the screen is never kept waiting.
    const timer = setTimeout(run, 2);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [work === undefined, ...inputs]);
  return outcome;
}

const FRAME_MS = 37;

/** Runs from just over 0 to 1 in so many milliseconds, a frame at a time, and then stops asking for frames. */
export function useProgress(ms: number): number {
  const [started] = useState(() => performance.now());
  const [elapsed, setElapsed] = useState(0);
  const progress = Math.min(1, (elapsed + FRAME_MS) / ms);
  const isRunning = useIsInSight() && progress < 1;
  useEffect(() => {
    const timer = isRunning
      ? setInterval(() => setElapsed(performance.now() - started), FRAME_MS)
      : undefined;
    return () => clearInterval(timer);
  }, [isRunning, started]);
  return progress;
}
