import type { Card } from '../engine/card.js';
import { cardWords, followers } from './cards.js';
import { capitalised, YOU } from './text.js';

/** How seats and cards are named in a sentence. Sentences are in the past tense, which suits "You" and "Ann" alike. */
export interface Phrasing {
  readonly names: readonly string[];
  readonly card: (card: Card) => string;
  /** What follows a lead. */
  readonly followers: (led: Card) => string;
}

/** With the cards in words, for a screen reader or a phone. */
export const spokenPhrasing = (names: readonly string[]): Phrasing => ({
  names,
  card: (card) => `the ${cardWords(card)}`,
  followers,
});

/** With each card in braces, for a sentence that is made before it is known where it will be shown. */
export const templatePhrasing = (names: readonly string[]): Phrasing => ({
  names,
  card: (card) => `{${card}}`,
  followers,
});

/** Puts the cards into such a sentence. */
export const fillCards = (template: string, { card }: Phrasing): string =>
  capitalised(
    template
      .replace(/(Your |The )?\{((?:10|[2-9JQKA])[SHCD])\}/g, (_, article: string | undefined, named: Card) =>
        article ? article + card(named).replace(/^the /, '') : card(named),
      )
      .replace(/([.!?] )the /g, '$1The '),
  );

/** A seat's name in the middle of a sentence. */
export const objectName = (names: readonly string[], seat: number): string =>
  names[seat] === YOU ? 'you' : names[seat];

/** "Ann's" or "your", in the middle of a sentence. */
export const possessive = (names: readonly string[], seat: number): string =>
  names[seat] === YOU ? 'your' : `${names[seat]}'s`;

/** "Ann, play a heart", or for someone with no name "Your turn: play a heart". */
export const addressed = ({ names }: Phrasing, seat: number, request: string): string =>
  names[seat] === YOU ? `Your turn: ${request}` : `${names[seat]}, ${request}`;

/** "Ann has", or "You have". */
export const nameAndVerb = ({ names }: Phrasing, seat: number, third: string, second: string): string =>
  `${names[seat]} ${names[seat] === YOU ? second : third}`;

export const standInSentence = (names: readonly string[], seat: number): string =>
  `A bot played most of ${possessive(names, seat)} cards, so there is no crown.`;
