import { type Counts, MEASURES, type Measure, rivalOf } from '../bots/search/counts.js';
import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { type Reason, reasonsFor } from './principles.js';

export interface Counted {
  readonly card: Card;
  readonly counts: Counts;
}

/** Why one card is better than another. */
export interface Why {
  readonly card: Card;
  readonly other: Card;
  /** What differs most in the card's favour, and its value for the two cards. */
  readonly measure: Measure;
  readonly values: readonly [number, number];
  /** `none` if no measure favours it at all. */
  readonly size: 'clear' | 'slight' | 'none';
  /** The principle that the card follows and the other does not, if there is one. */
  readonly reason?: Reason;
  /** The figure to give: the one that the principle is about, where that differs clearly too. */
  readonly figure: Pick<Why, 'measure' | 'values'>;
  /** Whether the other card would take the trick much more often. */
  readonly givesUpTrick: boolean;
  /** Whose cards they are, and the other seat with the fewest. */
  readonly seat: number;
  readonly rival: number;
}

/** Differences that matter about equally, negative where less is better. A cause counts for more than its effects. */
const TELLING: Counts = { takesTrick: 0.3, draws: -0.8, rivalDraws: 0.8, goesOut: 0.16, pointsLeft: -4 };
const SLIGHT = 0.3;

const MEASURE_OF: Record<Reason['idea'], Measure> = {
  save: 'goesOut',
  scarce: 'rivalDraws',
  gap: 'rivalDraws',
  cover: 'draws',
  control: 'takesTrick',
  shed: 'pointsLeft',
};

export const givesUpTrick = (one: Counted, other: Counted): boolean =>
  other.counts.takesTrick - one.counts.takesTrick >= TELLING.takesTrick;

/** Why a card is better than the first of some others that a principle tells it from, or failing that than the very first. */
export function whyBest(view: View, one: Counted, others: readonly Counted[]): Why | undefined {
  const other = others.find(({ card }) => reasonsFor(view, one.card, card).length > 0) ?? others.at(0);
  return other && whyBetter(view, one, other);
}

export function whyBetter(view: View, one: Counted, other: Counted): Why {
  const weight = (each: Measure): number => (one.counts[each] - other.counts[each]) / TELLING[each];
  const measures = MEASURES.filter((each) => each !== 'pointsLeft' || !view.rules.booms);
  const measure = measures.reduce((most, each) => (weight(each) > weight(most) ? each : most));
  const size = weight(measure) >= SLIGHT ? 'clear' : weight(measure) > 0 ? 'slight' : 'none';
  const rival = rivalOf(view.seat, view.handSizes);
  const reason = reasonsFor(view, one.card, other.card).at(0);
  const told = reason && weight(MEASURE_OF[reason.idea]) >= SLIGHT ? MEASURE_OF[reason.idea] : measure;
  return {
    card: one.card,
    other: other.card,
    measure,
    values: [one.counts[measure], other.counts[measure]],
    size,
    reason,
    figure: { measure: told, values: [one.counts[told], other.counts[told]] },
    // With no measure in its favour, only points could explain it.
    givesUpTrick: givesUpTrick(one, other) && !(size === 'none' && view.rules.booms),
    seat: view.seat,
    rival,
  };
}
