import { randomFor } from '../bots/search/random.js';
import { roundPayoff } from '../bots/search/stakes.js';
import { gapBetween, valueOptions } from '../bots/search/valuation.js';
import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import type { Thinking } from '../runtime/thinking.js';
import { rounded } from '../words/text.js';
import { isClose } from './marks.js';
import { type RatedCard, type Why, whyBest } from './why.js';

const PLAYOUTS = 5000;
/** A gap must be this many standard errors wide to count. The best of many cards is flattered by luck, so it is strict. */
const NOISE = 3;

export interface Advice {
  /** Best first. */
  readonly cards: readonly RatedCard[];
  /** For the best card. There is none when it is the only one. */
  readonly why?: Why;
  /** Whether the cards are rated by the chance of going out alone. */
  readonly isForBooms: boolean;
}

export const ratingOf = ({ cards }: Pick<Advice, 'cards'>, card: Card): RatedCard =>
  cards.find((rated) => rated.card === card) as RatedCard;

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
  const [best, ...rest] = cards;
  // A reason is given only against a card that really is worse.
  const contrasts = rest.filter((rated) => !isClose(rated));
  const why = whyBest(view, best, contrasts.length > 0 ? contrasts : rest);
  return { cards, why, isForBooms: Boolean(view.rules.booms) };
}
