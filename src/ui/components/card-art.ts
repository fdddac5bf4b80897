import { type Card, type Rank, rankOf, type Suit, suitOf } from '../../engine/card.js';
import { PALETTE, type Paper } from '../../terminal/palette.js';
import { type Paint, type Style, solid } from '../../terminal/style.js';
import { SUIT_SYMBOLS } from '../../viewer/wording/cards.js';
import { halfBlocks, pixelsOf } from './banner.js';

export interface CardSize {
  readonly width: number;
  readonly height: number;
  /** Set for a poster: the size of a pixel of its pictures. */
  readonly zoom?: number;
}

/** Only in the solid look, which needs no rows for a border. */
export const TINY_CARD: CardSize = { width: 5, height: 2 };
export const SMALL_CARD: CardSize = { width: 6, height: 4 };
export const MEDIUM_CARD: CardSize = { width: 7, height: 5 };
export const LARGE_CARD: CardSize = { width: 11, height: 7 };
const HUGE_CARD: CardSize = { width: 13, height: 9 };

/** For a table that is read from across a room. The first is all that seven seats have room for. */
export const POSTER_CARDS: readonly CardSize[] = [
  { width: 9, height: 8, zoom: 1 },
  { width: 11, height: 8, zoom: 1 },
  { width: 18, height: 16, zoom: 2 },
];

const SUIT_PIXELS: Record<Suit, string> = {
  S: '...#... ..###.. .#####. ####### ####### ...#... ..###..',
  H: '.##.##. ####### ####### ####### .#####. ..###.. ...#...',
  C: '..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..',
  D: '...#... ..###.. .#####. ####### .#####. ..###.. ...#...',
};

export const suitPixels = (suit: Suit): string[] => SUIT_PIXELS[suit].split(' ');

/** Its rank and its suit as large pictures. */
function posterFace(card: Card, { width, zoom = 1 }: CardSize): string[] {
  const across = width / zoom;
  const placed = (pixels: string[], left: number): string[] =>
    pixels.map((row) => ('.'.repeat(left) + row).padEnd(across, '.'));
  const pixels = placed(
    [
      '',
      ...placed(pixelsOf(rankOf(card)), 1),
      '',
      '',
      ...placed(suitPixels(suitOf(card)), (across - 7) / 2),
      '',
    ],
    0,
  );
  return halfBlocks(
    pixels.flatMap((row) => Array(zoom).fill(row.replace(/./g, (pixel) => pixel.repeat(zoom)))),
  );
}

/** From the largest. */
export const cardSizes = (isSolid: boolean): CardSize[] =>
  isSolid ? [HUGE_CARD, LARGE_CARD, MEDIUM_CARD, SMALL_CARD, TINY_CARD] : [LARGE_CARD, MEDIUM_CARD];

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

const COURTS = { J: [' _/', 'o.o', '/ \\'], Q: ['.o.', '^.^', '/ \\'], K: ['WWW', 'o_o', '/#\\'] };

function face(card: Card, { width, height }: CardSize, isOverlapped: boolean): string[] {
  const rank = rankOf(card);
  const suit = SUIT_SYMBOLS[suitOf(card)];
  const inner = width - 2;
  if (height <= SMALL_CARD.height)
    return [rank.padEnd(inner), isOverlapped ? suit.padEnd(inner) : suit.padStart(inner)];
  if (height === MEDIUM_CARD.height) return [rank.padEnd(inner), `  ${suit}  `, rank.padStart(inner)];

  const pips = PIPS[rank];
  const middle = pips
    ? [...pips].map((count) => ['   ', ` ${suit} `, `${suit} ${suit}`][Number(count)])
    : ['   ', ...COURTS[rank as keyof typeof COURTS], ` ${suit} `];
  if (height === HUGE_CARD.height) {
    const spread = middle.map((row) => (pips ? [...row].join(' ') : ` ${row} `));
    const [top, bottom] = [isOverlapped || !pips ? `${rank}${suit}` : rank, pips ? rank : `${suit}${rank}`];
    return [top.padEnd(inner), ...spread.map((row) => `   ${row}   `), bottom.padStart(inner)];
  }
  // A corner suit would be counted as a pip, so it shows only where the pips are hidden.
  const left = [rank, isOverlapped || !pips ? suit : '', '', '', ''];
  return middle.map((row, index) => left[index].padEnd(3) + row + left[4 - index].padStart(3));
}

