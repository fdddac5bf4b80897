import type { Layout } from '../layout.js';
import { BANNER_ROWS } from './banner.js';
import { type CardSize, cardSizes, LARGE_CARD, PICTURE_CARD } from './card-art.js';
import { TAG_TRIM } from './felt.js';

export const BAND_ROWS = 5;
const WIDEST_SEAT = 24;
const FEWEST_TEXT_ROWS = 3;
const FEWEST_HAND_ROWS = 4;

/** Seats side by side, each over its card. */
export interface SeatGrid {
  readonly size: CardSize;
  readonly stockSize: CardSize;
  readonly seatWidth: number;
  readonly stockWidth: number;
  /** Whether a face and a name share a line. */
  readonly hasTags: boolean;
  /** With the hands face up, their backs are not drawn. */
  readonly omitsBacks: boolean;
  /** For reading from across a room: the counts are large, and the small print is left off. */
  readonly isBig?: boolean;
  readonly rows: number;
}

export interface Plan {
  /** Without these, seats are lines of text. */
  readonly columns: SeatGrid | undefined;
  readonly textRows: number;
  /** For the others' hands, where people play with them face up. */
  readonly openRows: number;
  readonly handRows: number;
}

export interface Needs {
  readonly seatCount: number;
  readonly nameWidth: number;
  readonly isSolid: boolean;
  readonly hasOdds?: boolean;
  /** Which hands are face up, on a line each: all of them in the hand's place, or the others over the hand. */
  readonly faceUp?: 'all' | 'others';
}

function columnsFor(
  size: CardSize,
  width: number,
  { seatCount, nameWidth, isSolid, faceUp, hasOdds }: Needs,
): SeatGrid | undefined {
  const stockSize = !size.suitZoom ? size : size.suitZoom > 1 ? LARGE_CARD : PICTURE_CARD;
  const narrowest = Math.max(isSolid ? 9 : 10, size.width + 1);
  const widthWith = (stockMargin: number): number =>
    Math.floor((width - stockSize.width - stockMargin) / seatCount);
  if (widthWith(1) < narrowest) return undefined;
  const seatWidth = Math.max(narrowest, Math.min(WIDEST_SEAT, widthWith(4)));
  const hasTags = nameWidth + TAG_TRIM < seatWidth;
  const omitsBacks = isSolid && faceUp === 'others';
  const rows = (hasOdds ? 6 : 5) - Number(hasTags) - Number(omitsBacks) + size.height;
  const stockWidth = Math.min(stockSize.width + 5, width - seatWidth * seatCount);
  return { size, stockSize, seatWidth, stockWidth, hasTags, omitsBacks, rows };
}

/** For a table with no hand on it, over a line and a band: large counts, and the largest cards that then fit, if any do. */
export function planBigTable({ width, height }: Layout, needs: Needs): SeatGrid | undefined {
  for (const size of cardSizes(true).filter(({ suitZoom }) => suitZoom !== undefined)) {
    const grid = columnsFor(size, width, needs);
    const rows = grid ? grid.rows - 1 + BANNER_ROWS : Infinity;
    if (grid && rows + 1 + BAND_ROWS <= height) return { ...grid, rows, isBig: true };
  }
  return undefined;
}

/** Shares out the window. It depends on the table alone, so nothing jumps about during play. */
export function planTable({ width, height }: Layout, needs: Needs): Plan {
  const { seatCount, isSolid, faceUp } = needs;
  const others = faceUp === 'others' ? seatCount - 1 : 0;
  const sizes = cardSizes(isSolid);
  // A hand needs two rows more than its cards, for them to stand higher and lower.
  const handRowChoices = [
    ...(isSolid ? sizes.slice(0, -1).map((size) => size.height + 2) : [6]),
    FEWEST_HAND_ROWS,
  ];
  /** Cards on the table are at most one size larger than those in the hand can be. */
  const handRowsFor = (size: CardSize): number => {
    const place = sizes.indexOf(size) + Number(isSolid && size !== PICTURE_CARD);
    const forCards = handRowChoices[Math.min(place, handRowChoices.length - 1)];
    return faceUp === 'all' && (isSolid || needs.hasOdds) ? Math.max(seatCount, FEWEST_HAND_ROWS) : forCards;
  };
  const columns = sizes
    .map((size) => columnsFor(size, width, needs))
    .find((each) => each && each.rows + FEWEST_TEXT_ROWS + others + handRowsFor(each.size) <= height);
  const seatRows = columns?.rows ?? seatCount;
  const openRows = columns ? others : 0;
  const left = height - seatRows - openRows - FEWEST_TEXT_ROWS;
  const wanted =
    faceUp === 'all' ? Math.max(seatCount, 6) : (handRowChoices.find((rows) => rows <= left) ?? left);
  const handRows = Math.min(left, wanted);
  return { columns, openRows, handRows, textRows: Math.min(4, left + FEWEST_TEXT_ROWS - handRows) };
}
