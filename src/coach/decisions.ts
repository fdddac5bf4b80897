import type { Card } from '../engine/card.js';
import { sum } from '../engine/lists.js';
import type { MatchState } from '../engine/state.js';
import { type View, viewOf } from '../engine/view.js';
import { peopleAmong } from '../match/lineup.js';
import type { MatchRecord } from '../match/record.js';
import { stepsOfRound } from '../match/replay.js';
import type { Thinking } from '../runtime/thinking.js';
import { type Advice, advise, ratingOf } from './advice.js';
import { type Why, whyBest } from './why.js';

/** A turn on which a player had more than one legal card. */
export interface RealChoice {
  readonly round: number;
  /** The index, among the round's steps, of the one before the play. */
  readonly step: number;
  readonly view: View;
  readonly played: Card;
}

/** A choice, with the advice that a hint would have given and how the card compares. */
export interface Decision extends Omit<RealChoice, 'view'>, Advice {
  readonly seat: number;
  /** Counted from 0. */
  readonly trick: number;
  /** What its player saw. */
  readonly table: Pick<View, 'trick' | 'hand' | 'handSizes'>;
  /** The card played, unless another is better beyond sampling noise. */
  readonly best: Card;
  readonly loss: number;
  /** For a best card: the expected points that it gained over the average of the other cards. */
  readonly gain: number;
  /** Why `best` is better than the card played, or if that was best, than a worse one. */
  readonly why: Why;
}

/** A seat, after a step of a round. */
export type SeatAtStep = Pick<Decision, 'seat' | 'round' | 'step'>;

/** The people, or where only bots played, all of them. */
export function seatsToReview({ seats }: MatchRecord): number[] {
  const people = peopleAmong(seats);
  return people.length > 0 ? people : [...seats.keys()];
}

export function choicesInRound(record: MatchRecord, end: MatchState, round: number): RealChoice[] {
  const steps = stepsOfRound(record, end, round);
  const seats = seatsToReview(record);
  return steps.slice(1).flatMap(({ action }, step) => {
    if (action.type !== 'play' || !seats.includes(action.seat)) return [];
    if (record.rounds[round].byBot?.includes(action.card)) return [];
    const view = viewOf(steps[step].state, action.seat);
    return view.legal.length > 1 ? [{ round, step, view, played: action.card }] : [];
  });
}

/** Judges a choice on what its player could see. */
export function* judge({ round, step, view, played }: RealChoice, playouts?: number): Thinking<Decision> {
  const { cards, isForBooms } = yield* advise(view, playouts);
  const rated = ratingOf({ cards }, played);
  const { loss } = rated;
  const best = loss > 0 ? cards[0] : rated;
  const others = loss > 0 ? [rated] : cards.filter((other) => other !== rated).reverse();
  const gain = loss > 0 ? 0 : sum(cards.map((other) => other.loss)) / (cards.length - 1);
  const why = whyBest(view, best, others) as Why;
  const trick = view.history.filter(({ type }) => type === 'trick').length;
  const table = { trick: view.trick, hand: view.hand, handSizes: view.handSizes };
  return {
    round,
    trick,
    table,
    seat: view.seat,
    played,
    best: best.card,
    loss,
    gain,
    step,
    why,
    cards,
    isForBooms,
  };
}
