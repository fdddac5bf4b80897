/* What a commentator would notice: a card that was good or costly, and a round's turning point. */

import { type Card, type Hands, matches } from '../engine/card.js';
import type { Step } from '../engine/reducer.js';
import { ONLOOKER, type View, viewOf } from '../engine/view.js';
import type { Thinking } from '../thinking.js';
import { advise, ratingOf } from './advice.js';
import type { Decision } from './decisions.js';
import { isClose, isCostly } from './marks.js';
import { type Why, whyBest } from './why.js';

/** A card, the view from which it was chosen, and the hands that a watcher sees. */
export interface Choice {
  readonly view: View;
  readonly played: Card;
  readonly hands: Hands;
}

/** With a `loss`, the card was costly and `why` speaks for a better one. Otherwise it speaks for the card. */
export interface Verdict {
  readonly why: Why;
  readonly loss?: number;
}

/** It is worked out between the frames of a moving card, so it makes do with a rougher search than a hint. */
const QUICK_PLAYOUTS = 1200;
/** In points. A reason is worth knowing where another card would have lost this much. */
const TELLING_LOSS = 2;
/** A turn must raise the winner's chance by this much to be a turning point. */
const SWING = 0.1;

const letsSomeoneOut = ({ view, hands }: Choice, card: Card): boolean =>
  view.trick.length === 0 &&
  hands.some((hand, seat) => seat !== view.seat && hand.length === 1 && matches(hand[0], card));

export function* verdictOn(choice: Choice, level: string): Thinking<Verdict | undefined> {
  const { view, played } = choice;
  const advice = yield* advise(view, QUICK_PLAYOUTS);
  const rated = ratingOf(advice, played);
  const worse = advice.cards.filter(({ loss }) => loss >= TELLING_LOSS).reverse();
  const why = isCostly(rated) ? whyBest(view, advice.cards[0], [rated]) : whyBest(view, rated, worse);
  // The coach sees one hand only, and may like a lead that the watcher can see is fatal.
  if (!why || letsSomeoneOut(choice, why.card)) return undefined;
  if (isCostly(rated)) return { why, loss: advice.isForBooms ? 0 : rated.loss };
  // A card that was picked by chance had no reason.
  return isClose(rated) && why.reason && level !== 'random' ? { why } : undefined;
}

/** The same from a review, so that the two never disagree about one card. */
export function verdictFrom(decision: Decision): Verdict | undefined {
  const { why, loss, isForBooms } = decision;
  if (!isClose(decision)) return { why, loss: isForBooms ? 0 : loss };
  return loss === 0 && why.reason && why.gap !== 'close' ? { why } : undefined;
}

/** How a round stood after its deal, or after a whole turn. `step` is the index of the step that ended it. */
export interface PositionAfterTurn {
  readonly step: number;
  /** An onlooker's. */
  readonly view: View;
}

export const turnsOf = (steps: readonly Step[]): PositionAfterTurn[] =>
  steps.flatMap(({ events, state }, step) =>
    events.some(({ type }) => type !== 'draw') ? [{ step, view: viewOf(state, ONLOOKER) }] : [],
  );

/** The turn, short of the Boom, that did most for the winner's chance as an onlooker saw it. */
export interface TurningPoint extends PositionAfterTurn {
  readonly seat: number;
  readonly from: number;
  readonly to: number;
}

/** For a finished round. One that no turn swung has none. */
export function* turningPointOf(
  turns: readonly PositionAfterTurn[],
  oddsAfter: (turn: PositionAfterTurn) => Thinking<readonly number[]>,
): Thinking<TurningPoint | undefined> {
  const seat = turns[turns.length - 1].view.handSizes.indexOf(0);
  const chances: number[] = [];
  for (const turn of turns.slice(0, -1)) chances.push((yield* oddsAfter(turn))[seat]);
  const gains = chances.slice(1).map((now, before) => now - chances[before]);
  const most = Math.max(...gains);
  if (most < SWING) return undefined;
  const place = 1 + gains.indexOf(most);
  return { ...turns[place], seat, from: chances[place - 1], to: chances[place] };
}
