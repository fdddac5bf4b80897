import type { Card } from './card.js';
import type { View } from './view.js';

export interface Bot {
  /** Returns one of `view.legal`. The signal fires when the answer is no longer wanted. */
  choose(view: View, signal?: AbortSignal): Card | Promise<Card>;
}
