/* The one painter. A picture is rows of letters, each of which is a pixel, and a line of text holds two of those rows. */

import { solid } from '../../terminal/style.js';
import { widthOf } from '../../terminal/width.js';

/** A `.` lets what is behind show through. */
export type Pixels = readonly string[];

/** Of 256, by a pixel's letter. */
export type Inks = Readonly<Record<string, number>>;

/** Reads pictures that are drawn side by side under their names, in blocks with an empty line between them. */
export function picturesIn(sheet: string): Record<string, Pixels> {
  const blocks = sheet
    .trim()
    .split('\n\n')
    .map((block) => block.split('\n').map((line) => line.trim().split(/ +/)));
  return Object.fromEntries(
    blocks.flatMap(([names, ...rows]) =>
      names.map((name, index) => [name, rows.flatMap((row) => row[index] ?? [])]),
    ),
  );
}

export const filled = (width: number, height: number, pixel: string): Pixels =>
  Array(height).fill(pixel.repeat(width));

export const sideBySide = (pictures: readonly Pixels[], gap: number): Pixels =>
  pictures[0].map((_, y) => pictures.map((picture) => picture[y]).join('.'.repeat(gap)));

/** One picture laid on another, with its corner at a pixel. It is cut off at the other's outline. */
export const laidOn = (base: Pixels, top: Pixels, left: number, down: number): Pixels =>
  base.map((row, y) =>
    row.replace(/[^.]/g, (pixel, x: number) => (top[y - down]?.[x - left] ?? '.').replace('.', pixel)),
  );

/** What shows through is not known here, so `▀` and `█` stand for a cell that `cellsOf` turns inside out once it is. */
function paintRun(top: string, bottom: string, length: number, inks?: Inks): string {
  const glyphs = ' ▀▄█'[Number(top !== '.') + 2 * Number(bottom !== '.')].repeat(length);
  if (!inks || (top === '.' && bottom === '.')) return glyphs;
  if (top === '.' || bottom === '.') return solid(glyphs, inks[top === '.' ? bottom : top]);
  return `\x1b[48;5;${inks[top]}m${top === bottom ? ' '.repeat(length) : solid('▄'.repeat(length), inks[bottom])}\x1b[49m`;
}

/** With no inks, the whole picture takes the colour of the text around it, and needs no colours at all. */
export function paint(pixels: Pixels, inks?: Inks): string[] {
  return Array.from({ length: Math.ceil(pixels.length / 2) }, (_, line) => {
    const pairs = Array.from(pixels[2 * line], (top, x) => top + (pixels[2 * line + 1]?.[x] ?? '.')).join('');
    return pairs.replace(/(..)\1*/g, (run) => paintRun(run[0], run[1], run.length / 2, inks));
  });
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/**
 * A graph: a column for each share from 0 to 1, or a gap where there is none. Its pixels are an eighth of a cell high,
 * and it stops short of the top, so that two graphs never touch.
 */
export function paintColumns(shares: readonly (number | undefined)[], rows: number): string[] {
  const heights = shares.map((share) =>
    share === undefined ? 0 : 1 + Math.round(Math.min(1, share) * (8 * rows - 2)),
  );
  return Array.from({ length: rows }, (_, row) =>
    heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - 8 * (rows - 1 - row)))]).join(''),
  );
}

/** Painted pictures side by side, each of one width all the way down, with their tops or their feet level. */
export function abreast(
  pictures: readonly (readonly string[])[],
  gap: number,
  level: 'tops' | 'feet' = 'tops',
): string[] {
  const rows = Math.max(0, ...pictures.map(({ length }) => length));
  return Array.from({ length: rows }, (_, row) =>
    pictures
      .map(
        (lines) => lines[level === 'tops' ? row : row - rows + lines.length] ?? ' '.repeat(widthOf(lines[0])),
      )
      .join(' '.repeat(gap)),
  );
}
