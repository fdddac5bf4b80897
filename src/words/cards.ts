import { type Card, makeCard, RANKS, type Rank, rankOf, SUITS, type Suit, suitOf } from '../engine/card.js';
import { type CardPattern, parseCard, parseRank, parseSuit } from '../engine/spelling.js';

export const SUIT_SYMBOLS: Record<Suit, string> = { S: '♠', H: '♥', C: '♣', D: '♦' };
const SUIT_NOUNS: Record<Suit, string> = { S: 'spade', H: 'heart', C: 'club', D: 'diamond' };
const RANK_NOUNS = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');

export const suitNoun = (suit: Suit): string => SUIT_NOUNS[suit];
export const suitPlural = (suit: Suit): string => `${suitNoun(suit)}s`;
export const rankNoun = (rank: Rank): string => RANK_NOUNS[RANKS.indexOf(rank)];
export const rankPlural = (rank: Rank): string => (rank === '6' ? 'sixes' : `${rankNoun(rank)}s`);

export const cardWords = (card: Card): string => `${rankNoun(rankOf(card))} of ${suitPlural(suitOf(card))}`;

/** What follows a lead: "a heart or a king". */
export function followers(led: Card): string {
  const rank = rankNoun(rankOf(led));
  return `a ${suitNoun(suitOf(led))} or ${/^[ae]/.test(rank) ? 'an' : 'a'} ${rank}`;
}

/** Reads a card in any spelling or in words, or a bare rank or suit. */
export function parsePattern(text: string): CardPattern | undefined {
  const card = parseCard(text);
  if (card) return { rank: rankOf(card), suit: suitOf(card) };
  let rank: Rank | undefined;
  let suit: Suit | undefined;
  for (const word of text.toLowerCase().split(/\s+/)) {
    if (word === 'of' || word === 'the') continue;
    const asRank = parseRank(word) ?? RANKS.find((each) => [rankNoun(each), rankPlural(each)].includes(word));
    const asSuit = parseSuit(word) ?? SUITS.find((each) => [suitNoun(each), suitPlural(each)].includes(word));
    if (asRank && !rank) rank = asRank;
    else if (asSuit && !suit) suit = asSuit;
    else return undefined;
  }
  return rank || suit ? { rank, suit } : undefined;
}

export const cardOfPattern = ({ rank, suit }: CardPattern): Card | undefined =>
  rank && suit && makeCard(rank, suit);

/** As it is printed in a corner, such as 10♥. */
export const cardLabel = (card: Card): string => rankOf(card) + SUIT_SYMBOLS[suitOf(card)];
