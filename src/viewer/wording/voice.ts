import { type Card, rankOf, suitOf } from '../../engine/card.js';
import type { Style } from '../../terminal/style.js';
import { widthOf } from '../../terminal/width.js';
import { cardLabel, followers, SUIT_SYMBOLS } from '../../words/cards.js';
import { type Phrasing, spokenPhrasing } from '../../words/phrasing.js';
import { shortNames } from '../../words/short-names.js';

const NAME_WIDTH = 16;

/** In at most so many columns each, and no two alike. */
export const namesWithin = (names: readonly string[], width: number): string[] =>
  shortNames(names, width, widthOf);

/** How seats and cards are named in a terminal. */
export interface Voice extends Phrasing {
  readonly style: Style;
}

const cardSymbol = (card: Card, style: Style): string => style.chip(cardLabel(card), 'white', suitOf(card));

/** The suit and the rank come as pictures too, for those who cannot read yet. */
function picturedFollowers(led: Card, { chip }: Style): string {
  const [suit, rank] = [suitOf(led), rankOf(led)];
  return `${followers(led)}: ${chip(` ${SUIT_SYMBOLS[suit]} `, 'white', suit)} or ${chip(` ${rank} `, 'white', 'S')}`;
}

export const screenVoice = (names: readonly string[], style: Style): Voice => ({
  names: namesWithin(names, NAME_WIDTH),
  card: (card) => cardSymbol(card, style),
  followers: (led) => (style.isSolid ? picturedFollowers(led, style) : followers(led)),
  style,
});

export const textVoice = (names: readonly string[], style: Style, isSpoken: boolean): Voice => ({
  ...spokenPhrasing(names),
  ...(!isSpoken && { card: (card) => cardSymbol(card, style) }),
  style,
});
