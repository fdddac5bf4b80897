import { until } from '../runtime/thinking.js';

/**
 * Where a worker's script is. Workers cannot run from TypeScript on Node 20, so they always come
 * from the build. This file and the built ones both lie two folders below the package's root.
 */
export const workerScript = (name: 'arena' | 'review' | 'module'): URL =>
  new URL(`../../dist/js/${name}-worker.js`, import.meta.url);

export interface PoolWork<Task> {
  readonly script: URL;
  readonly tasks: Iterable<Task>;
  readonly jobs: number;
  /** Ends the work early, without an error. */
  readonly signal?: AbortSignal;
}

/**
 * Runs tasks on worker threads and yields their results in the tasks' order, so that the outcome
 * does not depend on the number of threads. Only a few tasks exist at a time.
 */
export async function* runInOrder<Task, Result>({
  script,
  tasks,
  jobs,
  signal,
}: PoolWork<Task>): AsyncGenerator<Result> {
  // `node --watch` sets this, and Node 24's threads then post messages that the pool takes for a fault.
  const { WATCH_REPORT_DEPENDENCIES: _, ...env } = process.env as Record<string, string>;
  // Loaded here, so that a game which needs no threads starts without it.
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({ filename: script.href, minThreads: jobs, maxThreads: jobs, env });
  const running: Promise<Result>[] = [];
  const source = tasks[Symbol.iterator]();
  try {
    while (!signal?.aborted) {
      while (running.length < 4 * jobs) {
        const next = source.next();
        if (next.done) break;
        const result: Promise<Result> = pool.run(next.value);
        // A failure is reported when its turn comes, or not at all if the work ends first.
        result.catch(() => {});
        running.push(result);
      }
      const oldest = running.shift();
      if (!oldest) return;
      await until<unknown>(signal, (done) => void oldest.then(done, done));
      yield await oldest;
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    pool.cancelPendingTasks();
    await pool.destroy();
  }
}
