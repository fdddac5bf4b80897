import { type Card, SUITS, type Suit } from '../../engine/card.js';
import type { View } from '../../engine/view.js';
import { gatherEvidence } from './evidence.js';

export interface Holders {
  readonly mayHold: (seat: number, unseen: Card) => boolean;
  readonly lacksSuit: (seat: number, suit: Suit) => boolean;
}

/** What the draws and passes of a round prove about the other hands. */
export function possibleHolders(view: View): Holders {
  const { board, slots } = gatherEvidence(view);
  return {
    mayHold(seat, unseen) {
      const card = board.numbering.numberOf(unseen);
      return slots.some((slot) => slot.seat === seat && (card < 32 ? slot.low : slot.high) & (1 << card));
    },
    lacksSuit: (seat, suit) => board.capacityFor(seat, SUITS.indexOf(suit)) === 0,
  };
}
