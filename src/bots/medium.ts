import type { Bot } from '../engine/bot.js';
import { Counter } from '../search/counter.js';
import { boardFromView } from '../search/position.js';

/** Counts cards and reads draws, but does not look ahead. */
export function mediumBot(): Bot {
  const counter = new Counter();
  return {
    choose(view) {
      const board = boardFromView(view);
      return board.numbering.cards[counter.bestCard(board)];
    },
  };
}
