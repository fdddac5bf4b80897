import { countHalf } from './bits.js';
import type { Board } from './board.js';
import { Counter } from './counter.js';
import { COUNTER_STYLE, RANDOM_STYLE, TIPS_STYLE } from './playout.js';
import { tipsCard } from './tips.js';

export const STYLE_COUNT = 3;

/** How likely each style is before a stranger has played a card. */
export const STYLE_PRIOR = new Float64Array(STYLE_COUNT);
STYLE_PRIOR[RANDOM_STYLE] = 0.1;
STYLE_PRIOR[TIPS_STYLE] = 0.4;
STYLE_PRIOR[COUNTER_STYLE] = 0.5;

/** Nobody keeps to a style: this share of its plays are taken to be arbitrary. */
const WHIM = 0.06;
const SHARPNESS = 0.4;

const counter = new Counter();

/** Multiplies each style's entry in `likelihoods`, from `offset`, by its chance of playing `card` on this board. */
export function weighChoice(board: Board, card: number, likelihoods: Float64Array, offset: number): void {
  const arbitrary = 1 / (countHalf(board.legalLow()) + countHalf(board.legalHigh()));
  if (arbitrary === 1) return;
  counter.weighChances(board, SHARPNESS);
  const counted = counter.scores[counter.features.cards.indexOf(card)];
  likelihoods[offset + RANDOM_STYLE] *= arbitrary;
  likelihoods[offset + TIPS_STYLE] *= WHIM * arbitrary + (tipsCard(board) === card ? 1 - WHIM : 0);
  likelihoods[offset + COUNTER_STYLE] *= WHIM * arbitrary + (1 - WHIM) * counted;
}
