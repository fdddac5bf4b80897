import type { Card } from './card.js';
import type { Rules } from './rules.js';
import { boomsBySeat } from './scoring.js';
import type { MatchState, Play, RoundEvent } from './state.js';
import { legalCards } from './trick.js';

/** All that a seat may know, as plain JSON. */
export interface View {
  readonly seat: number;
  readonly dealer: number;
  /** Counted from 0. The game always gives it, but a view that another program built may lack it. */
  readonly round?: number;
  readonly rules: Rules;
  readonly scores: readonly number[];
  /** How many times each seat has gone out. It is given only under the rule `booms`. */
  readonly booms?: readonly number[];
  readonly handSizes: readonly number[];
  readonly hand: readonly Card[];
  /** The cards that the seat may play now. */
  readonly legal: readonly Card[];
  readonly stockSize: number;
  /** The current trick, the lead first. */
  readonly trick: readonly Play[];
  /** This round so far. A draw has a `card` only when the viewer drew it. */
  readonly history: readonly RoundEvent[];
}

/** The seat of someone who watches: that view has no hand. */
export const ONLOOKER = -1;

function eventSeenBy(event: RoundEvent, viewer: number): RoundEvent {
  const { type, seat } = event;
  if (type === 'play') return { type, seat, card: event.card };
  if (type === 'draw' && seat === viewer) return { type, seat, card: event.card };
  return { type, seat };
}

/** Built field by field, from copies, so that nothing hidden and nothing of the state's own gets out. */
export function viewOf(state: MatchState, seat: number): View {
  const { rules, scores, results, round } = state;
  const hand = seat === ONLOOKER ? [] : round.hands[seat].slice();
  const view: View = {
    seat,
    dealer: round.dealer,
    round: round.turn === null ? Math.max(0, results.length - 1) : results.length,
    // Spelt out, since a spread here slows the arena by a third.
    rules: {
      target: rules.target,
      rounds: rules.rounds,
      booms: rules.booms,
      deal: rules.deal,
      aces: rules.aces,
      scoring: rules.scoring,
      headStart: rules.headStart?.slice() ?? scores.map(() => 0),
    } satisfies Required<Rules>,
    scores: scores.slice(),
    handSizes: round.hands.map((cards) => cards.length),
    hand,
    legal: round.turn === seat ? legalCards(hand, round.trick) : [],
    stockSize: round.stock.length,
    trick: round.trick.map((play) => ({ seat: play.seat, card: play.card })),
    history: round.history.map((event) => eventSeenBy(event, seat)),
  };
  return rules.booms ? { ...view, booms: boomsBySeat(state) } : view;
}

/** The part of a view that everyone at the table has. */
export const asOnlooker = (view: View): View => ({
  ...view,
  seat: ONLOOKER,
  hand: [],
  legal: [],
  history: view.history.map((event) => eventSeenBy(event, ONLOOKER)),
});

export interface Bot {
  /** Returns one of `view.legal`. The signal fires when the answer is no longer wanted. */
  choose(view: View, signal?: AbortSignal): Card | Promise<Card>;
}

/** A card, perhaps with a reason for whoever is watching. */
export type Answer = Card | { readonly card: Card; readonly why?: string };

export interface ExplainingBot {
  choose(view: View, signal?: AbortSignal): Answer | Promise<Answer>;
}
