import { availableParallelism } from 'node:os';
import { nameKey } from '../match/lineup.js';
import { runInOrder } from '../threads/pool.js';
import { workerScript } from '../threads/script.js';
import { type BadFile, matchFiles } from './matches.js';
import survey, { type Form, type Outing, type Survey, total } from './outings.js';

const FILES_A_TASK = 100;
const RECENT_MATCHES = 20;

export interface PersonStats {
  readonly name: string;
  readonly matches: number;
  readonly wins: number;
  readonly losses: number;
  /** Matches in which this person took a hint, the tutor's advice or an undo. */
  readonly helped: number;
  readonly rounds: number;
  readonly booms: number;
  readonly meanPoints: number;
  /** The most matches won in a row. */
  readonly bestStreak: number;
  /** By the level of any bot at the table. Other people's bots count as `module`. */
  readonly against: Record<string, { matches: number; wins: number }>;
  /** Oldest first. */
  readonly recent: readonly Form[];
}

export interface Stats {
  readonly matches: number;
  readonly unfinished: number;
  readonly people: readonly PersonStats[];
  readonly skipped: readonly BadFile[];
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

function summarise(outings: Outing[]): PersonStats {
  outings.sort((a, b) => a.time - b.time);
  const against: PersonStats['against'] = {};
  let streak = 0;
  let bestStreak = 0;
  for (const { result, levels } of outings) {
    streak = result === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    for (const level of levels) {
      against[level] ??= { matches: 0, wins: 0 };
      against[level].matches++;
      if (result === 'won') against[level].wins++;
    }
  }
  const rounds = total(outings, (outing) => outing.rounds);
  return {
    name: outings[outings.length - 1].name,
    matches: outings.length,
    wins: total(outings, (outing) => outing.result === 'won'),
    losses: total(outings, (outing) => outing.result === 'lost'),
    helped: total(outings, (outing) => outing.helped),
    rounds,
    booms: total(outings, (outing) => outing.booms),
    meanPoints: rounded(total(outings, (outing) => outing.meanPoints * outing.rounds) / rounds),
    bestStreak,
    against,
    recent: outings
      .slice(-RECENT_MATCHES)
      .map(({ result, meanPoints, helped }) => ({ result, meanPoints: rounded(meanPoints), helped })),
  };
}

async function surveyAll(paths: readonly string[], signal?: AbortSignal): Promise<Survey[]> {
  if (paths.length <= FILES_A_TASK) return [survey(paths)];
  const tasks = Array.from({ length: Math.ceil(paths.length / FILES_A_TASK) }, (_, task) =>
    paths.slice(task * FILES_A_TASK, (task + 1) * FILES_A_TASK),
  );
  const work = {
    script: workerScript('stats'),
    tasks,
    jobs: Math.min(availableParallelism(), tasks.length),
    signal,
  };
  const surveys: Survey[] = [];
  for await (const each of runInOrder<string[], Survey>(work)) surveys.push(each);
  return surveys;
}

/** Replays every saved match, on all cores when there are many. */
export async function gatherStats(signal?: AbortSignal): Promise<Stats> {
  const surveys = await surveyAll(matchFiles(), signal);
  const byPerson = new Map<string, Outing[]>();
  for (const outing of surveys.flatMap((each) => each.outings)) {
    const key = nameKey(outing.name);
    if (!byPerson.get(key)?.push(outing)) byPerson.set(key, [outing]);
  }
  return {
    matches: total(surveys, (each) => each.matches),
    unfinished: total(surveys, (each) => each.unfinished),
    people: Array.from(byPerson.values(), summarise).sort((a, b) => b.wins - a.wins || b.matches - a.matches),
    skipped: surveys.flatMap((each) => each.skipped),
  };
}
