import type { Card } from '../../engine/card.js';
import type { Style } from '../../terminal/style.js';
import { clip } from '../../terminal/width.js';
import { YOU } from '../../text.js';
import { cardSymbol, cardWords, followers } from './cards.js';

const NAME_WIDTH = 16;

/** How seats and cards are named in a sentence. Sentences are in the past tense, which suits "You" and "Ann" alike. */
export interface Phrasing {
  readonly names: readonly string[];
  readonly card: (card: Card) => string;
  /** What follows a lead. */
  readonly followers: (led: Card) => string;
}

/** The same, in a terminal. */
export interface Voice extends Phrasing {
  readonly style: Style;
}

/** With the cards in words, for a screen reader or a phone. */
export const spokenPhrasing = (names: readonly string[]): Phrasing => ({
  names,
  card: (card) => `the ${cardWords(card)}`,
  followers: (led) => followers(led),
});

export const screenVoice = (names: readonly string[], style: Style): Voice => ({
  names: names.map((name) => clip(name, NAME_WIDTH)),
  card: (card) => cardSymbol(card, style),
  followers: (led) => followers(led, style.isSolid ? style : undefined),
  style,
});

export const textVoice = (names: readonly string[], style: Style, isSpoken: boolean): Voice => ({
  ...spokenPhrasing(names),
  ...(!isSpoken && { card: (card) => cardSymbol(card, style) }),
  style,
});

/** A seat's name in the middle of a sentence. */
export const objectName = (names: readonly string[], seat: number): string =>
  names[seat] === YOU ? 'you' : names[seat];

/** "Ann, play a heart", or for someone with no name "Your turn: play a heart". */
export const addressed = ({ names }: Phrasing, seat: number, request: string): string =>
  names[seat] === YOU ? `Your turn: ${request}` : `${names[seat]}, ${request}`;

/** "Ann has", or "You have". */
export const doing = ({ names }: Phrasing, seat: number, third: string, second: string): string =>
  `${names[seat]} ${names[seat] === YOU ? second : third}`;
