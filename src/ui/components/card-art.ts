import { type Card, type Rank, rankOf, suitOf } from '../../engine/card.js';
import { SUIT_SYMBOLS } from '../../wording/cards.js';
import type { Paint, Style } from '../../wording/style.js';

export interface CardSize {
  readonly width: number;
  readonly height: number;
}

export const SMALL_CARD: CardSize = { width: 6, height: 4 };
export const MEDIUM_CARD: CardSize = { width: 7, height: 5 };
export const LARGE_CARD: CardSize = { width: 11, height: 7 };

/** The corners from top left to bottom right, then the two edges. */
const BORDERS = { single: '╭╮╰╯─│', double: '╔╗╚╝═║', dashed: '╭╮╰╯╌╎' };

/** The pips of a large card, row by row: 1 is one in the middle, and 2 is a pair. */
const PIPS: Partial<Record<Rank, string>> = {
  A: '00100',
  2: '01010',
  3: '10101',
  4: '02020',
  5: '02120',
  6: '20202',
  7: '21202',
  8: '21212',
  9: '22122',
  10: '22222',
};

function face(card: Card, { width, height }: CardSize, isOverlapped: boolean): string[] {
  const rank = rankOf(card);
  const suit = SUIT_SYMBOLS[suitOf(card)];
  const inner = width - 2;
  if (height === SMALL_CARD.height)
    return [rank.padEnd(inner), isOverlapped ? suit.padEnd(inner) : suit.padStart(inner)];
  if (height === MEDIUM_CARD.height) return [rank.padEnd(inner), `  ${suit}  `, rank.padStart(inner)];

  const pips = PIPS[rank];
  const middle = pips
    ? [...pips].map((count) => ['   ', ` ${suit} `, `${suit} ${suit}`][Number(count)])
    : ['   ', '╭─╮', `│${rank}│`, '╰─╯', '   '];
  // A corner suit would be counted as a pip, so it shows only where the pips are hidden.
  const left = [rank, isOverlapped || !pips ? suit : '', '', '', ''];
  return middle.map((row, index) => left[index].padEnd(3) + row + left[4 - index].padStart(3));
}

interface Looks {
  readonly border?: keyof typeof BORDERS;
  readonly edge?: Paint;
  /** How many columns show, from the left. */
  readonly visible?: number;
}

function framed(rows: readonly string[], ink: Paint, { width }: CardSize, looks: Looks): string[] {
  const { border = 'single', edge = String, visible = width } = looks;
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = BORDERS[border];
  const bar = (from: string, to: string): string =>
    edge((from + across.repeat(width - 2) + to).slice(0, visible));
  return [
    bar(topLeft, topRight),
    ...rows.map((row) => edge(down) + ink(row.slice(0, visible - 1)) + (visible < width ? '' : edge(down))),
    bar(bottomLeft, bottomRight),
  ];
}

export const cardArt = (card: Card, size: CardSize, style: Style, looks: Looks = {}): string[] =>
  framed(face(card, size, looks.visible !== undefined), style.suits[suitOf(card)], size, looks);

const filled = (glyph: string, { width, height }: CardSize): string[] =>
  Array.from({ length: height - 2 }, () => glyph.repeat(width - 2));

export const backArt = (size: CardSize, style: Style, visible?: number): string[] =>
  framed(filled('░', size), style.seats[0], size, { visible });

export const emptyArt = (size: CardSize, edge: Paint): string[] =>
  framed(filled(' ', size), edge, size, { border: 'dashed', edge });
