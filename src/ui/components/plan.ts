import type { Layout } from '../layout.js';
import { BANNER_ROWS } from './banner.js';
import { type CardSize, cardSizes, LARGE_CARD, PICTURE_CARD } from './card-art.js';
import { CHARACTER } from './character.js';
import { TAG_TRIM } from './felt.js';

export const BAND_ROWS = 5;
const WIDEST_SEAT = 24;
const WIDEST_SEAT_WITH_CARDS = 40;
/** What an open hand needs across to be real cards. */
const NARROWEST_FAN = 15;
/** Under this, a window has no rows to spare for characters, or for open hands as cards. */
const TALL = 26;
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
  /** The size of each seat's character, or 0 where it has a face of letters. */
  readonly zoom: number;
  /** The rows under each seat for its open hand, or 0 where hands are lines of text. */
  readonly fanRows: number;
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
  /** What pictures take, where they stand in for the sentences. */
  readonly bandRows?: number;
  /** Whether the open hands may be cards under their seats instead. */
  readonly wantsFans?: boolean;
}

function columnsFor(
  size: CardSize,
  width: number,
  { seatCount, nameWidth, isSolid, faceUp, hasOdds }: Needs,
  zoom = 0,
  fanRows = 0,
): SeatGrid | undefined {
  const stockSize = !size.suitZoom ? size : size.suitZoom > 1 ? LARGE_CARD : PICTURE_CARD;
  const narrowest = Math.max(
    isSolid ? 9 : 10,
    size.width + 1,
    zoom * CHARACTER.width + 1,
    fanRows && NARROWEST_FAN,
  );
  const widthWith = (stockMargin: number): number =>
    Math.floor((width - stockSize.width - stockMargin) / seatCount);
  if (widthWith(1) < narrowest) return undefined;
  const seatWidth = Math.max(
    narrowest,
    Math.min(zoom > 0 || fanRows > 0 ? WIDEST_SEAT_WITH_CARDS : WIDEST_SEAT, widthWith(4)),
  );
  const hasTags = zoom > 0 || nameWidth + TAG_TRIM < seatWidth;
  const omitsBacks = (isSolid && faceUp === 'others') || fanRows > 0;
  const rows =
    (hasOdds ? 6 : 5) - Number(hasTags) - Number(omitsBacks) + size.height + zoom * CHARACTER.rows + fanRows;
  const stockWidth = Math.min(stockSize.width + 5, width - seatWidth * seatCount);
  return { size, stockSize, seatWidth, stockWidth, hasTags, omitsBacks, zoom, fanRows, rows };
}

/** Characters and the cards that go with them, from the grandest. A larger character never comes with a small card. */
function dressings(isSolid: boolean, height: number): { zoom: number; size: CardSize }[] {
  const sizes = cardSizes(isSolid);
  const withZoom = (zoom: number, suits: (size: CardSize) => boolean): { zoom: number; size: CardSize }[] =>
    isSolid && height >= TALL ? sizes.filter(suits).map((size) => ({ zoom, size })) : [];
  return [
    ...withZoom(2, ({ suitZoom }) => suitZoom === 2),
    ...withZoom(1, ({ suitZoom }) => suitZoom !== undefined),
    ...sizes.map((size) => ({ zoom: 0, size })),
  ];
}

/** For a tall window with all the hands open: each is real cards, under its seat. */
function planFans({ width, height }: Layout, needs: Needs): Plan | undefined {
  const fanRows = Math.max(8, Math.min(12, Math.floor(height * 0.3)));
  const columns = dressings(needs.isSolid, height)
    .map(({ zoom, size }) => columnsFor(size, width, needs, zoom, fanRows))
    .find((each) => each && each.rows + FEWEST_TEXT_ROWS <= height);
  return columns && { columns, textRows: Math.min(4, height - columns.rows), openRows: 0, handRows: 0 };
}

/** For a table with no hand on it, over a line and a band: large counts, and the largest cards that then fit, if any do. */
export function planBigTable({ width, height }: Layout, needs: Needs): SeatGrid | undefined {
  for (const { zoom, size } of dressings(true, height).filter((each) => each.size.suitZoom !== undefined)) {
    const grid = columnsFor(size, width, needs, zoom);
    const rows = grid ? grid.rows - 1 + BANNER_ROWS : Infinity;
    if (grid && rows + 1 + BAND_ROWS <= height) return { ...grid, rows, isBig: true };
  }
  return undefined;
}

/** Shares out the window. It depends on the table alone, so nothing jumps about during play. */
export function planTable(layout: Layout, needs: Needs): Plan {
  const { width, height } = layout;
  const withFans = needs.wantsFans && height >= TALL ? planFans(layout, needs) : undefined;
  if (withFans) return withFans;
  const { seatCount, isSolid, faceUp, bandRows: fewestTextRows = FEWEST_TEXT_ROWS } = needs;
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
  const columns = dressings(isSolid, height)
    .map(({ zoom, size }) => columnsFor(size, width, needs, zoom))
    .find((each) => each && each.rows + fewestTextRows + others + handRowsFor(each.size) <= height);
  const seatRows = columns?.rows ?? seatCount;
  const openRows = columns ? others : 0;
  const left = height - seatRows - openRows - fewestTextRows;
  const wanted =
    faceUp === 'all' ? Math.max(seatCount, 6) : (handRowChoices.find((rows) => rows <= left) ?? left);
  const handRows = Math.max(FEWEST_HAND_ROWS, Math.min(left, wanted));
  return {
    columns,
    openRows,
    handRows,
    textRows: Math.min(needs.bandRows ? BAND_ROWS : 4, left + fewestTextRows - handRows),
  };
}
