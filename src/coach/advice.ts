import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { randomFor } from '../search/random.js';
import { roundPayoff } from '../search/stakes.js';
import type { Thinking } from '../search/thinking.js';
import { gapBetween, valueOptions } from '../search/valuation.js';
import { rounded } from '../text.js';
import { type Reason, reasonFor } from './reasons.js';

const PLAYOUTS = 5000;
/** A gap must be this many standard errors wide to count. The best of many cards is flattered by luck, so it is strict. */
const NOISE = 3;
/** In points. A smaller gap is a close call even when it is certain. */
const CLOSE = 0.5;
/** In points. From here on the tutor speaks up. */
const COSTLY = 3;

export interface RatedCard {
  readonly card: Card;
  /** The expected margin: by how many points the seat ends the round ahead of the others' average. */
  readonly points: number;
  /** The chance of going out first. */
  readonly goesOut: number;
  /** Expected points lost against the best card, and 0 where the difference is within sampling noise. */
  readonly loss: number;
}

export interface Advice {
  /** Best first. */
  readonly cards: readonly RatedCard[];
  readonly reason: Reason;
}

export const isClose = ({ loss }: RatedCard): boolean => loss < CLOSE;

export const isCostly = ({ loss }: RatedCard): boolean => loss >= COSTLY;

export const ratingOf = ({ cards }: Advice, card: Card): RatedCard =>
  cards.find((rated) => rated.card === card) as RatedCard;

/** Rates every legal card. It depends on the view alone, so a hint and a later review agree. */
export function* advise(view: View): Thinking<Advice> {
  const options = yield* valueOptions(view, {
    payoff: roundPayoff(view),
    random: randomFor(0, view),
    playouts: view.legal.length === 1 ? PLAYOUTS / 5 : PLAYOUTS,
    dropsLosers: false,
  });
  const cards = options.map((option): RatedCard => {
    const { gap, error } = gapBetween(options[0], option);
    const loss = gap > NOISE * error ? rounded(gap, 2) : 0;
    return { card: option.card, points: option.value, goesOut: option.goesOut, loss };
  });
  const rival = cards.find((rated) => !isClose(rated)) ?? cards.at(1);
  return { cards, reason: reasonFor(view, cards[0].card, rival?.card) };
}
