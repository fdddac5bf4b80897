import type { Card } from '../engine/card.js';

/** How a choice is marked, by the points that it lost. */
export type Mark = 'good' | 'fair' | 'poor';

/** The same for a card in the hand, after a second hint. */
export const CARD_MARKS = ['best', 'good', 'fair', 'poor'] as const;

export interface MarkedCard {
  readonly card: Card;
  readonly mark: (typeof CARD_MARKS)[number];
}

export interface MarkedChoice {
  readonly round: number;
  readonly loss: number;
}

/** Whether a card is about as good as the best. Hints, marks and trying again all go by this. */
export const isClose = ({ loss }: { readonly loss: number }): boolean => loss < 1;

/** From here on the tutor speaks up. */
export const isCostly = ({ loss }: { readonly loss: number }): boolean => loss >= 3;

export const markOf = (choice: Pick<MarkedChoice, 'loss'>): Mark =>
  isClose(choice) ? 'good' : choice.loss < 4 ? 'fair' : 'poor';

export const goodCount = (choices: readonly MarkedChoice[]): number => choices.filter(isClose).length;
