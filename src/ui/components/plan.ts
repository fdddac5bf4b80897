import type { Layout } from '../layout.js';
import { type CardSize, cardSizes, LARGE_CARD, MEDIUM_CARD, TINY_CARD } from './card-art.js';
import { RAIL, TAG_TRIM } from './felt.js';

export const SIDEBAR_WIDTH = 34;
const WIDEST_SEAT = 20;
const FEWEST_TEXT_ROWS = 3;
const FEWEST_HAND_ROWS = 4;

/** Seats side by side, each over its card. */
export interface SeatGrid {
  readonly size: CardSize;
  readonly seatWidth: number;
  readonly stockWidth: number;
  /** Whether a face and a name share a line. */
  readonly hasTags: boolean;
  /** With the hands face up, their backs are not drawn. */
  readonly isOpen: boolean;
  readonly hasRail: boolean;
  readonly rows: number;
}

export interface Plan {
  /** Less than the layout's where there is a sidebar. */
  readonly width: number;
  /** Without these, seats are lines of text. */
  readonly columns: SeatGrid | undefined;
  readonly hasRail: boolean;
  readonly seatRows: number;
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
  /** `all` has a line for every seat in the hand's place. `others` has one for the rest, over a hand. */
  readonly lines?: 'all' | 'others';
}

function columnsFor(
  size: CardSize,
  whole: number,
  { seatCount, nameWidth, isSolid, lines, hasOdds }: Needs,
): SeatGrid | undefined {
  const hasRail = isSolid && size !== TINY_CARD;
  const width = whole - (hasRail ? RAIL : 0);
  const narrowest = Math.max(isSolid ? 9 : 10, size.width + 1);
  const widthWith = (stockMargin: number): number =>
    Math.floor((width - size.width - stockMargin) / seatCount);
  if (widthWith(1) < narrowest) return undefined;
  const seatWidth = Math.max(narrowest, Math.min(WIDEST_SEAT, widthWith(4)));
  const hasTags = isSolid && nameWidth + TAG_TRIM < seatWidth;
  const isOpen = isSolid && lines === 'others';
  const rows = (hasOdds ? 6 : 5) - Number(hasTags) - Number(isOpen) + size.height + (hasRail ? RAIL : 0);
  return {
    size,
    seatWidth,
    stockWidth: Math.min(size.width + 5, width - seatWidth * seatCount),
    hasTags,
    isOpen,
    hasRail,
    rows,
  };
}

/** Shares out the window. It depends on the table alone, so nothing jumps about during play. */
export function planTable({ width: whole, height }: Layout, needs: Needs): Plan {
  const { seatCount, isSolid, lines } = needs;
  const others = lines === 'others' ? seatCount - 1 : 0;
  /** Cards on the table are no larger than those in the hand can be. */
  const handRowsFor = (size: CardSize): number =>
    Math.max(
      lines === 'all' && (isSolid || needs.hasOdds) ? seatCount : 0,
      size.height >= LARGE_CARD.height ? size.height + 2 : size === MEDIUM_CARD ? 6 : FEWEST_HAND_ROWS,
    );
  const largestIn = (width: number): SeatGrid | undefined =>
    cardSizes(isSolid)
      .map((size) => columnsFor(size, width, needs))
      .find((each) => each && each.rows + FEWEST_TEXT_ROWS + others + handRowsFor(each.size) <= height);
  const beside = whole - SIDEBAR_WIDTH;
  const width = beside >= 78 && largestIn(beside)?.size === largestIn(whole)?.size ? beside : whole;
  const columns = largestIn(width);
  const hasRail = columns?.hasRail ?? (isSolid && height >= seatCount + RAIL + FEWEST_TEXT_ROWS + 7);
  const seatRows = columns?.rows ?? seatCount + (hasRail ? RAIL : 0);
  const openRows = columns ? others : 0;
  const left = height - seatRows - openRows - FEWEST_TEXT_ROWS;
  const wanted =
    (isSolid ? [11, 9, 7, 6] : [9, 6]).find((rows) => rows + (rows === 9 && !isSolid ? 2 : 0) <= left) ??
    FEWEST_HAND_ROWS;
  const handRows = Math.min(left, Math.max(lines === 'all' ? seatCount : 0, wanted));
  return {
    width,
    columns,
    hasRail,
    seatRows,
    openRows,
    handRows,
    textRows: Math.min(5, left + FEWEST_TEXT_ROWS - handRows),
  };
}
