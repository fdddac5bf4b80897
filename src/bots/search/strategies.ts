/* Ways to pick a card that do not look ahead. */
import type { Card } from '../../engine/card.js';
import type { View } from '../../engine/view.js';
import { Counter } from './counter.js';
import { boardFromView } from './position.js';
import { randomFor } from './random.js';
import { tipsCard } from './tips.js';

const counter = new Counter();

export const byChance = (view: View, seed: number): Card =>
  view.legal[randomFor(seed, view).below(view.legal.length)];

export function byTips(view: View): Card {
  const board = boardFromView(view);
  return board.numbering.cards[tipsCard(board)];
}

export function byCounting(view: View): Card {
  if (view.legal.length === 1) return view.legal[0];
  const board = boardFromView(view);
  return board.numbering.cards[counter.bestCard(board)];
}
