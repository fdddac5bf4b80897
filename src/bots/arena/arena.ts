import type { Rules } from '../../engine/rules.js';
import { isLevel, levelRow } from '../levels.js';
import { cluesIn } from '../module.js';
import { runInOrder, workerScript } from '../threads.js';
import {
  type Batch,
  type Contest,
  FIGURES,
  type Figure,
  type Kept,
  noTotals,
  type Outcome,
  worstOf,
} from './batch.js';
import { addSums, type Estimate, estimate, estimateShare, type Sums } from './estimate.js';

export interface Report {
  readonly seed: string;
  readonly rules: Rules;
  /** One of these is given: how many units were played, each from every seat. */
  readonly deals?: number;
  readonly matches?: number;
  readonly interrupted: boolean;
  readonly seats: readonly ({ readonly name: string; readonly level: string } & Record<Figure, Estimate>)[];
}

export interface Run {
  readonly count: number;
  readonly jobs: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number) => void;
}

export const isSlow = ({ entries }: Contest): boolean =>
  entries.some((entry) => !isLevel(entry.level) || levelRow(entry.level).isSlow);

/** The size of a batch depends on the contest alone, so sums are added in one order for any number of jobs. */
const batchSize = (contest: Contest): number => (isSlow(contest) ? 1 : contest.unit === 'match' ? 5 : 100);

function* batchesOf(contest: Contest, count: number): Generator<Batch> {
  const size = batchSize(contest);
  for (let first = 0; first < count; first += size)
    yield { contest, first, count: Math.min(size, count - first) };
}

/** Copies of one bot that play every unit alike share the wins exactly. */
function wonBy(won: Sums, { entries, rules }: Contest): Estimate {
  const isMirror =
    !rules.headStart?.some(Boolean) && entries.every(({ level }) => level === entries[0].level);
  return isMirror && estimate(won).ci95 === 0 ? estimate(won) : estimateShare(won);
}

/** If a bot fails, `failure` is its error, and the report is of the units before that one. */
export async function runArena(
  contest: Contest,
  { count, jobs, signal, onProgress }: Run,
): Promise<{ report: Report; worst: Kept[]; failure?: unknown }> {
  const totals = contest.entries.map(noTotals);
  let worst: Kept[] = [];
  const work = {
    script: workerScript('arena'),
    tasks: batchesOf(contest, count),
    jobs: Math.min(jobs, Math.ceil(count / batchSize(contest))),
    signal,
  };
  let failure: unknown;
  try {
    for await (const batch of runInOrder<Batch, Outcome>(work)) {
      worst = worstOf([...worst, ...batch.worst]);
      batch.totals.forEach((more, entry) => {
        for (const measure of FIGURES) addSums(totals[entry][measure], more[measure]);
      });
      onProgress?.(totals[0].won.count);
    }
  } catch (error) {
    if (!cluesIn(error)) throw error;
    failure = error;
  }
  const done = totals[0].won.count;
  const report = {
    seed: contest.seed,
    rules: contest.rules,
    [contest.unit === 'deal' ? 'deals' : 'matches']: done,
    interrupted: done < count,
    seats: contest.entries.map(({ name, level }, entry) => ({
      name,
      level,
      won: wonBy(totals[entry].won, contest),
      points: estimate(totals[entry].points),
      margin: estimate(totals[entry].margin),
    })),
  };
  return { report, worst, failure };
}
