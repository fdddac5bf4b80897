import { availableParallelism } from 'node:os';
import { runInOrder, workerScript } from '../bots/threads.js';
import { sum } from '../engine/lists.js';
import { marginOf } from '../engine/scoring.js';
import type { MatchState } from '../engine/state.js';
import { levelName } from '../match/lineup.js';
import type { MatchRecord } from '../match/record.js';
import { isClose } from './advice.js';
import { choicesInRound, type Decision, type RealChoice, seatsToReview } from './decisions.js';
import { CHOICES_FOR_A_GRADE, type Grade, gradeFor } from './grades.js';
import { type Habit, habitOf } from './habits.js';

export interface RoundSplit {
  /** The expected points lost by choices: zero or less. */
  readonly skill: number;
  /** The rest of the round's margin: the deal, the draws and what the others did. */
  readonly luck: number;
}

export interface PersonReview {
  readonly seat: number;
  /** A bot's level or its module's file. */
  readonly level: string;
  readonly choices: number;
  readonly lossPerChoice: number;
  /** Null until there are enough choices to tell. */
  readonly grade: Grade | null;
  readonly bestPlay: Decision | null;
  /** Those that were not close calls, the costliest first. */
  readonly mistakes: readonly Decision[];
  readonly habit?: Habit;
  /** How many choices a grade needs at this table. */
  readonly choicesForGrade: number;
  readonly rounds: readonly RoundSplit[];
}

export interface Review {
  readonly decisions: readonly Decision[];
  readonly people: readonly PersonReview[];
}

export interface ReviewRun {
  readonly jobs?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

export function whyNotReviewable(end: MatchState): string | undefined {
  return end.results.length === 0 ? 'it has no finished round yet' : undefined;
}

export async function reviewMatch(
  record: MatchRecord,
  end: MatchState,
  run: ReviewRun = {},
): Promise<Review> {
  const { jobs = availableParallelism(), signal, onProgress } = run;
  const tasks = end.results.flatMap((_, round) => choicesInRound(record, end, round));
  const work = {
    script: workerScript('review'),
    tasks,
    jobs: Math.max(1, Math.min(jobs, tasks.length)),
    signal,
  };
  const decisions: Decision[] = [];
  for await (const decision of runInOrder<RealChoice, Decision>(work)) {
    decisions.push(decision);
    onProgress?.(decisions.length, tasks.length);
  }
  signal?.throwIfAborted();
  return {
    decisions,
    people: seatsToReview(record).map((seat) => reviewPerson(seat, decisions, record, end)),
  };
}

const totalLoss = (decisions: readonly Decision[]): number => sum(decisions.map(({ loss }) => loss));

function reviewPerson(
  seat: number,
  all: readonly Decision[],
  record: MatchRecord,
  end: MatchState,
): PersonReview {
  const own = all.filter((decision) => decision.seat === seat);
  const lossPerChoice = own.length === 0 ? 0 : totalLoss(own) / own.length;
  const choicesForGrade = CHOICES_FOR_A_GRADE[end.scores.length];
  const mistakes = own.filter((decision) => !isClose(decision)).sort((a, b) => b.loss - a.loss);
  return {
    seat,
    level: levelName(record.seats[seat]),
    choices: own.length,
    lossPerChoice,
    grade: own.length < choicesForGrade ? null : gradeFor(lossPerChoice, end.scores.length),
    bestPlay:
      own
        .filter(({ gain, round, played }) => gain > 0 && !record.rounds[round].hinted?.includes(played))
        .sort((a, b) => b.gain - a.gain)[0] ?? null,
    mistakes,
    habit: habitOf(mistakes),
    choicesForGrade,
    rounds: end.results.map((result, round) => {
      const lost = totalLoss(own.filter((decision) => decision.round === round));
      return { skill: 0 - lost, luck: marginOf(result, seat, end.rules) + lost };
    }),
  };
}
