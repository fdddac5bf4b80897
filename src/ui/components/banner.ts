// Five pixels high.
const FONT = `A .##.|#..#|####|#..#|#..#  B ###.|#..#|###.|#..#|###.  C .###|#...|#...|#...|.###
D ###.|#..#|#..#|#..#|###.  E ####|#...|###.|#...|####  F ####|#...|###.|#...|#...
G .###|#...|#.##|#..#|.###  H #..#|#..#|####|#..#|#..#  I ###|.#.|.#.|.#.|###
J ..##|...#|...#|#..#|.##.  K #..#|#.#.|##..|#.#.|#..#  L #...|#...|#...|#...|####
M #...#|##.##|#.#.#|#...#|#...#  N #..#|##.#|#.##|#..#|#..#  O .##.|#..#|#..#|#..#|.##.
P ###.|#..#|###.|#...|#...  Q .##..|#..#.|#..#.|#.##.|.####  R ###.|#..#|###.|#.#.|#..#
S .###|#...|.##.|...#|###.  T #####|..#..|..#..|..#..|..#..  U #..#|#..#|#..#|#..#|.##.
V #...#|#...#|#...#|.#.#.|..#..  W #...#|#...#|#.#.#|##.##|#...#  X #...#|.#.#.|..#..|.#.#.|#...#
Y #...#|.#.#.|..#..|..#..|..#..  Z ####|...#|.##.|#...|####  0 ###|#.#|#.#|#.#|###
1 .#.|##.|.#.|.#.|###  2 ##.|..#|.#.|#..|###  3 ##.|..#|.#.|..#|##.  4 #.#|#.#|###|..#|..#
5 ###|#..|##.|..#|##.  6 .##|#..|###|#.#|###  7 ###|..#|.#.|.#.|.#.  8 ###|#.#|###|#.#|###
9 ###|#.#|###|..#|##.  ! #|#|#|.|#  - ..|..|##|..|..  ' #|#|.|.|.  . .|.|.|.|#`;

const LETTERS = new Map(FONT.split(/ {2}|\n/).map((entry) => [entry[0], entry.slice(2).split('|')]));
LETTERS.set(' ', ['.', '.', '.', '.', '.']);

export const BANNER_ROWS = 5;
const HALF_ROWS = 3;

/** Rows of `#` and `.`, or none for a text with a letter that the font lacks. */
export function pixelsOf(text: string): string[] {
  const letters = [...text.toUpperCase()].map((letter) => LETTERS.get(letter));
  if (letters.includes(undefined)) return [];
  return Array.from({ length: BANNER_ROWS }, (_, row) => letters.map((letter) => letter?.[row]).join('.'));
}

/** Two rows of pixels to a line of text, which makes them about square. */
export const halfBlocks = (pixels: readonly string[]): string[] =>
  Array.from({ length: Math.ceil(pixels.length / 2) }, (_, line) =>
    [...pixels[2 * line]]
      .map((top, column) => ' ▀▄█'[Number(top === '#') + 2 * Number(pixels[2 * line + 1]?.[column] === '#')])
      .join(''),
  );

/** Large letters, as large as the room allows. There are none for a text that does not fit, or has a letter that the font lacks. */
export function banner(text: string, width: number, rows = BANNER_ROWS): string[] {
  const pixels = pixelsOf(text);
  if (pixels.length === 0) return [];
  const { length } = pixels[0];
  // A pixel is about square at two columns by a row, or one by half a row.
  if (rows >= BANNER_ROWS && 2 * length <= width)
    return pixels.map((row) => row.replace(/./g, (pixel) => (pixel === '#' ? '██' : '  ')));
  if (rows < HALF_ROWS || length > width) return [];
  if (rows >= BANNER_ROWS) return pixels.map((row) => row.replaceAll('#', '█').replaceAll('.', ' '));
  return halfBlocks(['.'.repeat(length), ...pixels]);
}
