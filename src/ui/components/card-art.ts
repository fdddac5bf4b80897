import { type Card, type Rank, rankOf, type Suit, suitOf } from '../../engine/card.js';
import { PALETTE, type Paper } from '../../terminal/palette.js';
import { type Paint, type Style, solid } from '../../terminal/style.js';
import { cardLabel, SUIT_SYMBOLS } from '../../words/cards.js';
import { halfBlocks, pixelsOf, zoomed } from './banner.js';

export interface CardSize {
  readonly width: number;
  readonly height: number;
  /** Set where the suit is a picture: the size of one of its pixels, or 0 for the small picture. */
  readonly suitZoom?: number;
  /** The same for the rank. */
  readonly rankZoom?: number;
}

export const SMALL_CARD: CardSize = { width: 6, height: 4 };
const MEDIUM_CARD: CardSize = { width: 7, height: 5 };

// These are only for the solid look. The first needs no rows for a border.
const TINY_CARD: CardSize = { width: 5, height: 2 };
export const PICTURE_CARD: CardSize = { width: 7, height: 6, suitZoom: 0 };
export const LARGE_CARD: CardSize = { width: 9, height: 7, suitZoom: 1 };
const POSTER_CARDS: readonly CardSize[] = [
  { width: 18, height: 16, suitZoom: 2, rankZoom: 2 },
  { width: 16, height: 12, suitZoom: 2, rankZoom: 1 },
  { width: 11, height: 9, suitZoom: 1, rankZoom: 1 },
];

/** From the largest. */
export const cardSizes = (isSolid: boolean): CardSize[] =>
  isSolid ? [...POSTER_CARDS, LARGE_CARD, PICTURE_CARD, MEDIUM_CARD, SMALL_CARD, TINY_CARD] : [MEDIUM_CARD];

const SUIT_PIXELS: Record<Suit, string> = {
  S: '...#... ..###.. .#####. ####### ####### ...#... ..###..',
  H: '.##.##. ####### ####### ####### .#####. ..###.. ...#...',
  C: '..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..',
  D: '...#... ..###.. .#####. ####### .#####. ..###.. ...#...',
};

/** As they are drawn on a `PICTURE_CARD`. The club needs half columns to keep the three leaves of the large one. */
const SMALL_SUITS: Record<Suit, readonly string[]> = {
  S: ['  ▄█▄  ', ' █████ ', '  ▄█▄  '],
  H: [' ▄▄ ▄▄ ', ' █████ ', '  ▀█▀  '],
  C: ['  ███  ', '▐█▄█▄█▌', ' ▀ █ ▀ '],
  D: ['   ▄   ', ' ▄███▄ ', '  ▀█▀  '],
};

export const suitPixels = (suit: Suit): string[] => SUIT_PIXELS[suit].split(' ');

/** At most five wide. */
export const rankPixels = (rank: Rank): string[] =>
  rank === '10' ? pixelsOf('0').map((row) => `#.${row}`) : pixelsOf(rank);

/** Whole rows. The card's name stays in a corner as text, for anyone who cannot make the pictures out. */
function pictureFace(card: Card, { width, height, suitZoom = 0, rankZoom }: CardSize): string[] {
  const name = cardLabel(card);
  if (suitZoom === 0) return [` ${name}`.padEnd(width), ...SMALL_SUITS[suitOf(card)]];
  const suit = zoomed(suitPixels(suitOf(card)), suitZoom);
  const rank = rankZoom
    ? zoomed(
        rankPixels(rankOf(card)).map((row) => `.${row}`),
        rankZoom,
      )
    : [];
  const gap = Array<string>(2 * (height - 2) - rank.length - suit.length).fill('');
  const centred = suit.map((row) => '.'.repeat((width - row.length) / 2) + row);
  const [top, ...rest] = halfBlocks([...rank, ...gap, ...centred].map((row) => row.padEnd(width, '.')));
  if (!rankZoom) return [` ${name}`.padEnd(width), ...rest];
  return [width > LARGE_CARD.width ? `${top.slice(0, -name.length - 1)}${name} ` : top, ...rest];
}

/** The corners from top left to bottom right, then the two edges. */
const BORDERS = { single: '╭╮╰╯─│', double: '╔╗╚╝═║', dashed: '╭╮╰╯╌╎' };

function face(card: Card, { width, height }: CardSize, isOverlapped: boolean): string[] {
  const rank = rankOf(card);
  const suit = SUIT_SYMBOLS[suitOf(card)];
  const inner = width - 2;
  if (height <= SMALL_CARD.height)
    return [rank.padEnd(inner), isOverlapped ? suit.padEnd(inner) : suit.padStart(inner)];
  return [rank.padEnd(inner), `  ${suit}  `, rank.padStart(inner)];
}

interface Showing {
  readonly mark?: 'picked' | 'dim';
  /** Set for the card to match: the seat that has to. A solid card is then two columns wider, for its frame. */
  readonly matcher?: number;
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

/** Painted rows, with half a row of paper over and under them. The other halves belong to any frame. */
function slab(
  rows: string[],
  paper: number,
  size: CardSize,
  { visible = size.width, isFlying }: Showing,
  frame?: number,
): string[] {
  if (isFlying && size !== TINY_CARD) return [...rows, solid(' '.repeat(visible), paper, paper)];
  const edge = (half: string): string[] =>
    size === TINY_CARD ? [] : [solid(half.repeat(visible), paper, frame)];
  const post = frame ? solid(' ', frame, frame) : '';
  return [...edge('▄'), ...rows, ...edge('▀')].map((row) => post + row + post);
}

function solidCard(card: Card, size: CardSize, style: Style, looks: Showing): string[] {
  const { mark, visible = size.width, isShaded, matcher } = looks;
  const stock = mark === 'dim' ? 'grey' : 'white';
  const kind: Paper = mark === 'picked' ? 'lit' : isShaded && looks.visible ? `${stock}Shade` : stock;
  const [ink, paper] = style.cardColours(suitOf(card), kind);
  const whole =
    size.suitZoom === undefined
      ? face(card, size, visible < size.width).map((row) => ` ${row} `)
      : pictureFace(card, size);
  // With the middle hidden, the suit moves under the rank.
  const corner = [rankOf(card), SUIT_SYMBOLS[suitOf(card)]].map((text) => (visible < 3 ? text : ` ${text}`));
  const rows = visible < 5 ? whole.map((_, row) => corner[row] ?? '') : whole;
  const painted = rows.map((row) => solid(row.padEnd(visible).slice(0, visible), ink, paper));
  return slab(painted, paper, size, looks, matcher === undefined ? undefined : style.seatColours[matcher]);
}

export function cardArt(card: Card, size: CardSize, style: Style, looks: Showing = {}): string[] {
  if (style.isSolid) return solidCard(card, size, style, looks);
  const { mark, visible, matcher } = looks;
  const edge = mark
    ? { picked: style.accent, dim: style.faint }[mark]
    : (style.seats[matcher ?? -1] ?? style.plain);
  const border = matcher === undefined ? 'single' : 'double';
  return framed(
    face(card, size, visible !== undefined),
    style.suits[suitOf(card)],
    edge,
    border,
    size.width,
    visible,
  );
}

const filled = (glyph: string, size: CardSize, width = size.width - 2): string[] =>
  Array.from({ length: Math.max(2, size.height - 2) }, () => glyph.repeat(width));

export function backArt(size: CardSize, style: Style, looks: Showing = {}): string[] {
  const { visible } = looks;
  if (!style.isSolid)
    return framed(filled('░', size), style.accent, style.plain, 'single', size.width, visible);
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
