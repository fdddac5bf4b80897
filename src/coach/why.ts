import { type Counts, MEASURES, type Measure, rivalOf } from '../bots/search/counts.js';
import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { factsAbout, type Reason, reasonFor } from './reasons.js';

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
  /** The certain fact behind the difference. Where that is slight, any fact that speaks for the card. */
  readonly fact?: Reason;
  /** Whether the other card would take the trick much more often. */
  readonly givesUpTrick: boolean;
  readonly rival: number;
}

/** Differences that matter about equally, negative where less is better. A cause counts for more than its effects. */
const TELLING: Counts = { takesTrick: 0.3, draws: -0.8, rivalDraws: 0.8, goesOut: 0.16, pointsLeft: -4 };
const SLIGHT = 0.3;

const CAUSES: Record<Measure, readonly Reason['kind'][]> = {
  takesTrick: ['sure-winner'],
  draws: ['keeps-suit'],
  rivalDraws: ['lacks-suit', 'scarce-suit'],
  goesOut: ['sure-winner', 'keeps-winner'],
  pointsLeft: [],
};

export const givesUpTrick = (one: Counted, other: Counted): boolean =>
  other.counts.takesTrick - one.counts.takesTrick >= TELLING.takesTrick;

export function whyBetter(view: View, one: Counted, other: Counted): Why {
  const weight = (each: Measure): number => (one.counts[each] - other.counts[each]) / TELLING[each];
  const measures = MEASURES.filter((each) => each !== 'pointsLeft' || !view.rules.booms);
  const measure = measures.reduce((most, each) => (weight(each) > weight(most) ? each : most));
  const size = weight(measure) >= SLIGHT ? 'clear' : weight(measure) > 0 ? 'slight' : 'none';
  const rival = rivalOf(view.seat, view.handSizes);
  const sharedKinds = factsAbout(view, other.card, one.card).map(({ kind }) => kind);
  const isCause = (fact: Reason): boolean =>
    CAUSES[measure].includes(fact.kind) &&
    !sharedKinds.includes(fact.kind) &&
    (fact.kind !== 'lacks-suit' || fact.seat === rival);
  return {
    card: one.card,
    other: other.card,
    measure,
    values: [one.counts[measure], other.counts[measure]],
    size,
    fact:
      size === 'clear'
        ? factsAbout(view, one.card, other.card).find(isCause)
        : reasonFor(view, one.card, other.card),
    // With no measure in its favour, only points could explain it.
    givesUpTrick: givesUpTrick(one, other) && !(size === 'none' && view.rules.booms),
    rival,
  };
}
