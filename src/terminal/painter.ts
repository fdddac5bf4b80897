import { isSingleWidth, SGR } from './single-width.js';
import { graphemes, widthOf } from './width.js';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const ERASE_REST = '\x1b[K';

/** Terminals disagree about the width of emoji, so after each doubtful character the column is stated outright. */
function pinColumns(line: string): string {
  let column = 1;
  return line.replace(new RegExp(`(${SGR.source})|[^\x1b]+`, 'g'), (text, code?: string) =>
    code
      ? code
      : graphemes(text)
          .map((grapheme) => {
            column += widthOf(grapheme);
            return isSingleWidth(grapheme) ? grapheme : `${grapheme}\x1b[${column}G`;
          })
          .join(''),
  );
}

function paintLine(line: string, row: number, columns: number): string {
  const start = `\x1b[${row + 1};1H`;
  const text = line.replace(SGR, '');
  // Erasing after a line that reaches the edge would take its last character with it.
  if (isSingleWidth(text)) return start + line + (text.length < columns ? ERASE_REST : '');
  return start + ERASE_REST + pinColumns(line);
}

/**
 * Turns whole frames into the writes that change one into the next. Ink's own painting erases the
 * user's scrollback when a frame is as tall as the window, and draws nothing when CI is set.
 */
export class Painter {
  private shown: string[] = [];

  /** For when the screen may hold anything: the next frame is painted in full. */
  forget(): void {
    this.shown = [];
  }

  update(frame: string, columns: number, rows: number): string {
    const lines = frame.split('\n');
    let writes = '';
    for (let row = 0; row < rows; row++) {
      const line = lines[row] ?? '';
      if (line !== this.shown[row]) writes += paintLine(line, row, columns);
      this.shown[row] = line;
    }
    return writes && BEGIN_UPDATE + writes + END_UPDATE;
  }
}
