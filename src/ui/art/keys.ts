/* Pictures of keys, for someone who cannot read their names. */

import { PALETTE } from '../../terminal/palette.js';
import { type Style, solid } from '../../terminal/style.js';
import { centre, widthOf } from '../../terminal/width.js';
import type { Space } from '../layout.js';

export type PicturedKey = 'Space' | 'Enter' | 'Arrows';

const ENTER = ['    │ ', ' ◂──╯ ', ' Enter'];

function keyCap(face: readonly string[], rows: number, style: Style, isLit: boolean): string[] {
  const width = widthOf(face[0]);
  if (style.isSolid) {
    const paper = isLit ? PALETTE.flash : PALETTE.white;
    const top = face.slice(0, rows).map((row) => solid(row, PALETTE.black, paper));
    return rows > face.length ? [...top, solid('▀'.repeat(width), PALETTE.keyEdge)] : top;
  }
  const [corners, across, down] = isLit ? ['╔╗╚╝', '═', '║'] : ['╭╮╰╯', '─', '│'];
  const sides = face.slice(-Math.max(1, rows - 2)).map((row) => down + row + down);
  const edge = (corner: number): string => corners[corner] + across.repeat(width) + corners[corner + 1];
  return (rows > 2 ? [edge(0), ...sides, edge(2)] : sides).map(isLit ? style.fire : style.plain);
}

/** The long key is as wide as it is let be. A key `isLit` after another has been pressed in its place. */
export function keyArt(key: PicturedKey, { width, rows }: Space, style: Style, isLit = false): string[] {
  if (key === 'Enter') return keyCap(ENTER.map((row) => `${row} `).slice(-rows), rows, style, isLit);
  if (key === 'Arrows') {
    const [back, on] = [' ← ', ' → '].map((face) => keyCap([face], rows, style, false));
    return back.map((row, index) => `${row} ${on[index]}`);
  }
  const label = centre(isLit ? '▸ Space ◂' : 'Space', width - (style.isSolid ? 0 : 2));
  return keyCap(
    style.isSolid && rows > 3 ? [' '.repeat(width), label, ' '.repeat(width)] : [label],
    rows,
    style,
    isLit,
  );
}
