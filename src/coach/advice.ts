import { randomFor } from '../bots/search/random.js';
import { roundPayoff } from '../bots/search/stakes.js';
import { gapBetween, valueOptions } from '../bots/search/valuation.js';
import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { rounded } from '../text.js';
import type { Thinking } from '../thinking.js';
import { type Counted, givesUpTrick, type Why, whyBest } from './why.js';

const PLAYOUTS = 5000;
/** A gap must be this many standard errors wide to count. The best of many cards is flattered by luck, so it is strict. */
const NOISE = 3;
/** In points. A smaller gap is a close call even when it is certain. */
const CLOSE = 0.5;
/** In points. From here on the tutor speaks up. */
const COSTLY = 3;

export interface RatedCard extends Counted {
  /**
   * The expected margin: by how many points the seat ends the round ahead of the others' average.
   * Where only Booms count it stands for the chance of going out, on a like scale, and is not shown.
   */
  readonly points: number;
  /** Expected points lost against the best card, and 0 where the difference is within sampling noise. */
  readonly loss: number;
}

export interface Advice {
  /** Best first. */
  readonly cards: readonly RatedCard[];
  /** For the best card. There is none when it is the only one. */
  readonly why?: Why;
  /** Whether the cards are rated by the chance of going out alone. */
  readonly isForBooms?: boolean;
}

export const isClose = ({ loss }: { readonly loss: number }): boolean => loss < CLOSE;

export const isCostly = ({ loss }: RatedCard): boolean => loss >= COSTLY;

export const ratingOf = ({ cards }: Pick<Advice, 'cards'>, card: Card): RatedCard =>
  cards.find((rated) => rated.card === card) as RatedCard;

/** The same position with the round played for points, as the review judges every match. */
export const forPoints = (view: View): View => ({
  ...view,
  rules: { ...view.rules, booms: null },
  booms: undefined,
});

/** Rates every legal card. It depends on the view alone, so a hint and a later review agree. */
export function* advise(view: View, playouts = PLAYOUTS): Thinking<Advice> {
  const options = yield* valueOptions(view, {
    payoff: roundPayoff(view),
    random: randomFor(0, view),
    playouts: view.legal.length === 1 ? playouts / 5 : playouts,
    dropsLosers: false,
    isCounting: true,
  });
  const cards = options.map((option): RatedCard => {
    const { gap, error } = gapBetween(options[0], option);
    const loss = gap > NOISE * error ? rounded(gap, 2) : 0;
    return { card: option.card, points: option.value, counts: option.counts, loss };
  });
  // A player wonders most about a card that would have taken the trick.
  const takers = cards.filter((rated) => givesUpTrick(cards[0], rated));
  const others = [takers, cards.filter((rated) => !isClose(rated)), cards.slice(1)].find(
    ({ length }) => length > 0,
  );
  return { cards, why: others && whyBest(view, cards[0], others), isForBooms: Boolean(view.rules.booms) };
}
