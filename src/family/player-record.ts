import { isLevel } from '../bots/levels.js';
import type { SeatSummary, Summary } from '../storage/summaries.js';
import { rounded } from '../words/text.js';
import type { Player } from './people.js';

const RECENT_MATCHES = 20;

/** How one match went for one person. */
export interface Form {
  readonly result: SeatSummary['result'];
  /** The mean value left in the hand at the end of a round. */
  readonly meanPoints: number;
  readonly helped: boolean;
  /** In cards. */
  readonly headStart: number;
}

/** One player's finished matches. */
export interface PlayerRecord extends Player {
  readonly isBot: boolean;
  readonly matches: number;
  /** How many of those were played for stars, and not for points. */
  readonly starMatches: number;
  readonly wins: number;
  readonly winsTonight: number;
  readonly losses: number;
  /** How many matches this person was helped in, and had a head start in. */
  readonly helped: number;
  readonly headStarts: number;
  readonly rounds: number;
  readonly points: number;
  readonly booms: number;
  /** With those of unfinished matches, so that nobody is told of a first Boom twice. */
  readonly boomsEver: number;
  /** Matches won in a row: up to now, and at most. */
  readonly streak: number;
  readonly bestStreak: number;
  /** By the level of any bot at the table. Other people's bots count as `module`. */
  readonly against: Readonly<Record<string, { readonly matches: number; readonly wins: number }>>;
  /** Oldest first. */
  readonly recent: readonly Form[];
}

export const NO_RECORD = {
  isBot: false,
  matches: 0,
  starMatches: 0,
  wins: 0,
  winsTonight: 0,
  losses: 0,
  helped: 0,
  headStarts: 0,
  rounds: 0,
  points: 0,
  booms: 0,
  boomsEver: 0,
  streak: 0,
  bestStreak: 0,
  against: {},
  recent: [],
};

/** A win is no person's if a bot played most of their cards. */
export const isWin = ({ result, isOwnMatch }: SeatSummary): boolean => result === 'won' && isOwnMatch;

export const isStandInsWin = (own: SeatSummary): boolean => own.result === 'won' && !isWin(own);

export function withMatch(
  before: PlayerRecord,
  own: SeatSummary,
  { seats, rounds, board }: Summary,
  isTonight: boolean,
): PlayerRecord {
  const { entry, result, points, headStart, ownBooms } = own;
  const won = Number(isWin(own));
  const helped = entry.kind === 'human' && entry.helped === true;
  const streak = won * (before.streak + 1);
  const levels = seats.flatMap(({ entry: other }) =>
    other.kind === 'bot' ? (isLevel(other.level) ? other.level : 'module') : [],
  );
  const against = { ...before.against };
  for (const level of new Set(levels))
    against[level] = { matches: (against[level]?.matches ?? 0) + 1, wins: (against[level]?.wins ?? 0) + won };
  const form = {
    result: isStandInsWin(own) ? 'middle' : result,
    meanPoints: rounded(points / rounds, 2),
    helped,
    headStart,
  } as const;
  return {
    ...before,
    matches: before.matches + 1,
    starMatches: before.starMatches + Number(board.booms !== undefined),
    wins: before.wins + won,
    winsTonight: before.winsTonight + (isTonight ? won : 0),
    losses: before.losses + Number(result === 'lost'),
    helped: before.helped + Number(helped),
    headStarts: before.headStarts + Number(headStart > 0),
    rounds: before.rounds + rounds,
    points: before.points + points,
    booms: before.booms + ownBooms,
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    against,
    recent: [...before.recent, form].slice(-RECENT_MATCHES),
  };
}
