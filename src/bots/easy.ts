import type { Bot } from '../engine/bot.js';
import { boardFromView } from '../search/position.js';
import { tipsCard } from '../search/tips.js';

/** Plays the beginner's tips, and remembers nothing. */
export const easyBot = (): Bot => ({
  choose(view) {
    const board = boardFromView(view);
    return board.numbering.cards[tipsCard(board)];
  },
});
