import { isSingleWidth, SGR } from './single-width.js';
import { graphemes, widthOf } from './width.js';

/** Each part is the parameters of the code that sets it. */
export interface Pen {
  readonly colour: string;
  readonly background: string;
  readonly weight: string;
}

export const PLAIN_PEN: Pen = { colour: '39', background: '49', weight: '22' };

export interface Cell {
  /** Empty in the second column of a wide character. */
  readonly text: string;
  readonly pen: Pen;
  /** Terminals disagree about its width, as they do about emoji. */
  readonly isDoubtful?: boolean;
}

/** A whole window, row by row. */
export type Grid = Cell[][];

export const blankGrid = (columns: number, rows: number, pen: Pen): Grid =>
  Array.from({ length: rows }, () => Array<Cell>(columns).fill({ text: ' ', pen }));

const CODES_AND_TEXT = new RegExp(`${SGR.source}|\\P{Cc}+`, 'gu');
const MOST_REMEMBERED = 1000;

function penAfter(pen: Pen, code: string, base: Pen): Pen {
  if (code === '' || code === '0') return base;
  if (/^(1|2|22)$/.test(code)) return { ...pen, weight: code };
  if (/^[39]\d/.test(code)) return { ...pen, colour: code === '39' ? base.colour : code };
  return { ...pen, background: code === '49' ? base.background : code };
}

function parse(line: string, base: Pen): Cell[] {
  const cells: Cell[] = [];
  let pen = base;
  for (const part of line.match(CODES_AND_TEXT) ?? []) {
    if (part[0] === '\x1b') pen = penAfter(pen, part.slice(2, -1), base);
    else {
      for (const text of graphemes(part)) {
        const isDoubtful = !isSingleWidth(text);
        cells.push({ text: text === '\xa0' ? ' ' : text, pen, isDoubtful });
        for (let more = isDoubtful ? widthOf(text) - 1 : 0; more > 0; more--) cells.push({ text: '', pen });
      }
    }
  }
  return cells;
}

const remembered = new Map<string, readonly Cell[]>();

/** Nearly every line of a frame was in the last one too, so they are remembered. */
export function cellsOf(line: string, base: Pen): readonly Cell[] {
  const key = base.background + line;
  const cells = remembered.get(key) ?? parse(line, base);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, cells);
  return cells;
}

/** A space shows only its background. */
export const looksAlike = (one: Cell, other: Cell): boolean =>
  one.text === other.text &&
  one.pen.background === other.pen.background &&
  (one.text === ' ' || (one.pen.colour === other.pen.colour && one.pen.weight === other.pen.weight));

export function changePen(from: Pen, to: Pen): string {
  // Bold and dim add up, so one must be ended before the other begins.
  const weights =
    from.weight === to.weight
      ? []
      : from.weight === '22' || to.weight === '22'
        ? [to.weight]
        : ['22', to.weight];
  const codes = [
    ...weights,
    ...(from.colour === to.colour ? [] : [to.colour]),
    ...(from.background === to.background ? [] : [to.background]),
  ];
  return codes.map((code) => `\x1b[${code}m`).join('');
}
