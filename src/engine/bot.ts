import type { Card } from './card.js';
import type { View } from './view.js';

/** The built-in bots, from the weakest to the strongest. */
export const LEVELS = ['random', 'easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

export const isLevel = (text: string): text is Level => (LEVELS as readonly string[]).includes(text);

export interface Bot {
  /** Returns one of `view.legal`. The signal fires when the answer is no longer wanted. */
  choose(view: View, signal?: AbortSignal): Card | Promise<Card>;
}
