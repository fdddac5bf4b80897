import { dealFor } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { matchingHalf, WHOLE_HALF } from './bits.js';
import type { Board } from './board.js';
import { boardFromView } from './position.js';

/** A place in an opponent's hand that one card went into unseen, and the cards that it can have been. */
export interface Slot {
  readonly seat: number;
  /** How many events had happened when it was filled. */
  readonly since: number;
  low: number;
  high: number;
}

/** A card that an opponent played from the hand, and the table just before. */
interface SeenPlay {
  readonly at: number;
  readonly card: number;
  readonly board: Board;
}

export interface Evidence {
  readonly board: Board;
  readonly unseenLow: number;
  readonly unseenHigh: number;
  /** Each holds a card that is still unseen, or one of its seat's `choices`. */
  readonly slots: readonly Slot[];
  /** By seat, in order. */
  readonly choices: readonly (readonly SeenPlay[])[];
}

/**
 * What a round's history proves about the other hands. A draw or a pass shows that no card then in
 * the hand matched the lead. Later draws may fill the gap, so each card has exclusions of its own.
 */
export function gatherEvidence(view: View): Evidence {
  const { history, handSizes, rules } = view;
  // While reading, `open` holds what each slot may still hide, and `slots` the played cards that it may have held.
  const slots: Slot[] = [];
  const open: Slot[] = [];
  const choices = handSizes.map((): SeenPlay[] => []);
  const addSlot = (seat: number, since: number): void => {
    slots.push({ seat, since, low: 0, high: 0 });
    open.push({ seat, since, low: WHOLE_HALF, high: WHOLE_HALF });
  };
  for (let seat = 0; seat < handSizes.length; seat++) {
    for (let dealt = 0; seat !== view.seat && dealt < dealFor(rules, seat); dealt++) addSlot(seat, 0);
  }

  let at = -1;
  const board = boardFromView(view, (event, before) => {
    at++;
    const { seat } = event;
    if (seat === view.seat || event.type === 'trick') return;
    if (event.type !== 'play') {
      const isKept =
        event.type === 'draw' && !(history[at + 1]?.type === 'play' && history[at + 1].seat === seat);
      if (isKept) addSlot(seat, at + 1);
      for (const slot of open) {
        if (slot.seat !== seat) continue;
        slot.low &= ~matchingHalf(before.led, 0);
        slot.high &= ~matchingHalf(before.led, 1);
      }
    } else if (history[at - 1]?.type !== 'draw') {
      const card = before.numbering.numberOf(event.card);
      const half = card < 32 ? 'low' : 'high';
      choices[seat].push({ at, card, board: before.clone() });
      open.forEach((slot, index) => {
        if (slot.seat === seat) slots[index][half] |= slot[half] & (1 << card);
      });
    }
  });

  const unseenLow = WHOLE_HALF & ~(board.playedLow | board.low(view.seat));
  const unseenHigh = WHOLE_HALF & ~(board.playedHigh | board.high(view.seat));
  slots.forEach((slot, index) => {
    slot.low |= open[index].low & unseenLow;
    slot.high |= open[index].high & unseenHigh;
  });
  return { board, unseenLow, unseenHigh, slots, choices };
}
