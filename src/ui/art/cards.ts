/* The pack: each card face up, its back, and the place where one will go. */
import { type Card, rankOf, suitOf } from '../../engine/card.js';
import { remembered } from '../../engine/lists.js';
import { PALETTE } from '../../terminal/palette.js';
import { type Paint, type Style, solid } from '../../terminal/style.js';
import { centre } from '../../terminal/width.js';
import { cardLabel, SUIT_SYMBOLS } from '../../words/cards.js';
import { BANNER_ROWS, lettersOf } from './letters.js';
import { filled, laidOn, type Pixels, paint } from './paint.js';
import { LARGE_SUITS, SMALL_SUITS } from './suits.js';

export interface CardSize {
  readonly width: number;
  readonly height: number;
  /** Set where the suit is a picture: the pictures, and the pixel at their corner. */
  readonly suit?: readonly [pictures: Record<string, Pixels>, left: number, top: number];
  readonly hasLargeRank?: boolean;
}

export const POSTER_CARD: CardSize = {
  width: 17,
  height: 13,
  suit: [LARGE_SUITS, 3, 12],
  hasLargeRank: true,
};
export const LARGE_CARD: CardSize = { width: 13, height: 11, suit: [SMALL_SUITS, 3, 13], hasLargeRank: true };
export const PICTURE_CARD: CardSize = { width: 9, height: 6, suit: [SMALL_SUITS, 1, 3] };
export const MEDIUM_CARD: CardSize = { width: 7, height: 5 };
export const SMALL_CARD: CardSize = { width: 6, height: 4 };
/** These have no rows for an outline, and so are only for the solid look. */
export const SHORT_CARD: CardSize = { width: 5, height: 3 };
export const TINY_CARD: CardSize = { width: 5, height: 2 };

interface Showing {
  readonly mark?: 'picked' | 'dim';
  /** Set for the card to match: the seat that has to. An outline is then doubled, in that seat's colour. */
  readonly matcher?: number;
  /** How many columns show, from the left. */
  readonly visible?: number;
  readonly isShaded?: boolean;
  /** Whether its rank stands at its very edge, as its neighbours' do. */
  readonly isTight?: boolean;
}

/** The rank over the suit, as it shows in a fan. A whole card has room for its name. */
function writtenFace(card: Card, width: number, height: number, isTight = false): string[] {
  const isWhole = width >= SHORT_CARD.width;
  const [rank, suit] = [rankOf(card), SUIT_SYMBOLS[suitOf(card)]];
  const margin = isTight && !isWhole ? '' : ' ';
  const rows = isWhole ? [cardLabel(card)] : [rank, suit];
  const lines = Array.from({ length: height }, (_, row) => margin + (rows[row] ?? ''));
  return isWhole && height > 2 ? lines.with(height >> 1, centre(suit, width)) : lines;
}

/** The card's name stays in a corner as text, for anyone who cannot make the pictures out. */
function picturedFace(card: Card, size: CardSize, ink: number, paper: number): string[] {
  const { width, height, suit: [suits, left, top] = [SMALL_SUITS, 0, 0], hasLargeRank } = size;
  const inks = { '#': ink, p: paper };
  const withSuit = laidOn(filled(width, 2 * height, 'p'), suits[suitOf(card)], left, top);
  const name = cardLabel(card);
  if (!hasLargeRank) return [solid(` ${name}`.padEnd(width), ink, paper), ...paint(withSuit.slice(2), inks)];
  const pixels = laidOn(withSuit, lettersOf(rankOf(card)), 1, 1);
  const [foot] = paint(
    pixels.slice(-2).map((row) => row.slice(0, -name.length - 1)),
    inks,
  );
  return [...paint(pixels.slice(0, -2), inks), foot + solid(`${name} `, ink, paper)];
}

const painted = new Map<string, string[]>();
const MOST_KEPT = 1000;

