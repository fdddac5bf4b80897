/* How a window is shared out between the seats, the words and the hand. It depends on the table alone, so nothing jumps about during play. */

import {
  type CardSize,
  LARGE_CARD,
  MEDIUM_CARD,
  PICTURE_CARD,
  POSTER_CARD,
  SHORT_CARD,
  SMALL_CARD,
  TINY_CARD,
} from '../art/cards.js';
import { LARGE_PORTRAIT, type Portrait, SMALL_PORTRAIT } from '../art/characters.js';
import { rowsForFan } from '../art/fan.js';
import { BANNER_ROWS } from '../art/letters.js';
import type { Layout } from '../layout.js';
import { TAG_TRIM } from './felt.js';

export const BAND_ROWS = 5;
const WIDEST_SEAT = 24;
const WIDEST_SEAT_WITH_PICTURES = 40;
const MOST_TEXT_ROWS = 4;
const FEWEST_HAND_ROWS = 4;
/** Hardly a hand grows larger, so a fan needs no more rows than this takes. */
const LARGEST_HAND = 30;
const NOTE_AND_SCORE = 'medium · 100 points'.length;
/** A hand needs two rows more than its cards, for them to stand higher and lower. */
const handRowsFor = ({ height }: CardSize): number => height + 2;

/** How each seat is drawn. */
interface Dressing {
  /** Without one, a seat has a face of letters. */
  readonly portrait?: Portrait;
  readonly size: CardSize;
  /** Whether the character stands beside its card, and not over it. */
  readonly isBeside?: boolean;
  /** The smallest cards in the hand that go with it. */
  readonly hand: CardSize;
}

const bothWays = (portrait: Portrait, size: CardSize, hand: CardSize): Dressing[] =>
  [false, true].map((isBeside) => ({ portrait, size, hand, isBeside }));

/** From the grandest. */
const SOLID_DRESSINGS: readonly Dressing[] = [
  ...bothWays(LARGE_PORTRAIT, POSTER_CARD, PICTURE_CARD),
  ...bothWays(LARGE_PORTRAIT, LARGE_CARD, PICTURE_CARD),
  ...bothWays(LARGE_PORTRAIT, PICTURE_CARD, PICTURE_CARD),
  { portrait: SMALL_PORTRAIT, size: LARGE_CARD, hand: PICTURE_CARD },
  ...bothWays(SMALL_PORTRAIT, PICTURE_CARD, PICTURE_CARD).reverse(),
  { portrait: SMALL_PORTRAIT, size: SHORT_CARD, hand: PICTURE_CARD },
  { portrait: SMALL_PORTRAIT, size: PICTURE_CARD, hand: SHORT_CARD, isBeside: true },
  { portrait: SMALL_PORTRAIT, size: MEDIUM_CARD, hand: SHORT_CARD, isBeside: true },
  { portrait: SMALL_PORTRAIT, size: SHORT_CARD, hand: SHORT_CARD },
  { size: PICTURE_CARD, hand: PICTURE_CARD },
  { size: SHORT_CARD, hand: SHORT_CARD },
  { size: TINY_CARD, hand: TINY_CARD },
];
const OUTLINE_DRESSINGS: readonly Dressing[] = [
  { size: MEDIUM_CARD, hand: SMALL_CARD },
  { size: SMALL_CARD, hand: SMALL_CARD },
];

/** Seats side by side, each with its card. */
export interface SeatGrid extends Dressing {
  readonly seatWidth: number;
  /** Without one, the stock is only a line under the seats. */
  readonly stockSize?: CardSize;
  readonly stockWidth: number;
  /** Whether a face of letters and a name share a line. */
  readonly hasTags: boolean;
  /** Whether there is a row over the cards, for the top of a frame. */
  readonly hasHeadroom?: boolean;
  /** Whether a level or a head start has a row of its own, since it would not fit beside the score. */
  readonly hasNoteRow?: boolean;
  /** For reading from across a room: the counts are large, and the small print is left off. */
  readonly isBig?: boolean;
  /** Whether the hands are face up, so that their backs are not drawn. */
  readonly isOpen: boolean;
  /** The rows under each seat for its open hand, or 0 where hands are lines of text. */
  readonly fanRows: number;
  readonly rows: number;
}

export interface Plan {
  /** Without these, seats are lines of text. */
  readonly columns: SeatGrid | undefined;
  readonly textRows: number;
  /** For open hands as lines of text, over a player's own hand. */
  readonly openRows: number;
  readonly handRows: number;
}

export interface Needs {
  readonly seatCount: number;
  readonly nameWidth: number;
  readonly isSolid: boolean;
  readonly hasOdds?: boolean;
  /** Whether any seat has a level or a head start. */
  readonly hasNotes?: boolean;
  /** Whether every hand is face up. */
  readonly isOpen?: boolean;
  readonly dealt?: number;
  /** Whether someone's own hand lies under the table, or a band in its place. */
  readonly hasHand?: boolean;
  /** What pictures take, where they stand in for the sentences. */
  readonly bandRows?: number;
}

