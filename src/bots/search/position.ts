import { leftOf, type RoundEvent } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { Board } from './board.js';

/**
 * The board as a seat knows it: its own hand, and only the sizes of the others.
 * `visit` is shown the board before each event of the history.
 */
export function boardFromView(view: View, visit?: (event: RoundEvent, board: Board) => void): Board {
  const board = new Board(view.handSizes.length, view.rules);
  const { numberOf } = board.numbering;
  board.begin(leftOf(view.dealer, board.seatCount));
  for (const event of view.history) {
    visit?.(event, board);
    if (event.type === 'play') board.play(numberOf(event.card));
    else if (event.type === 'draw') board.noteDraws(1);
    else if (event.type === 'pass') board.pass();
  }
  for (const card of view.hand) board.give(view.seat, numberOf(card));
  return board;
}
