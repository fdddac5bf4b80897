import { solid } from '../../terminal/style.js';

/** One of 256 colours, or nothing where the background shows. */
export type Pixel = number | undefined;

function paintRun(top: Pixel, bottom: Pixel, length: number): string {
  if (top === undefined) return bottom === undefined ? ' '.repeat(length) : solid('▄'.repeat(length), bottom);
  if (bottom === undefined) return solid('▀'.repeat(length), top);
  // Where lines are spaced apart a background still fills the cell, and a block does not.
  return solid((top === bottom ? ' ' : '▄').repeat(length), bottom, top);
}

/** A picture in colour, for the solid look. Each line of text holds two rows of pixels. */
export function paintPixels(
  width: number,
  lines: number,
  pixelAt: (x: number, y: number) => Pixel,
): string[] {
  return Array.from({ length: lines }, (_, line) => {
    const runs: [Pixel, Pixel, number][] = [];
    for (let x = 0; x < width; x++) {
      const [top, bottom] = [pixelAt(x, 2 * line), pixelAt(x, 2 * line + 1)];
      const last = runs.at(-1);
      if (last && last[0] === top && last[1] === bottom) last[2]++;
      else runs.push([top, bottom, 1]);
    }
    return runs.map((run) => paintRun(...run)).join('');
  });
}
