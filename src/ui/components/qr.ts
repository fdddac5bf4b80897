import { PALETTE } from '../../terminal/palette.js';
import { solid } from '../../terminal/style.js';
import { halfBlocks } from './banner.js';

/** A QR code, dark on light whatever the terminal's theme. Each character is two modules, one over the other. */
export function qrLines(data: readonly boolean[][], hasPalette: boolean): string[] {
  const paint = (text: string): string =>
    hasPalette ? solid(text, PALETTE.black, PALETTE.white) : `\x1b[30m\x1b[107m${text}\x1b[49m\x1b[39m`;
  return halfBlocks(data.map((row) => row.map((isDark) => (isDark ? '#' : '.')).join(''))).map(paint);
}