function gridFor(dressing: Dressing, width: number, needs: Needs, isBig = false): SeatGrid | undefined {
  const { portrait, size, isBeside } = dressing;
  const { seatCount, nameWidth, isSolid, hasOdds, isOpen = false } = needs;
  const face = portrait?.width ?? 0;
  const narrowest = isBeside ? face + size.width + 2 : Math.max(isSolid ? 9 : 10, size.width + 1, face + 1);
  if (narrowest * seatCount > width) return undefined;
  const pile = size.suit ? PICTURE_CARD : size;
  const spare = width - narrowest * seatCount;
  const stockSize = spare >= Math.max(pile.width + 1, 'stock 52'.length + 1) ? pile : undefined;
  const stockWidth = stockSize ? Math.min(spare, pile.width + 4) : 0;
  // An open hand from a large deal gets the room for one line of cards.
  const widest = Math.max(
    portrait || isOpen ? WIDEST_SEAT_WITH_PICTURES : WIDEST_SEAT,
    isOpen ? 3 * (needs.dealt ?? 0) : 0,
  );
  const seatWidth = Math.min(widest, Math.floor((width - stockWidth) / seatCount));
  const hasTags = nameWidth + TAG_TRIM < seatWidth;
  // The name, the score, and then the backs or the large count.
  const whoRows = (portrait?.rows ?? Number(!hasTags)) + 2 + (isBig ? BANNER_ROWS : Number(!isOpen));
  const cardRows = size.height + 1;
  const rows =
    (isBeside ? Math.max(whoRows, cardRows) : whoRows + cardRows) +
    Number(Boolean(hasOdds)) +
    Number(!stockSize);
  return { ...dressing, seatWidth, stockSize, stockWidth, hasTags, isBig, isOpen, fanRows: 0, rows };
}

const withHeadroom = (grid: SeatGrid, spare: number): SeatGrid =>
  spare > 0 && grid.portrait ? { ...grid, hasHeadroom: true, rows: grid.rows + 1 } : grid;

/** For a table with no hand on it, over a line and a band: large counts, and the largest cards that then fit, if any do. */
export function planBigTable({ width, height }: Layout, needs: Needs): SeatGrid | undefined {
  const space = height - 1 - BAND_ROWS;
  const grid = SOLID_DRESSINGS.filter(({ size }) => size.suit)
    .map((dressing) => gridFor(dressing, width, needs, true))
    .find((each) => each && each.rows <= space);
  return grid && withHeadroom(grid, space - grid.rows);
}

/** The columns that a seat has for its character, its name and its score. */
export const whoWidthOf = ({ isBeside, seatWidth, size, portrait }: SeatGrid): number =>
  isBeside ? Math.min(seatWidth - size.width - 2, (portrait?.width ?? 0) + 6) : seatWidth - 1;

/** Neighbouring hands must not look like one. */
export const fanWidthIn = ({ seatWidth }: SeatGrid): number => seatWidth - (seatWidth > 20 ? 3 : 1);

/** What an open hand needs to be real cards, with two more than were dealt. */
const fanRowsFor = (grid: SeatGrid, { isSolid, dealt = 0 }: Needs): number =>
  rowsForFan(dealt + 2, fanWidthIn(grid), isSolid);

/** Tries each dressing in turn. With `hasFans`, open hands are cards under their seats, and otherwise lines of text. */
function planColumns({ width, height, isCramped }: Layout, needs: Needs, hasFans: boolean): Plan | undefined {
  const { seatCount, isSolid, isOpen, hasHand, bandRows } = needs;
  // A hint or a puzzle's question takes two lines, unless the window is narrow.
  const fewestText = bandRows ?? (hasFans && hasHand && !isCramped ? 2 : 3);
  const openRows = isOpen && hasHand && !hasFans ? seatCount - 1 : 0;
  for (const dressing of isSolid ? SOLID_DRESSINGS : OUTLINE_DRESSINGS) {
    const grid = gridFor(dressing, width, needs);
    if (!grid) continue;
    const fewestFan = hasFans ? fanRowsFor(grid, needs) : 0;
    const fewestHand = hasHand
      ? handRowsFor(dressing.hand)
      : hasFans
        ? 0
        : Math.max(seatCount, FEWEST_HAND_ROWS);
    let spare = height - grid.rows - fewestFan - openRows - fewestText - fewestHand;
    if (spare < 0) continue;
    const take = (most: number): number => {
      const rows = Math.max(0, Math.min(most, spare));
      spare -= rows;
      return rows;
    };
    const grander = (hasHand && isSolid ? [POSTER_CARD, LARGE_CARD, PICTURE_CARD] : [])
      .filter((card) => card.height <= Math.max(dressing.size.height, PICTURE_CARD.height))
      .map((card) => handRowsFor(card) - fewestHand);
    const handRows = fewestHand + take(grander.find((more) => more + (more > 3 ? 2 : 0) <= spare) ?? 0);
    const textRows = fewestText + take(3 - fewestText);
    const hasNoteRow = needs.hasNotes && whoWidthOf(grid) < NOTE_AND_SCORE && take(1) > 0;
    const columns = { ...withHeadroom(grid, grid.portrait ? take(1) : 0), hasNoteRow };
    const fanRows = hasFans
      ? fewestFan +
        take(Math.min(spare - 1, rowsForFan(LARGEST_HAND, fanWidthIn(grid), isSolid) + 2 - fewestFan))
      : 0;
    return {
      columns: { ...columns, fanRows },
      openRows,
      handRows,
      textRows: textRows + take((bandRows ?? MOST_TEXT_ROWS) - textRows),
    };
  }
  return undefined;
}

export function planTable(layout: Layout, needs: Needs): Plan {
  const plan = (needs.isOpen && planColumns(layout, needs, true)) || planColumns(layout, needs, false);
  if (plan) return plan;
  const { seatCount, hasHand, bandRows = 3 } = needs;
  const left = layout.height - seatCount - bandRows;
  const wanted = hasHand ? handRowsFor(needs.isSolid ? PICTURE_CARD : SMALL_CARD) : Math.max(seatCount, 6);
  const handRows = Math.max(FEWEST_HAND_ROWS, Math.min(left, wanted));
  return {
    columns: undefined,
    openRows: 0,
    handRows,
    textRows: Math.min(Math.max(bandRows, MOST_TEXT_ROWS), left + bandRows - handRows),
  };
}
