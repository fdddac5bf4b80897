/*
 * A card is `suit * 16 + strength`. A set of cards is two 32-bit halves of two suits each, so a
 * card's half is `card >> 5` and its bit is `1 << card` (a shift counts modulo 32).
 */
import { type Aces, type Card, PACK, pointsOf, SUITS, strengthOf } from '../../engine/card.js';

export const WHOLE_SUIT = 0x1fff;
export const WHOLE_HALF = 0x1fff1fff;

/** How many cards a 13-bit suit holds. */
export const SUIT_SIZE = new Uint8Array(WHOLE_SUIT + 1);
for (let bits = 1; bits <= WHOLE_SUIT; bits++) SUIT_SIZE[bits] = SUIT_SIZE[bits >> 1] + (bits & 1);

export const countHalf = (half: number): number => SUIT_SIZE[half & WHOLE_SUIT] + SUIT_SIZE[half >> 16];

export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

export const lowestBit = (bits: number): number => highestBit(bits & -bits);

export const suitBits = (low: number, high: number, suit: number): number =>
  ((suit < 2 ? low : high) >> (suit << 4)) & WHOLE_SUIT;

/** One half of the set of cards that match a lead. */
export const matchingHalf = (led: number, half: number): number =>
  (0x10001 << (led & 15)) | ((WHOLE_SUIT << (led & 16)) & -((led >> 5) ^ half ^ 1));

/** Writes a set's cards into `cards`, lowest first, and returns how many there are. */
export function listCards(low: number, high: number, cards: Uint8Array): number {
  let count = 0;
  for (let rest = low; rest !== 0; rest &= rest - 1) cards[count++] = lowestBit(rest);
  for (let rest = high; rest !== 0; rest &= rest - 1) cards[count++] = 32 + lowestBit(rest);
  return count;
}

/** The numbering of the pack under one rule for aces. */
export interface Numbering {
  readonly numberOf: (card: Card) => number;
  readonly cards: readonly Card[];
  readonly points: Uint8Array;
}

/** By a suit's letter. */
const SUIT_START = new Uint8Array(128);
for (const [order, suit] of SUITS.entries()) SUIT_START[suit.charCodeAt(0)] = order * 16;

function makeNumbering(aces: Aces): Numbering {
  const numberOf = (card: Card): number =>
    SUIT_START[card.charCodeAt(card.length - 1)] + strengthOf(card, aces);
  const cards: Card[] = [];
  const points = new Uint8Array(64);
  for (const card of PACK) {
    cards[numberOf(card)] = card;
    points[numberOf(card)] = pointsOf(card);
  }
  return { numberOf, cards, points };
}

export const NUMBERINGS: Record<Aces, Numbering> = { high: makeNumbering('high'), low: makeNumbering('low') };
