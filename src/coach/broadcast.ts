/* What a commentator would notice: a card that was good or costly, and a round's turning point. */

import { forecast } from '../bots/search/forecast.js';
import type { Card, Hands } from '../engine/card.js';
import type { Step } from '../engine/reducer.js';
import { ONLOOKER, type View, viewOf } from '../engine/view.js';
import type { Thinking } from '../thinking.js';
import { advise, isClose, isCostly, ratingOf } from './advice.js';
import { type Why, whyBest, whyBetter } from './why.js';

/** A card, and the view from which it was chosen. */
export interface Choice {
  readonly view: View;
  readonly played: Card;
}

/** With a `loss`, the card was costly and `why` speaks for a better one. Otherwise it speaks for the card. */
export interface Verdict {
  readonly why: Why;
  readonly loss?: number;
  /** How many events had happened before the card. */
  readonly at: number;
}

/** It is worked out between the frames of a moving card, so it makes do with a rougher search than a hint. */
const QUICK_PLAYOUTS = 1200;
/** In points. A reason is worth knowing where another card would have lost this much. */
const TELLING_LOSS = 2;

export function* verdictOn({ view, played }: Choice, level: string): Thinking<Verdict | undefined> {
  const at = view.history.length;
  const advice = yield* advise(view, QUICK_PLAYOUTS);
  const rated = ratingOf(advice, played);
  if (isCostly(rated))
    return { at, why: whyBetter(view, advice.cards[0], rated), loss: advice.isForBooms ? 0 : rated.loss };
  const why = whyBest(
    view,
    rated,
    advice.cards.filter(({ loss }) => isClose(rated) && loss >= TELLING_LOSS).reverse(),
  );
  // A card that was picked by chance had no reason.
  return why?.reason && level !== 'random' ? { at, why } : undefined;
}

export interface RoundOdds {
  /** After the deal and after each turn, by seat. */
  readonly odds: readonly (readonly number[])[];
  /** The turn that did most for the winner, short of the Boom itself unless there was no other. */
  readonly turningPoint: PositionAfterTurn & {
    readonly seat: number;
    readonly from: number;
    readonly to: number;
  };
}

/** How a round stood after its deal, or after a whole turn. `step` is the index of the step that ended it. */
export interface PositionAfterTurn {
  readonly step: number;
  /** An onlooker's. */
  readonly view: View;
  readonly hands: Hands;
}

export const turnsOf = (steps: readonly Step[]): PositionAfterTurn[] =>
  steps.flatMap(({ events, state }, step) =>
    events.some(({ type }) => type !== 'draw')
      ? [{ step, view: viewOf(state, ONLOOKER), hands: state.round.hands }]
      : [],
  );

/** For a finished round. */
export function* oddsOfRound(
  turns: readonly PositionAfterTurn[],
  levels: readonly string[],
  isOpen: boolean,
): Thinking<RoundOdds> {
  const odds: number[][] = [];
  for (const { view, hands } of turns)
    odds.push(yield* forecast({ view, levels, hands: isOpen ? hands : undefined }));
  const seat = odds[odds.length - 1].indexOf(1);
  const gains = odds
    .slice(1, Math.max(2, odds.length - 1))
    .map((now, before) => now[seat] - odds[before][seat]);
  const place = 1 + gains.indexOf(Math.max(...gains));
  return {
    odds,
    turningPoint: { seat, from: odds[place - 1][seat], to: odds[place][seat], ...turns[place] },
  };
}
