import { wipeScreen } from '../terminal/curtain.js';
import { widthOf } from '../terminal/width.js';
import { wrap } from '../viewer/wording/prose.js';

/** For the line that is being typed, and the one that its Enter moves to. */
const ROWS_FOR_TYPING = 2;
const MORE = 'Press Enter for more.';

/**
 * Shows a secret turn without ever scrolling, since iTerm2, GNU screen and the Linux console keep
 * what scrolls off. It starts on an empty screen, and wipes it for whatever would not fit.
 */
export class Pager {
  private unshown: string[] = [];
  private rowsUsed = 0;

  add(text: string): void {
    this.unshown.push(...text.split('\n').flatMap((line) => wrap(line, this.columns - 1)));
  }

  /** Shows as much as fits, and returns whether there is more. */
  showPage(): boolean {
    const space = Math.max(2, (process.stdout.rows || 24) - ROWS_FOR_TYPING);
    if (this.rowsUsed + this.unshown.length > space && this.rowsUsed > 0) {
      process.stdout.write(wipeScreen());
      this.rowsUsed = 0;
    }
    const hasMore = this.unshown.length > space;
    const page = hasMore ? [...this.unshown.splice(0, space - 1), MORE] : this.unshown.splice(0);
    process.stdout.write(page.map((line) => `${line}\n`).join(''));
    this.rowsUsed += page.length;
    return hasMore;
  }

  /** The terminal has echoed it. Whoever answers has read enough of what was waiting. */
  noteTyped(line: string): void {
    this.rowsUsed += 1 + Math.floor(widthOf(line) / this.columns);
    if (line !== '') this.unshown = [];
  }

  private get columns(): number {
    return process.stdout.columns || 80;
  }
}
