import type { Bot } from '../engine/bot.js';
import { randomFor } from '../search/random.js';

export const randomBot = (seed: number): Bot => ({
  choose: (view) => view.legal[randomFor(seed, view).below(view.legal.length)],
});
