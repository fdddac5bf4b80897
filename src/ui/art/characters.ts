/* A character in a mood: its resting picture, with other eyes and another mouth laid on it. */

import { remembered } from '../../engine/lists.js';
import { PALETTE, seatColour, seatShade } from '../../terminal/palette.js';
import type { Style } from '../../terminal/style.js';
import type { Mood } from '../../viewer/wording/faces.js';
import { CHARACTER_NAMES, type CharacterName, type Look } from '../../words/looks.js';
import type { Space } from '../layout.js';
import { FACE_PARTS, LARGE_CAST, SMALL_CAST } from './cast.js';
import { filled, laidOn, type Pixels, paint, picturesIn } from './paint.js';

export interface Portrait extends Space {
  readonly cast: Record<string, Pixels>;
  /** The left eye, with a pixel all round it. The right one is its mirror image, except that a thinker looks to one side. */
  readonly eyes: Record<string, Pixels>;
  readonly mouths: Record<string, Pixels>;
}

export const LARGE_PORTRAIT: Portrait = {
  width: 16,
  rows: 7,
  cast: LARGE_CAST,
  eyes: picturesIn(`
ready  glad  excited  boom  worried  swamped  caught  stuck  asleep
....   ....  .kk.     ....  .ww.     .ww.     ....    ....   ....
.wk.   .kk.  .kw.     .kk.  wwkw     wkww     .kk.    ....   ....
.ww.   k..k  .kk.     k..k  .ww.     .ww.     kk..    kkk.   k..k
....   ....  ....     rr..  ....     b...     bb..    ....   .kk.
....   ....  ....     ....  ....     b...     .b..    ....   ....
`),
  mouths: picturesIn(`
ready   glad    excited  boom    worried  swamped  caught  stuck   asleep
......  k....k  .kkkk.   kkkkkk  ..kk..   .k..k.   .kkkk.  ......  ......
..kkk.  .kkkk.  ..rr..   .krrk.  ..kk..   k.kk.k   k....k  .kkkk.  ..kk..
......  ......  ......   ..kk..  ......   ......   ......  ......  ......
`),
};

export const SMALL_PORTRAIT: Portrait = {
  width: 8,
  rows: 4,
  cast: SMALL_CAST,
  eyes: picturesIn(`
ready  glad  excited  boom  worried  swamped  caught  stuck  asleep
...    ...   .k.      ...   ...      ...      ...     ...    ...
.kw    .k.   .k.      .k.   wk.      wk.      .k.     kk.    dd.
...    ...   ...      r..   ...      b..      .b.     ...    ...
`),
  mouths: picturesIn(`
ready  glad  excited  boom  worried  swamped  caught  stuck  asleep
..k.   k..k  .kk.     kkkk  .kk.     .kk.     .kk.    kkkk   .k..
....   .kk.  .rr.     .rr.  .kk.     k..k     k..k    ....   ....
`),
};

/** The largest that fits, if any does. Only the solid look has them. */
export const portraitWithin = ({ width, rows }: Space, { isSolid }: Style): Portrait | undefined =>
  [LARGE_PORTRAIT, SMALL_PORTRAIT].find((each) => isSolid && each.width <= width && each.rows <= rows);

const mirrored = (pixels: Pixels): Pixels => pixels.map((row) => [...row].reverse().join(''));

function inMood(name: CharacterName, mood: Mood, portrait: Portrait): Pixels {
  const resting = portrait.cast[name];
  if (mood === 'calm') return resting;
  const isLarge = portrait === LARGE_PORTRAIT;
  const [left, right, eyeRow, mouthRow] = FACE_PARTS[name][isLarge ? 0 : 1];
  const eyeSize = isLarge ? 2 : 1;
  // Whatever is rubbed out takes the colour to its left. A nose lies between the eyes and the mouth, and stays.
  const rubbed = (row: string): string => row.replace(/(.)k+|(d)ww/g, (run) => run[0].repeat(run.length));
  const blank = resting.map((row, y) =>
    (y >= eyeRow && y < eyeRow + eyeSize) || y >= mouthRow ? rubbed(row) : row,
  );
  const [eye, mouth] = [portrait.eyes[mood], portrait.mouths[mood]];
  const withEyes = laidOn(
    laidOn(blank, eye, left - 1, eyeRow - 1),
    mood === 'ready' ? eye : mirrored(eye),
    right - 1,
    eyeRow - 1,
  );
  return laidOn(withEyes, mouth, (portrait.width - mouth[0].length) / 2, mouthRow);
}

const painted = new Map<string, string[]>();

export function characterArt({ face, colour }: Look, mood: Mood, portrait: Portrait): string[] {
  return remembered(painted, `${face} ${colour} ${mood} ${portrait.width}`, () => {
    const pixels = inMood(CHARACTER_NAMES[face], mood, portrait);
    const { black: k, white: w, tongue: r, flash: y, tear: b } = PALETTE;
    const headroom = filled(portrait.width, 2 * portrait.rows - pixels.length, '.');
    return paint([...headroom, ...pixels], { '#': seatColour(colour), d: seatShade(colour), k, w, r, y, b });
  });
}
