import { encode } from 'uqr';
import { PALETTE } from '../../terminal/palette.js';
import { solid } from '../../terminal/style.js';
import { halfBlocks } from './banner.js';

/** A scanner needs this much blank paper round the code, in modules. */
const BORDER = 4;

/**
 * A link as a QR code, dark on light whatever the terminal's theme. Each character is two modules, one over the
 * other. It is in capitals, which make the code smaller and mean the same in a link to a table.
 */
export function qrLines(link: string, hasPalette: boolean): string[] {
  const { data } = encode(link.toUpperCase(), { ecc: 'L', boostEcc: true, border: BORDER });
  const paint = (text: string): string =>
    hasPalette ? solid(text, PALETTE.black, PALETTE.white) : `\x1b[30m\x1b[107m${text}\x1b[49m\x1b[39m`;
  return halfBlocks(data.map((row) => row.map((isDark) => (isDark ? '#' : '.')).join(''))).map(paint);
}
