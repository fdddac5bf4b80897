/* Pictures. The suits are drawn, since phones turn the characters into emoji of their own. */
import type { CSSProperties, ReactNode } from 'react';
import { type Card, rankOf, type Suit, suitOf } from '../engine/card.js';
import { cardWords } from '../words/cards.js';
import type { Look } from '../words/looks.js';
import { plural } from '../words/text.js';

const SUIT_PATHS: Record<Suit, string> = {
  H: 'M50 92C22 68 4 52 4 32 4 17 15 8 28 8c10 0 18 6 22 15 4-9 12-15 22-15 13 0 24 9 24 24 0 20-18 36-46 60z',
  D: 'M50 3Q66 30 88 50 66 70 50 97 34 70 12 50 34 30 50 3z',
  S: 'M50 3C74 27 95 40 95 59c0 20-27 27-40 9 1 13 5 21 12 28H33c7-7 11-15 12-28C32 86 5 79 5 59 5 40 26 27 50 3z',
  C: 'M36 42a22 22 0 1 1 28 0 22 22 0 1 1-9 27c1 12 5 20 12 27H33c7-7 11-15 12-27a22 22 0 1 1-9-27z',
};

const ICON_PATHS = {
  crown: 'M8 82 2 22l28 24L50 8l20 38 28-24-6 60z',
  star: 'M50 5l14 30 33 4-24 23 6 33-29-16-29 16 6-33L3 39l33-4z',
  play: 'M50 14 92 84H8z',
  plus: 'M41 10h18v31h31v18H59v31H41V59H10V41h31z',
  tick: 'M8 54l13-13 18 18 41-41 13 13-54 54z',
  bulb: 'M50 4a31 31 0 0 1 17 57v11H33V61A31 31 0 0 1 50 4zM35 79h30v8l-8 9H43l-8-9z',
  undo: 'M40 12v22c34 0 54 18 56 56C84 68 68 62 40 62v22L2 48z',
  again: 'M50 10a40 40 0 1 0 39 49H74a26 26 0 1 1-6-28L56 43h36V7L78 21A40 40 0 0 0 50 10z',
  eye: 'M2 50Q50-8 98 50 50 108 2 50zM50 30a20 20 0 1 0 .1 0zM50 40a10 10 0 1 1-.1 0z',
  shut: 'M2 38q48 34 96 0l-7 15 8 13-11 6-7-11-11 5 3 14-12 2-3-13H43l-3 13-12-2 3-14-12-5-7 11-11-6 8-13z',
  burst:
    'M50 0l8 20 17-13v21l21-3-11 19 15 8-17 9 10 19-21-3-1 20-17-13-8 16-7-18-18 12 2-21-20 2 12-17L0 48l17-7L7 22l21 3 2-20 14 14z',
  sound:
    'M6 36h20l26-22v72L26 64H6zM62 32a24 24 0 0 1 0 36l-2-8a14 14 0 0 0 0-20zM73 16a44 44 0 0 1 0 68l-4-8a35 35 0 0 0 0-52z',
  mute: 'M6 36h20l26-22v72L26 64H6zM60 38l6-6 12 12 12-12 6 6-12 12 12 12-6 6-12-12-12 12-6-6 12-12z',
};

function Picture({ path, className }: { readonly path: string; readonly className: string }): ReactNode {
  return (
    <svg className={className} viewBox="0 0 100 100" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export type IconName = keyof typeof ICON_PATHS;

export const Icon = ({ name }: { readonly name: IconName }): ReactNode => (
  <Picture path={ICON_PATHS[name]} className={`icon icon-${name}`} />
);

export const SuitPicture = ({ suit }: { readonly suit: Suit }): ReactNode => (
  <Picture path={SUIT_PATHS[suit]} className={`suit ${suit}`} />
);

/** It takes its width from the size of the font. With `isPicture`, it only repeats a card that is named elsewhere. */
export function CardFace({
  card,
  isPicture,
}: {
  readonly card: Card;
  readonly isPicture?: boolean;
}): ReactNode {
  return (
    <span className={`face ${suitOf(card)}`} role="img" aria-label={cardWords(card)} aria-hidden={isPicture}>
      <b className={rankOf(card) === '10' ? 'ten' : undefined}>{rankOf(card)}</b>
      <SuitPicture suit={suitOf(card)} />
      <SuitPicture suit={suitOf(card)} />
    </span>
  );
}

/** The stars that are won, and those still to win. More than three are shown as one star and a number. */
export function Stars({ won, all }: { readonly won: number; readonly all: number }): ReactNode {
  const isFew = all <= 3;
  return (
    <span className="stars" role="img" aria-label={`${won} of ${plural(all, 'star')}`}>
      {Array.from({ length: isFew ? all : 1 }, (_, index) => (
        <Picture key={index} path={ICON_PATHS.star} className={index < won ? 'icon won' : 'icon'} />
      ))}
      {!isFew && won}
    </span>
  );
}

const SEAT_COLOURS: Record<Look['colour'], string> = {
  blue: '#87d7ff',
  orange: '#ffaf5f',
  purple: '#d7afff',
  pink: '#ffafd7',
  green: '#afffaf',
  yellow: '#ffffaf',
  teal: '#afd7d7',
};

export const colourOf = ({ colour }: Look): CSSProperties =>
  ({ '--seat': SEAT_COLOURS[colour] }) as CSSProperties;

/** For the numbers that the style sheet works with. */
export const variables = (values: Record<string, string | number>): CSSProperties =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
