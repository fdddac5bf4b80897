import { type Card, type Rank, rankOf, type Suit, suitOf } from '../engine/card.js';

/** Part of a card, or all of it. */
export interface Wish {
  readonly rank?: Rank;
  readonly suit?: Suit;
}

export const fitsWish = (card: Card, { rank, suit }: Wish): boolean =>
  (!rank || rankOf(card) === rank) && (!suit || suitOf(card) === suit);
