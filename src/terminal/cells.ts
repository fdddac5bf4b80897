import { remembered } from '../engine/lists.js';
import { isSingleWidth, SGR } from './single-width.js';
import { graphemes, widthOf } from './width.js';

/** Each part is the parameters of the code that sets it. */
export interface Pen {
  readonly colour: string;
  readonly background: string;
  readonly weight: string;
  /** Whether the two colours change places. */
  readonly isReversed?: boolean;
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
const MOST_KEPT = 1000;

function penAfter(pen: Pen, code: string, base: Pen): Pen {
  if (code === '' || code === '0') return base;
  if (/^(1|2|22)$/.test(code)) return { ...pen, weight: code };
  if (/^[39]\d/.test(code)) return { ...pen, colour: code === '39' ? base.colour : code };
  return { ...pen, background: code === '49' ? base.background : code };
}

const OPPOSITES: Record<string, string> = { '▀': '▄', '█': ' ' };

/**
 * macOS Terminal draws `▀` and `█` short of the top of the cell, which leaves a stripe in every row of a picture. A background
 * always fills the cell, so each becomes its opposite with the colours swapped. Only the terminal can swap its own.
 */
function insideOut(block: string, pen: Pen): Cell {
  const { colour, background } = pen;
  const areKnown = colour.startsWith('38;') && background.startsWith('48;');
  const swapped = { colour: `3${background.slice(1)}`, background: `4${colour.slice(1)}`, weight: '22' };
  return { text: OPPOSITES[block], pen: areKnown ? swapped : { ...pen, weight: '22', isReversed: true } };
}

function parse(line: string, base: Pen): Cell[] {
  const cells: Cell[] = [];
  let pen = base;
  for (const part of line.match(CODES_AND_TEXT) ?? []) {
    if (part[0] === '\x1b') pen = penAfter(pen, part.slice(2, -1), base);
    else {
      for (const text of graphemes(part)) {
        const isDoubtful = !isSingleWidth(text);
        cells.push(
          Object.hasOwn(OPPOSITES, text)
            ? insideOut(text, pen)
            : { text: text === '\xa0' ? ' ' : text, pen, isDoubtful },
        );
        for (let more = isDoubtful ? widthOf(text) - 1 : 0; more > 0; more--) cells.push({ text: '', pen });
      }
    }
  }
  return cells;
}

const parsed = new Map<string, readonly Cell[]>();

/** Nearly every line of a frame was in the last one too, so they are remembered. */
export const cellsOf = (line: string, base: Pen): readonly Cell[] =>
  remembered(parsed, base.background + line, () => parse(line, base), MOST_KEPT);

/** Whether a space would look the same in both. */
export const fillAlike = (one: Pen, other: Pen): boolean =>
  one.background === other.background &&
  one.isReversed === other.isReversed &&
  (!one.isReversed || one.colour === other.colour);

export const looksAlike = (one: Cell, other: Cell): boolean =>
  one.text === other.text &&
  fillAlike(one.pen, other.pen) &&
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
    ...(from.isReversed === to.isReversed ? [] : [to.isReversed ? '7' : '27']),
    ...(from.colour === to.colour ? [] : [to.colour]),
    ...(from.background === to.background ? [] : [to.background]),
  ];
  return codes.map((code) => `\x1b[${code}m`).join('');
}
