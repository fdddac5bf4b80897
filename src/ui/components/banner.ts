import { centre } from '../../terminal/width.js';
import type { Style } from '../../wording/style.js';

// Five pixels high. A pixel is two columns wide, which makes it about square.
const LETTERS: Record<string, string> = {
  G: '.###|#...|#.##|#..#|.###',
  B: '###.|#..#|###.|#..#|###.',
  O: '.##.|#..#|#..#|#..#|.##.',
  M: '#...#|##.##|#.#.#|#...#|#...#',
  '!': '#|#|#|.|#',
  ' ': '.|.|.|.|.',
};

export const BANNER_ROWS = 5;

/** Big letters, as wide as the room allows. */
export function banner(text: string, width: number): string[] {
  const rows = (scale: number): string[] =>
    Array.from({ length: BANNER_ROWS }, (_, row) =>
      [...text]
        .map((letter) =>
          LETTERS[letter].split('|')[row].replace(/./g, (pixel) => (pixel === '#' ? '█' : ' ').repeat(scale)),
        )
        .join(' '.repeat(scale)),
    );
  return rows(rows(2)[0].length <= width ? 2 : 1);
}

export const BLAST_FRAMES = 12;
const SPARKS = 90;
const GOLDEN_ANGLE = 2.39996;

/** One frame of the explosion: sparks fly out from the middle, and leave the word behind. */
export function blast(frame: number, caption: string, width: number, height: number, style: Style): string[] {
  const grid = Array.from({ length: height }, () => Array<string>(width).fill(' '));
  const progress = (frame + 1) / BLAST_FRAMES;
  for (let spark = 0; spark < SPARKS; spark++) {
    const reach = progress ** 0.7 * (0.45 + 0.9 * ((spark * 0.7548) % 1));
    const row = Math.round((height / 2) * (1 + reach * Math.sin(spark * GOLDEN_ANGLE)));
    const column = Math.round((width / 2) * (1 + reach * Math.cos(spark * GOLDEN_ANGLE)));
    if (grid[row]?.[column]) grid[row][column] = '#*+•·'[Math.min(4, Math.floor(progress * 3) + (spark % 3))];
  }
  const word = frame >= 2 ? banner('BOOM!', width) : [];
  const top = Math.floor((height - BANNER_ROWS) / 2) - 1;
  word.forEach((line, row) => {
    grid[top + row].splice(Math.floor((width - line.length) / 2), line.length, ...line);
  });
  const paint = frame % 4 < 2 ? style.fire : style.alarm;
  return grid.map((cells, row) =>
    row === top + BANNER_ROWS + 1 ? centre(style.strong(caption), width) : paint(cells.join('')),
  );
}
