import { type Card, rankOf, suitOf } from '../../engine/card.js';
import { remembered } from '../../engine/lists.js';
import type { Style } from '../../terminal/style.js';
import { widthOf } from '../../terminal/width.js';
import { cardLabel, followers, SUIT_SYMBOLS } from '../../words/cards.js';
import { type Phrasing, spokenPhrasing } from '../../words/phrasing.js';
import { shortNames } from '../../words/short-names.js';

const NAME_WIDTH = 16;

const shortened = new Map<string, string[]>();
const MOST_KEPT = 200;

/** In at most so many columns each, and no two alike. Several parts of every frame ask for the same. */
export const namesWithin = (names: readonly string[], width: number): readonly string[] =>
  remembered(shortened, [width, ...names].join('\n'), () => shortNames(names, width, widthOf), MOST_KEPT);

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
