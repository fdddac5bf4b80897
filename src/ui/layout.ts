import type { Size } from '../terminal/terminal.js';

export const SMALLEST: Size = { columns: 50, rows: 16 };
/** Beyond this a table only gets harder to take in, so it is centred instead. */
const LARGEST: Size = { columns: 136, rows: 40 };

export interface Layout {
  /** The room for a screen's body, between its header and its legend. */
  readonly width: number;
  readonly height: number;
  /** Whether there is room for lines under the header and over the legend. */
  readonly hasRules: boolean;
  /** A word about the last key, which outranks any notice. */
  readonly aside?: string;
  readonly left: number;
  readonly top: number;
}

export const isTooSmall = ({ columns, rows }: Size): boolean =>
  columns < SMALLEST.columns || rows < SMALLEST.rows;

export function layoutFor(size: Size): Layout {
  const width = Math.min(size.columns, LARGEST.columns) - 2;
  const rows = Math.min(size.rows, LARGEST.rows);
  const hasRules = rows >= 20;
  return {
    width,
    height: rows - (hasRules ? 4 : 2),
    hasRules,
    left: Math.floor((size.columns - width) / 2),
    top: Math.floor((size.rows - rows) / 2),
  };
}
