import type { Size } from '../terminal/terminal.js';

export const SMALLEST: Size = { columns: 50, rows: 16 };
/** Beyond this a table only gets harder to take in, so it is centred instead. */
const LARGEST: Size = { columns: 200, rows: 50 };

export interface Layout {
  /** The room for a screen's body, between its header and its legend. */
  readonly width: number;
  readonly height: number;
  /** Whether columns of words must be cut short. */
  readonly isCramped: boolean;
  readonly left: number;
  readonly top: number;
}

/** The room that a part of a screen is given. */
export interface Space {
  readonly width: number;
  readonly rows: number;
}

export const isTooSmall = ({ columns, rows }: Size): boolean =>
  columns < SMALLEST.columns || rows < SMALLEST.rows;

export function layoutFor(size: Size): Layout {
  const width = Math.max(SMALLEST.columns, Math.min(size.columns, LARGEST.columns)) - 2;
  const rows = Math.max(SMALLEST.rows, Math.min(size.rows, LARGEST.rows));
  return {
    width,
    height: rows - 2,
    isCramped: width < 60,
    left: Math.floor((size.columns - width) / 2),
    top: Math.floor((size.rows - rows) / 2),
  };
}

/** Which of a list's rows are in sight, from the first up to the end, with one of them as near the middle as the ends allow. */
export function rowsInSight(count: number, space: number, current: number): [first: number, end: number] {
  const first = Math.max(0, Math.min(current - (space >> 1), count - space));
  return [first, Math.min(count, first + space)];
}
