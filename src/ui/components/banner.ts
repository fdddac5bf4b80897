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
Ø .####|#..##|#.#.#|##..#|####.  Ł .#..|.##.|##..|.#..|.###  Đ .###.|.#..#|###.#|.#..#|.###.
Æ .####|#.#..|####.|#.#..|#.###  Œ .####|#.#..|#.##.|#.#..|.####  Þ #...|###.|#..#|###.|#...
9 ###|#.#|###|..#|##.  ! #|#|#|.|#  - ..|..|##|..|..  ' #|#|.|.|.  . .|.|.|.|#
+ ...|.#.|###|.#.|...`;

const LETTERS = new Map(FONT.split(/ {2}|\n/).map((entry) => [entry[0], entry.slice(2).split('|')]));
LETTERS.set(' ', ['.', '.', '.', '.', '.']);

export const BANNER_ROWS = 5;
const HALF_ROWS = 3;

/** Rows of `#` and `.`, or none for a text with a letter that the font lacks. Accents are left off. */
export function pixelsOf(text: string): string[] {
  const spelt = text.toUpperCase().replaceAll('’', "'").replaceAll('Ð', 'Đ').normalize('NFD');
  const letters = Array.from(spelt.replace(/\p{M}/gu, ''), (letter) => LETTERS.get(letter));
  if (letters.length === 0 || letters.includes(undefined)) return [];
  return Array.from({ length: BANNER_ROWS }, (_, row) => letters.map((letter) => letter?.[row]).join('.'));
}

export const zoomed = (pixels: readonly string[], zoom: number): string[] =>
  pixels.flatMap((row) => Array<string>(zoom).fill(row.replace(/./g, (pixel) => pixel.repeat(zoom))));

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
  const zoom = Math.min(2, Math.floor(rows / pixels.length), Math.floor(width / (2 * length)));
  if (zoom > 0) return halfBlocks(zoomed(pixels, 2 * zoom));
  if (rows < HALF_ROWS || length > width) return [];
  if (rows >= BANNER_ROWS) return pixels.map((row) => row.replaceAll('#', '█').replaceAll('.', ' '));
  return halfBlocks(['.'.repeat(length), ...pixels]);
}
