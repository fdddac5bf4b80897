import { availableParallelism } from 'node:os';
import { runInOrder, workerScript } from '../bots/threads.js';
import type { Aces } from '../engine/card.js';
import { sum } from '../engine/lists.js';
import { marginOf } from '../engine/scoring.js';
import type { MatchState } from '../engine/state.js';
import { type Progress, reviewIdOf } from '../family/progress.js';
import { levelName, namesOf } from '../match/lineup.js';
import type { MatchRecord } from '../match/record.js';
import type { Recorded } from '../match/replay.js';
import { rounded } from '../words/text.js';
import { choicesInRound, type Decision, type RealChoice, seatsToReview } from './decisions.js';
import { CHOICES_FOR_A_GRADE, type Grade, gradeFor } from './grades.js';
import { isClose } from './marks.js';
import { PRINCIPLES, type Reason } from './principles.js';

/** Fewer could be chance. */
const SEVERAL = 3;

export interface Habit {
  readonly idea: Reason['idea'];
  readonly mistakes: number;
}

/** The costliest thing that several mistakes have in common, if there is one. */
function habitOf(mistakes: readonly Decision[]): Habit | undefined {
  const groups = PRINCIPLES.map((idea) => ({
    idea,
    losses: mistakes.filter(({ why }) => why.reason?.idea === idea).map(({ loss }) => loss),
  }));
  const [worst] = groups
    .filter(({ losses }) => losses.length >= SEVERAL)
    .sort((one, other) => sum(other.losses) - sum(one.losses));
  return worst && { idea: worst.idea, mistakes: worst.losses.length };
}

interface RoundSplit {
  /** The expected points lost by choices: zero or less. */
  readonly skill: number;
  /** The rest of the round's margin: the deal, the draws and what the others did. */
  readonly luck: number;
}

export interface PersonReview {
  readonly seat: number;
  /** A bot's level or its module's file. */
  readonly level: string;
  readonly decisions: readonly Decision[];
  readonly choices: number;
  readonly lossPerChoice: number;
  /** Null until there are enough choices to tell. */
  readonly grade: Grade | null;
  readonly bestPlay: Decision | null;
  /** Those that were not close calls, the costliest first. */
  readonly mistakes: readonly Decision[];
  readonly habit?: Habit;
  readonly rounds: readonly RoundSplit[];
}

export interface Review {
  readonly decisions: readonly Decision[];
  readonly people: readonly PersonReview[];
  readonly wasForBooms: boolean;
  readonly aces: Aces;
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
    wasForBooms: Boolean(end.rules.booms),
    aces: end.rules.aces,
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
  const seatCount = end.scores.length;
  const mistakes = own.filter((decision) => !isClose(decision)).sort((a, b) => b.loss - a.loss);
  // It must be the card that a hint would have named, found without one.
  const deservesPraise = ({ gain, round, played, cards }: Decision): boolean =>
    gain > 0 && played === cards[0].card && !record.rounds[round].hinted?.includes(played);
  return {
    seat,
    level: levelName(record.seats[seat]),
    decisions: own,
    choices: own.length,
    lossPerChoice,
    grade: own.length < CHOICES_FOR_A_GRADE[seatCount] ? null : gradeFor(lossPerChoice, seatCount),
    bestPlay: own.filter(deservesPraise).sort((a, b) => b.gain - a.gain)[0] ?? null,
    mistakes,
    habit: habitOf(mistakes),
    rounds: end.results.map((result, round) => {
      const lost = totalLoss(own.filter((decision) => decision.round === round));
      return { skill: 0 - lost, luck: marginOf(result, seat, end.rules) + lost };
    }),
  };
}

/** Reviews a match, and adds it to each person's progress. To review it again, or once it is longer, replaces that. */
export async function reviewAndRecord(
  { record, state }: Recorded,
  progress: Progress,
  run: ReviewRun,
): Promise<Review & { notice?: string }> {
  const review = await reviewMatch(record, state, run);
  const names = namesOf(record.seats);
  const match = reviewIdOf(record);
  let notice: string | undefined;
  for (const { seat, choices, lossPerChoice } of review.people) {
    if (choices === 0 || record.seats[seat].kind === 'bot') continue;
    const reviewed = {
      match,
      played: record.updated ?? new Date().toISOString(),
      choices,
      loss: rounded(lossPerChoice * choices, 2),
    };
    notice = progress.change(names[seat], (own, all) => {
      for (const entry of all) entry.reviews = entry.reviews.filter((each) => each.match !== match);
      own.reviews.push(reviewed);
    }).notice;
  }
  return { ...review, notice };
}
