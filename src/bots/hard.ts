import type { Bot } from '../engine/view.js';
import { think } from '../thinking.js';
import { randomFor } from './search/random.js';
import { matchPayoff } from './search/stakes.js';
import { valueOptions } from './search/valuation.js';

/** Counted in playouts and not in time, so that a seed repeats on any machine. Rounds are shorter at a large table. */
const playoutsAt = (seatCount: number): number => (seatCount <= 5 ? 5000 : 7000);

/** Imagines the hidden hands, plays each card out against them, and takes the one that does most for the match. */
export const hardBot = (seed: number): Bot => ({
  async choose(view, signal) {
    if (view.legal.length === 1) return view.legal[0];
    const search = {
      payoff: matchPayoff(view),
      random: randomFor(seed, view),
      playouts: playoutsAt(view.handSizes.length),
      dropsLosers: true,
    };
    const [best] = await think(valueOptions(view, search), signal);
    return best.card;
  },
});
