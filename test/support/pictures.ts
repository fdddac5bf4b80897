/* Finds a picture on the fake terminal by its pixels, since the text of a screen shows only half of them. */
import { cellsOf } from '../../src/terminal/cells.js';

const [INK, BEHIND] = ['ink', 'behind'];
const ANY_COLOURS = { colour: `38;${INK}`, background: `48;${BEHIND}`, weight: '22' };

/** The colour of the upper half of a cell, and of the lower. */
function halvesOf({ text, pen }) {
  const [ink, paper] = [pen.colour, pen.background].map((code) => code.replace(/^[34]8;/, ''));
  const [front, back] = pen.isReversed ? [paper, ink] : [ink, paper];
  return text === ' ' ? [back, back] : text === '▄' ? [back, front] : [back, 'text'];
}

/** Whether some painted lines are anywhere on the screen. Those with no colours of their own may be in any two. */
export function showsPicture({ cells, size: { columns, rows } }, lines) {
  if (lines.length === 0) throw new Error('There is no such picture.');
  const wanted = lines.flatMap((line, y) =>
    cellsOf(line, ANY_COLOURS).flatMap((cell, x) =>
      halvesOf(cell).map((colour, half) => ({ at: y * columns + x, half, colour })),
    ),
  );
  const shown = cells.map(halvesOf);
  const isAt = (start) => {
    const found = {};
    const isLike = ({ at, half, colour }) => {
      const seen = shown[start + at]?.[half];
      if (colour === INK || colour === BEHIND) found[colour] ??= seen;
      return seen === (found[colour] ?? colour);
    };
    return wanted.every(isLike) && found[INK] !== (found[BEHIND] ?? 'none');
  };
  return Array.from({ length: columns * (rows - lines.length + 1) }).some((_, start) => isAt(start));
}
