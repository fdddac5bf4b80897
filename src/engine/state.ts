import type { Card } from './card.js';
import type { Rules } from './rules.js';

export interface Play {
  readonly seat: number;
  readonly card: Card;
}

/** Something that happened in a round. A draw's card is the drawer's secret: see `view.ts`. */
export type RoundEvent =
  | { readonly type: 'play'; readonly seat: number; readonly card: Card }
  | { readonly type: 'draw'; readonly seat: number; readonly card?: Card }
  | { readonly type: 'pass'; readonly seat: number }
  | { readonly type: 'trick'; readonly seat: number };

export type MatchEvent =
  | RoundEvent
  | { readonly type: 'deal'; readonly seat: number }
  | { readonly type: 'boom'; readonly seat: number };

export interface Deal {
  readonly dealer: number;
  /** Top first. */
  readonly deck: readonly Card[];
}

export interface Round {
  readonly dealer: number;
  readonly hands: readonly (readonly Card[])[];
  /** Top first. */
  readonly stock: readonly Card[];
  /** The seat to act, or null before the deal and after the Boom. */
  readonly turn: number | null;
  /** The lead first. */
  readonly trick: readonly Play[];
  readonly history: readonly RoundEvent[];
}

export interface RoundResult {
  readonly winner: number;
  /** The value left in each hand. */
  readonly points: readonly number[];
}

export interface MatchState {
  readonly rules: Rules;
  readonly scores: readonly number[];
  readonly results: readonly RoundResult[];
  /** The round in progress, or the last one as it ended. */
  readonly round: Round;
}

export function newMatch(seatCount: number, rules: Rules): MatchState {
  const hands = Array.from({ length: seatCount }, (): Card[] => []);
  return {
    rules,
    scores: hands.map(() => 0),
    results: [],
    round: { dealer: seatCount - 1, hands, stock: [], turn: null, trick: [], history: [] },
  };
}

export const leftOf = (seat: number, seatCount: number): number => (seat + 1) % seatCount;

/** The last seat deals first, and then the deal moves left. */
export const nextDealer = ({ results, round, scores }: MatchState): number =>
  results.length === 0 ? round.dealer : leftOf(round.dealer, scores.length);

/** The number, from 1, of the round on the table. */
export const roundNumber = ({ results, round }: MatchState): number =>
  results.length + (round.turn === null ? 0 : 1);
