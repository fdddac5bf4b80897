import { type Card, type Rank, rankOf, type Suit, suitOf } from '../engine/card.js';

/** Part of a card, or all of it. */
export interface CardPattern {
  readonly rank?: Rank;
  readonly suit?: Suit;
}

export const fitsPattern = (card: Card, { rank, suit }: CardPattern): boolean =>
  (!rank || rankOf(card) === rank) && (!suit || suitOf(card) === suit);
