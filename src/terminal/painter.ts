import { type Cell, cellsOf, changePen, looksAlike, type Pen, PLAIN_PEN } from './cells.js';
import type { Point } from './mouse.js';
import { isSingleWidth, SGR } from './single-width.js';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const HIDE_CURSOR = '\x1b[?25l';
const ERASE_LINE = '\x1b[K';
/** To write this many cells again costs less than to move the cursor over them. */
const SHORT_GAP = 5;

/** Of 256, for wherever a frame sets none. */
export interface Backdrop {
  readonly colour: number;
  readonly background: number;
}

interface Row {
  readonly line: string;
  readonly cells: readonly Cell[];
  /** Terminals disagree about the width of emoji, so such a row is never trusted to be where it was put. */
  readonly isDoubtful: boolean;
}

/**
 * Turns whole frames into the writes that change one into the next. Ink's own painting erases the
 * user's scrollback when a frame is as tall as the window, and draws nothing when CI is set.
 */
export class Painter {
  private shown: Row[] = [];
  private base = PLAIN_PEN;
  private pen = PLAIN_PEN;
  private caret = HIDE_CURSOR;

  /** For when the screen may hold anything: the next frame is painted in full. */
  forget(): void {
    this.shown = [];
  }

  /** The real cursor is shown at `caret`, since that is where an input method opens its window. */
  update(frame: string, columns: number, rows: number, backdrop?: Backdrop, caret?: Point): string {
    const base = backdrop
      ? { ...PLAIN_PEN, colour: `38;5;${backdrop.colour}`, background: `48;5;${backdrop.background}` }
      : PLAIN_PEN;
    if (base.background !== this.base.background) this.forget();
    this.base = base;
    const lines = frame.split('\n');
    let writes = '';
    for (let place = 0; place < rows; place++) {
      const line = lines[place] ?? '';
      if (line === this.shown[place]?.line) continue;
      const row = {
        line,
        cells: cellsOf(line, columns, base),
        isDoubtful: !isSingleWidth(line.replace(SGR, '')),
      };
      writes += this.paintRow(place, row, this.shown[place]);
      this.shown[place] = row;
    }
    const placed = caret ? `\x1b[${caret.y + 1};${caret.x + 1}H\x1b[?25h` : HIDE_CURSOR;
    if (placed !== this.caret || (caret && writes)) writes += placed;
    this.caret = placed;
    return writes && BEGIN_UPDATE + writes + this.use(PLAIN_PEN) + END_UPDATE;
  }

  private use(pen: Pen): string {
    const codes = changePen(this.pen, pen);
    this.pen = pen;
    return codes;
  }

  private paintRow(place: number, { cells, isDoubtful }: Row, before: Row | undefined): string {
    const isFresh = !before || before.isDoubtful || isDoubtful;
    const blank = { text: ' ', pen: PLAIN_PEN };
    let writes = isFresh ? `${this.use(this.base)}\x1b[${place + 1};1H${ERASE_LINE}` : '';
    let cursor = isFresh ? 0 : -Infinity;
    for (let column = 0; column < cells.length; column++) {
      // Not every terminal erases to the pen's background, so a backdrop is written out too.
      if (looksAlike(cells[column], isFresh ? blank : before.cells[column])) continue;
      if (column - cursor > SHORT_GAP) {
        writes += `\x1b[${place + 1};${column + 1}H`;
        cursor = column;
      }
      for (; cursor <= column; cursor++) {
        const { text, pen } = cells[cursor];
        if (text !== ' ' || pen.background !== this.pen.background) writes += this.use(pen);
        writes += text;
        if (isDoubtful && !isSingleWidth(text))
          writes += `\x1b[${cursor + (cells[cursor + 1]?.text === '' ? 3 : 2)}G`;
      }
    }
    return writes;
  }
}
