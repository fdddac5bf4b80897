import type { Award } from '../coach/awards.js';
import type { Hands } from '../engine/card.js';
import { isFinished, type MatchResult, resultOf } from '../engine/scoring.js';
import { type MatchState, type RoundResult, roundNumber } from '../engine/state.js';
import { type View, viewOf } from '../engine/view.js';
import type { Look } from '../words/looks.js';
import type { Terms } from './terms.js';

export interface EndedRound extends RoundResult {
  readonly hands: Hands;
}

/** What one seat may see of a state of the match. */
export interface Position {
  readonly view: View;
  /** Counted from 1. */
  readonly round: number;
  /** Those that have ended, for the score sheet. */
  readonly rounds: readonly RoundResult[];
  readonly turn: number | null;
  /** Once the round is over, which makes the hands public. */
  readonly ended?: EndedRound;
  /** Once the match is over. */
  readonly result?: MatchResult;
}

export function positionFor(state: MatchState, seat: number): Position {
  const { turn, hands } = state.round;
  const last = turn === null ? state.results.at(-1) : undefined;
  return {
    view: viewOf(state, seat),
    round: roundNumber(state),
    rounds: state.results,
    turn,
    ended: last && { winner: last.winner, points: last.points, hands },
    result: last && isFinished(state) ? resultOf(state) : undefined,
  };
}

/** What the table waits for a person to do. An answer must name its id, so that none is taken twice. */
export interface SeatRequest {
  readonly id: number;
  readonly kind: 'choose' | 'draw' | 'go-on';
  /** Whether the coach may have a word to say about a card before it is played. */
  readonly isCoached?: boolean;
}

/** `showing` is the pause after a step, and `sweeping` the last part of it, in which a trick is taken in. */
export type TableStage = 'waiting' | 'playing' | 'showing' | 'sweeping' | 'boom' | 'scores' | 'over';

/** Whether a trick that has been won has left the table by this stage. */
export const isTrickCleared = (stage: TableStage): boolean => stage !== 'showing' && stage !== 'sweeping';

/** What a bot said about its latest card. */
export interface BotReason {
  readonly seat: number;
  readonly why: string;
}

/** A seat's place in the family's record. The two firsts are set as they happen. */
export interface Crowns {
  readonly isChampion: boolean;
  readonly winsTonight: number;
  readonly isFirstWin: boolean;
  readonly isFirstBoom: boolean;
  /** The seat has won, but a bot chose most of its cards, so the win is not counted. */
  readonly isStandInsWin: boolean;
}

/** All that a seat is told. It is plain JSON, and holds no card that the seat may not see. */
export interface SeatSnapshot extends Position {
  readonly seat: number;
  readonly names: readonly string[];
  /** A bot's level or its module's file, by seat. A person's is empty. */
  readonly levels: readonly string[];
  readonly looks: readonly Look[];
  /** The people who are playing, and those for whom a bot is standing in. */
  readonly people: readonly number[];
  readonly resting: readonly number[];
  /** The people who hold their cards on a device of their own, and those of them who have lost their connection. */
  readonly devices: readonly number[];
  readonly away: readonly number[];
  readonly terms: Terms;
  /** Where the match is played with all hands face up. */
  readonly openHands?: Hands;
  /** Only beside the open hands, since it may tell about one. */
  readonly botReason?: BotReason;

  readonly stage: TableStage;
  readonly isOver: boolean;
  /** The host has paused the match, and nobody is asked anything meanwhile. */
  readonly isPaused: boolean;
  /** How many deals, cards, draws and passes there have been since the table opened. A viewer tells a new step by it. */
  readonly steps: number;
  readonly request: SeatRequest | null;
  /** The seats that are being asked something. What they are asked would tell about their hands. */
  readonly waitingFor: readonly number[];
  /** This seat, while it may take a card back. */
  readonly undoSeat?: number;
  /** Whether the match is set to end after this round. It is left out where that cannot be changed. */
  readonly isLastRound?: boolean;

  /** What a script has to say now. */
  readonly coaching?: string;
  /** What the mode has to say about the round that has just ended. */
  readonly roundNote?: string;
  /** Once a script has ended, what comes next, for the legend. */
  readonly nextLabel?: string;
  readonly awards?: readonly Award[];
  /** By seat, once the earlier saves have been counted. */
  readonly crowns?: readonly Crowns[];
  readonly isSaved: boolean;
}
