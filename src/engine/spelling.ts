import { type Card, PACK, RANKS, type Rank, rankOf, SUITS, type Suit, suitOf } from './card.js';

const SUIT_SPELLINGS: Record<Suit, string[]> = {
  S: ['S', '♠', '♤'],
  H: ['H', '♥', '♡'],
  C: ['C', '♣', '♧'],
  D: ['D', '♦', '♢'],
};

const rankSpellings = (rank: Rank): string[] => (rank === '10' ? ['10', 'T'] : [rank]);

const CARD_BY_SPELLING = new Map<string, Card>();
for (const card of PACK) {
  for (const rank of rankSpellings(rankOf(card))) {
    for (const suit of SUIT_SPELLINGS[suitOf(card)]) {
      CARD_BY_SPELLING.set(rank + suit, card).set(suit + rank, card);
    }
  }
}

// Emoji keyboards put a variation selector after a suit.
const tidy = (text: string): string =>
  text
    .trim()
    .toUpperCase()
    .replace(/\uFE0E|\uFE0F/g, '');

/** Reads `10H`, `10h`, `TH`, `h10` and `10♥`. */
export const parseCard = (text: string): Card | undefined =>
  CARD_BY_SPELLING.get(text) ?? CARD_BY_SPELLING.get(tidy(text));

export const parseRank = (text: string): Rank | undefined =>
  RANKS.find((rank) => rankSpellings(rank).includes(tidy(text)));

export const parseSuit = (text: string): Suit | undefined =>
  SUITS.find((suit) => SUIT_SPELLINGS[suit].includes(tidy(text)));

/** Part of a card, or all of it. */
export interface CardPattern {
  readonly rank?: Rank;
  readonly suit?: Suit;
}

export const fitsPattern = (card: Card, { rank, suit }: CardPattern): boolean =>
  (!rank || rankOf(card) === rank) && (!suit || suitOf(card) === suit);
