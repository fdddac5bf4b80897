import { type Cell, changePen, fillAlike, type Grid, looksAlike, type Pen, PLAIN_PEN } from './cells.js';
import type { Point } from './mouse.js';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const SHOW_CURSOR = '\x1b[?25h';
const HIDE_CURSOR = '\x1b[?25l';
const ERASE_LINE = '\x1b[K';
/** To write this many cells again costs less than to move the cursor over them. */
const SHORT_GAP = 5;

/**
 * Turns whole frames into the writes that change one into the next. Ink's own painting erases the
 * user's scrollback when a frame is as tall as the window, and draws nothing when CI is set.
 */
export class Painter {
  private shown: Grid = [];
  private pen = PLAIN_PEN;
  private caret = '';

  /** For when the screen may hold anything: the next frame is painted in full. */
  forget(): void {
    this.shown = [];
  }

  update(frame: Grid, caret?: Point): string {
    const writes = frame.map((cells, row) => this.paintRow(row, cells, this.shown[row])).join('');
    const [before, now] = [this.caret, caret ? `\x1b[${caret.y + 1};${caret.x + 1}H${SHOW_CURSOR}` : ''];
    this.shown = frame;
    this.caret = now;
    if (writes === '' && now === before) return '';
    return BEGIN_UPDATE + (before && HIDE_CURSOR) + writes + this.use(PLAIN_PEN) + now + END_UPDATE;
  }

  private use(pen: Pen): string {
    const codes = changePen(this.pen, pen);
    this.pen = pen;
    return codes;
  }

  private paintRow(index: number, cells: readonly Cell[], before: readonly Cell[] | undefined): string {
    if (before?.length === cells.length && cells.every((cell, column) => looksAlike(cell, before[column])))
      return '';
    // A row with a doubtful character in it is never trusted to be where it was put.
    const isFresh =
      before?.length !== cells.length ||
      [before, cells].some((row) => row.some(({ isDoubtful }) => isDoubtful));
    const blank = { text: ' ', pen: PLAIN_PEN };
    let writes = isFresh ? `${this.use(PLAIN_PEN)}\x1b[${index + 1};1H${ERASE_LINE}` : '';
    let cursor = isFresh ? 0 : -Infinity;
    for (let column = 0; column < cells.length; column++) {
      if (looksAlike(cells[column], isFresh ? blank : before[column])) continue;
      if (column - cursor > SHORT_GAP) {
        writes += `\x1b[${index + 1};${column + 1}H`;
        cursor = column;
      }
      for (; cursor <= column; cursor++) {
        const { text, pen, isDoubtful } = cells[cursor];
        if (text !== ' ' || !fillAlike(pen, this.pen)) writes += this.use(pen);
        writes += text;
        if (isDoubtful) writes += `\x1b[${cursor + (cells[cursor + 1]?.text === '' ? 3 : 2)}G`;
      }
    }
    return writes;
  }
}