function solidCard(
  card: Card,
  size: CardSize,
  style: Style,
  { mark, visible = size.width, isShaded, isTight }: Showing,
): string[] {
  const stock = mark === 'dim' ? 'grey' : 'white';
  const [ink, paper] = style.cardColours(
    suitOf(card),
    mark === 'picked' ? 'lit' : isShaded ? `${stock}Shade` : stock,
  );
  const key = [card, size.width, size.height, visible, isTight, ink, paper].join();
  const face = (): string[] =>
    size.suit && visible === size.width
      ? picturedFace(card, size, ink, paper)
      : writtenFace(card, visible, size.height, isTight).map((row) => solid(row.padEnd(visible), ink, paper));
  return remembered(painted, key, face, MOST_KEPT);
}

/** The corners from top left to bottom right, then the two edges. */
const BORDERS = { single: '╭╮╰╯─│', double: '╔╗╚╝═║', dashed: '╭╮╰╯╌╎' };

function outlined(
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

function outlinedFace(card: Card, { width, height }: CardSize, isOverlapped: boolean): string[] {
  const [rank, suit, inner] = [rankOf(card), SUIT_SYMBOLS[suitOf(card)], width - 2];
  if (height <= SMALL_CARD.height)
    return [rank.padEnd(inner), isOverlapped ? suit.padEnd(inner) : suit.padStart(inner)];
  return [rank.padEnd(inner), centre(suit, inner), rank.padStart(inner)];
}

export function cardArt(card: Card, size: CardSize, style: Style, showing: Showing = {}): string[] {
  if (style.isSolid) return solidCard(card, size, style, showing);
  const { mark, visible, matcher } = showing;
  const edge = mark
    ? { picked: style.accent, dim: style.faint }[mark]
    : (style.seats[matcher ?? -1] ?? style.plain);
  const face = outlinedFace(card, size, visible !== undefined);
  return outlined(
    face,
    style.suits[suitOf(card)],
    edge,
    matcher === undefined ? 'single' : 'double',
    size.width,
    visible,
  );
}

/** The two sides of a frame, where there is one. */
export function withPosts(art: readonly string[], colour: number | undefined): string[] {
  const post = colour === undefined ? '' : solid(' ', colour, colour);
  return art.map((row) => post + row + post);
}

/** A card's shape, with an edge of `e` round whatever `inside` gives for each pixel. */
const edged = ({ width, height }: CardSize, inside: (x: number, y: number) => string): Pixels =>
  laidOn(
    filled(width, 2 * height, 'e'),
    filled(width - 2, 2 * height - 2, '?').map((row, y) => row.replace(/./g, (_, x: number) => inside(x, y))),
    1,
    1,
  );

const insideOf = ({ width, height }: CardSize, glyph: string): Pixels => filled(width - 2, height - 2, glyph);

export function backArt(size: CardSize, style: Style): string[] {
  if (!style.isSolid) return outlined(insideOf(size, '░'), style.accent, style.plain, 'single', size.width);
  const lattice = (x: number, y: number): string =>
    (x + y) % 2 === 0 && y % 2 === 1 && x % 2 === 1 ? 'p' : 'b';
  return remembered(painted, `back ${size.width} ${size.height}`, () =>
    paint(edged(size, lattice), { e: PALETTE.white, b: PALETTE.back, p: PALETTE.backPattern }),
  );
}

export function emptyArt(size: CardSize, style: Style, isAwaited: boolean): string[] {
  if (!style.isSolid)
    return outlined(
      insideOf(size, ' '),
      style.plain,
      isAwaited ? style.accent : style.faint,
      'dashed',
      size.width,
    );
  return remembered(painted, `slot ${size.width} ${size.height} ${isAwaited}`, () =>
    paint(
      edged(size, () => (isAwaited ? 'e' : 'f')),
      { e: PALETTE.slot, f: PALETTE.felt },
    ),
  );
}

/** A suit by itself, on a scrap of card. */
export const onPaper = (pixels: Pixels, ink: number): string[] =>
  paint(
    laidOn(filled(pixels[0].length + 2, 2 * BANNER_ROWS, 'p'), pixels, 1, BANNER_ROWS - pixels.length / 2),
    { '#': ink, p: PALETTE.white },
  );