interface Looks {
  readonly mark?: 'picked' | 'winning' | 'dim';
  /** How many columns show, from the left. */
  readonly visible?: number;
  readonly isShaded?: boolean;
  /** A moving card has no half rows, since what is behind them keeps changing. */
  readonly isFlying?: boolean;
}

function framed(
  rows: readonly string[],
  ink: Paint,
  edge: Paint,
  border: keyof typeof BORDERS,
  width: number,
  visible = width,
): string[] {
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = BORDERS[border];
  const bar = (from: string, to: string): string =>
    edge((from + across.repeat(width - 2) + to).slice(0, visible));
  return [
    bar(topLeft, topRight),
    ...rows.map((row) => edge(down) + ink(row.slice(0, visible - 1)) + (visible < width ? '' : edge(down))),
    bar(bottomLeft, bottomRight),
  ];
}

/** Painted rows, with half a row of paper over and under them. */
function slab(
  rows: string[],
  paper: number,
  size: CardSize,
  { visible = size.width, isFlying }: Looks,
): string[] {
  if (size === TINY_CARD) return rows;
  if (isFlying) return [...rows, solid(' '.repeat(visible), paper, paper)];
  return [solid('▄'.repeat(visible), paper), ...rows, solid('▀'.repeat(visible), paper)];
}

function solidCard(card: Card, size: CardSize, style: Style, looks: Looks): string[] {
  const { mark, visible, isShaded } = looks;
  const stock = mark === 'dim' ? 'grey' : 'white';
  const kind: Paper = mark && mark !== 'dim' ? 'lit' : isShaded && visible ? `${stock}Shade` : stock;
  const [ink, paper] = style.cardColours(suitOf(card), kind);
  if (size.zoom) return posterFace(card, size).map((row) => solid(row, ink, paper));
  const whole = face(card, size, visible !== undefined);
  // With the middle hidden, the suit moves under the rank.
  const rows =
    visible && visible < 5
      ? whole.map((_, row) => [rankOf(card), SUIT_SYMBOLS[suitOf(card)]][row] ?? '')
      : whole;
  const paint = (row: string): string => {
    if (!visible) return solid(` ${row} `, ink, paper);
    if (visible < 3) return solid(row.padEnd(visible), ink, paper);
    return solid(` ${row}`.padEnd(visible).slice(0, visible), ink, paper);
  };
  return slab(rows.map(paint), paper, size, looks);
}

export function cardArt(card: Card, size: CardSize, style: Style, looks: Looks = {}): string[] {
  if (style.isSolid) return solidCard(card, size, style, looks);
  const { mark, visible } = looks;
  const edge = mark ? { picked: style.accent, winning: style.good, dim: style.faint }[mark] : style.plain;
  return framed(
    face(card, size, visible !== undefined),
    style.suits[suitOf(card)],
    edge,
    mark === 'winning' ? 'double' : 'single',
    size.width,
    visible,
  );
}

const filled = (glyph: string, size: CardSize, width = size.width - 2): string[] =>
  Array.from({ length: Math.max(2, size.height - 2) }, () => glyph.repeat(width));

export function backArt(size: CardSize, style: Style, looks: Looks = {}): string[] {
  const { visible } = looks;
  if (!style.isSolid)
    return framed(filled('░', size), style.seats[0], style.plain, 'single', size.width, visible);
  const { white, back, backPattern } = PALETTE;
  const paint = (row: string): string =>
    solid('▌', white, back) + solid(row, backPattern, back) + (visible ? '' : solid('▌', back, white));
  return slab(filled('░', size, visible ? visible - 1 : size.width - 2).map(paint), white, size, looks);
}

export function emptyArt(size: CardSize, style: Style, isAwaited: boolean): string[] {
  if (!style.isSolid)
    return framed(
      filled(' ', size),
      style.plain,
      isAwaited ? style.accent : style.faint,
      'dashed',
      size.width,
    );
  const { slot, felt } = PALETTE;
  if (size === TINY_CARD && !isAwaited) return filled(' ', size);
  const paint = (row: string): string =>
    isAwaited ? solid(` ${row} `, slot, slot) : solid('▌', slot) + row + solid('▌', felt, slot);
  return slab(filled(' ', size).map(paint), slot, size, {});
}
