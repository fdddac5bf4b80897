import { SGR } from './single-width.js';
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
}

const CODES_AND_TEXT = new RegExp(`${SGR.source}|[^\x1b]+`, 'g');

function penAfter(pen: Pen, code: string, base: Pen): Pen {
  if (code === '' || code === '0') return base;
  if (/^(1|2|22)$/.test(code)) return { ...pen, weight: code };
  if (/^[39]\d/.test(code)) return { ...pen, colour: code === '39' ? base.colour : code };
  return { ...pen, background: code === '49' ? base.background : code };
}

/** A line as exactly so many cells. `base` stands in for the terminal's own colours. */
export function cellsOf(line: string, columns: number, base: Pen): Cell[] {
  const cells: Cell[] = [];
  let pen = base;
  for (const part of line.match(CODES_AND_TEXT) ?? []) {
    if (part[0] === '\x1b') pen = penAfter(pen, part.slice(2, -1), base);
    else {
      for (const text of graphemes(part)) {
        cells.push({ text: text === '\xa0' ? ' ' : text, pen });
        for (let more = text < '\x7f' ? 0 : widthOf(text) - 1; more > 0; more--)
          cells.push({ text: '', pen });
      }
    }
  }
  const blank = { text: ' ', pen: base };
  while (cells.length < columns) cells.push(blank);
  cells.length = columns;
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
