import { PALETTE } from '../../terminal/palette.js';

/**
 * A QR code, dark on light whatever the terminal's theme. Each character is two modules, one over the other.
 * The upper one is always the background, since that alone fills the gap that line spacing leaves.
 */
export function qrLines(data: readonly boolean[][], hasPalette: boolean): string[] {
  const [dark, light] = hasPalette
    ? [PALETTE.black, PALETTE.white].map((colour) => ({ ink: `38;5;${colour}`, paper: `48;5;${colour}` }))
    : [
        { ink: '30', paper: '40' },
        { ink: '97', paper: '107' },
      ];
  const cell = (isUpperDark: boolean, isLowerDark = false): string => {
    const paper = `\x1b[${(isUpperDark ? dark : light).paper}m`;
    return isUpperDark === isLowerDark ? `${paper} ` : `${paper}\x1b[${(isLowerDark ? dark : light).ink}m▄`;
  };
  return Array.from({ length: Math.ceil(data.length / 2) }, (_, line) => {
    const cells = data[2 * line].map((isDark, column) => cell(isDark, data[2 * line + 1]?.[column]));
    return `${cells.join('')}\x1b[49m\x1b[39m`;
  });
}
