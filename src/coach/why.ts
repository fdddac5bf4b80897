import { type Counts, MEASURES, type Measure, rivalOf } from '../bots/search/counts.js';
import { type Card, suitOf } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { isClose } from './marks.js';
import { type Reason, reasonsFor } from './principles.js';

export interface RatedCard {
  readonly card: Card;
  /**
   * The expected margin: by how many points the seat ends the round ahead of the others' average.
   * Where only Booms count it stands for the chance of going out, on a like scale, and is not shown.
   */
  readonly points: number;
  readonly counts: Counts;
  /** Expected points lost against the best card, and 0 where the difference is within sampling noise. */
  readonly loss: number;
}

/** Why one card is better than another. */
export interface Why {
  readonly card: Card;
  readonly other: Card;
  /** What differs most in the card's favour, and its value for the two cards. */
  readonly measure: Measure;
  readonly values: readonly [number, number];
  /** Whether that measure is in its favour at all. If none is, only the others' points make it better. */
  readonly isFavoured: boolean;
  /** Whether the two are about as good as each other. */
  readonly isClose: boolean;
  /** How many cards of its suit the hand holds. */
  readonly inSuit: number;
  /** The principle that the card follows and the other does not, if there is one. */
  readonly reason?: Reason;
  /** Whether the other card would take the trick much more often. */
  readonly givesUpTrick: boolean;
  /** Whose cards they are, and the other seat with the fewest. */
  readonly seat: number;
  readonly rival: number;
}

/** Differences that matter about equally, negative where less is better. A cause counts for more than its effects. */
const TELLING: Counts = { takesTrick: 0.3, draws: -0.8, rivalDraws: 0.8, goesOut: 0.16, pointsLeft: -4 };

export const givesUpTrick = (one: RatedCard, other: RatedCard): boolean =>
  other.counts.takesTrick - one.counts.takesTrick >= TELLING.takesTrick;

/** A block comes before any other reason. Next, a player wonders most about a card that would have taken the trick. */
const interestOf = ({ reason, givesUpTrick }: Why): number =>
  reason?.idea === 'block' ? 4 : (givesUpTrick ? 2 : 0) + (reason ? 1 : 0);

/** Why a card is better than whichever of the others there is most to say about, and among equals the first. */
export const whyBest = (view: View, one: RatedCard, others: readonly RatedCard[]): Why | undefined =>
  others
    .map((other) => whyBetter(view, one, other))
    .sort((first, second) => interestOf(second) - interestOf(first))
    .at(0);

export function whyBetter(view: View, one: RatedCard, other: RatedCard): Why {
  const weight = (each: Measure): number => (one.counts[each] - other.counts[each]) / TELLING[each];
  const measures = MEASURES.filter((each) => each !== 'pointsLeft' || !view.rules.booms);
  const measure = measures.reduce((most, each) => (weight(each) > weight(most) ? each : most));

  return {
    card: one.card,
    other: other.card,
    measure,
    values: [one.counts[measure], other.counts[measure]],
    isFavoured: weight(measure) > 0,
    isClose: isClose({ loss: other.loss - one.loss }),
    inSuit: view.hand.filter((card) => suitOf(card) === suitOf(one.card)).length,
    reason: reasonsFor(view, one.card, other.card).at(0),
    givesUpTrick: givesUpTrick(one, other),
    seat: view.seat,
    rival: rivalOf(view.seat, view.handSizes),
  };
}
