export const SUITS = ['S', 'H', 'C', 'D'] as const;
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
/** A rank, then a suit: `2S`, `10H`, `AH`. */
export type Card = `${Rank}${Suit}`;
/** By seat. */
export type Hands = readonly (readonly Card[])[];
export type Aces = 'high' | 'low';

export const makeCard = (rank: Rank, suit: Suit): Card => `${rank}${suit}`;

export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => makeCard(rank, suit)));

export const suitOf = (card: Card): Suit => card[card.length - 1] as Suit;

export const rankOf = (card: Card): Rank => (card.length === 3 ? '10' : (card[0] as Rank));

/** Whether a card shares the led card's suit or rank. A first character is enough to tell ranks apart. */
export const matches = (card: Card, led: Card): boolean =>
  card.charCodeAt(0) === led.charCodeAt(0) ||
  card.charCodeAt(card.length - 1) === led.charCodeAt(led.length - 1);

/** By a rank's first character. */
const RANK_ORDER = new Uint8Array(128);
for (const [order, rank] of RANKS.entries()) RANK_ORDER[rank.charCodeAt(0)] = order;

/** How high a card stands in a trick, from 0 to 12. */
export function strengthOf(card: Card, aces: Aces): number {
  const order = RANK_ORDER[card.charCodeAt(0)];
  return aces === 'high' ? order : (order + 1) % RANKS.length;
}

/** What a card counts when it is left in a hand: its place from the ace up, and at most 10. */
export const pointsOf = (card: Card): number => Math.min(strengthOf(card, 'low') + 1, 10);

export const handPoints = (hand: readonly Card[]): number =>
  hand.reduce((sum, card) => sum + pointsOf(card), 0);

/** By suit, in alternating colours, then from low to high. Or the other way about. */
export function sortHand(hand: readonly Card[], aces: Aces, isByRank = false): Card[] {
  const suits = (a: Card, b: Card): number => SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b));
  const ranks = (a: Card, b: Card): number => strengthOf(a, aces) - strengthOf(b, aces);
  // Phones run this too, and the oldest have no `toSorted`.
  return [...hand].sort((a, b) => (isByRank ? ranks(a, b) || suits(a, b) : suits(a, b) || ranks(a, b)));
}
