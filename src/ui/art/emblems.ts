import { banner, lettersOf } from './letters.js';
import { filled, paint, picturesIn, sideBySide } from './paint.js';

const LOGO_LETTERS = picturesIn(`
G          O          B          M            !
..######.  ..#####..  #######..  ###.....###  ###
.########  .#######.  ########.  ####...####  ###
####..###  ####.####  ###..####  #####.#####  ###
###......  ###...###  ###...###  ###########  ###
###......  ###...###  ###..####  ###########  ###
###.#####  ###...###  ########.  ###.###.###  ###
###.#####  ###...###  ########.  ###..#..###  ###
###...###  ###...###  ###..####  ###.....###  .#.
###...###  ###...###  ###...###  ###.....###  ...
####..###  ####.####  ###..####  ###.....###  ...
.########  .#######.  ########.  ###.....###  ###
..######.  ..#####..  #######..  ###.....###  ###
`);

/** The game's name, or its last word. Where the logo does not fit, it is in ordinary large letters, if those do. */
export function logo(text: 'GO BOOM!' | 'BOOM!', width: number, rows: number): string[] {
  const pixels = sideBySide(
    Array.from(text, (letter) => LOGO_LETTERS[letter] ?? filled(2, LOGO_LETTERS.O.length, '.')),
    2,
  );
  const [fitting] = [pixels, lettersOf(text, 2), lettersOf(text)].filter(
    (each) => each[0].length <= width && each.length / 2 < rows,
  );
  // Half a row of air goes over it and under it.
  return fitting ? paint(['.'.repeat(fitting[0].length), ...fitting]) : banner(text, width, rows);
}

const CROWNS = picturesIn(`
large              wide          small
.#......#......#.  #....##....#  #..##..#
###....###....###  ##..####..##  ##.##.##
.##....###....##.  ############  ########
.###..#####..###.  .##########.  ........
.###############.
.###############.
..#############..
..#############..
`);

export const crown = (size: 'large' | 'wide' | 'small'): string[] => paint(CROWNS[size]);
