/* Draws a terminal's screen as SVG. */
import type { IBufferCell, Terminal } from '@xterm/headless';

export const THEMES = {
  dark: { background: '#14161b', text: '#e4e4e4' },
  light: { background: '#ffffff', text: '#1c1c1c' },
};

export type Theme = (typeof THEMES)[keyof typeof THEMES];

const CELL_WIDTH = 10;
const CELL_HEIGHT = 20;
const MARGIN = 12;
const BASIC =
  '000 c00 4e9a06 c4a000 3465a4 75507b 06989a ccc 555 ef2929 8ae234 fce94f 729fcf ad7fa8 34e2e2 eee'.split(
    ' ',
  );

function paletteColour(code: number): string {
  if (code < 16) return `#${BASIC[code]}`;
  const level = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);
  const parts =
    code >= 232
      ? [0, 0, 0].fill(8 + 10 * (code - 232))
      : [36, 6, 1].map((unit) => level(Math.floor((code - 16) / unit) % 6));
  return `rgb(${parts.join(',')})`;
}

// Lines and blocks are drawn as shapes, because fonts leave gaps between them.
const STROKES: Record<string, string> = {
  '─': 'm0 10h10',
  '│': 'm5 0v20',
  '╌': 'm2 10h6',
  '╎': 'm5 2v6m0 4v6',
  '╭': 'm5 20v-5q0-5 5-5',
  '╮': 'm5 20v-5q0-5-5-5',
  '╰': 'm5 0v5q0 5 5 5',
  '╯': 'm5 0v5q0 5-5 5',
  '└': 'm5 0v10h5',
  '┤': 'm5 0v20m0-10h-5',
  '═': 'm0 8h10m-10 4h10',
  '║': 'm3 0v20m4 0v-20',
  '╔': 'm3 20v-12h7m-3 12v-8h3',
  '╗': 'm7 20v-12h-7m3 12v-8h-3',
  '╚': 'm3 0v12h7m-3-12v8h3',
  '╝': 'm7 0v12h-7m3-12v8h-3',
};
const BLOCKS: Record<string, string> = {
  '█': 'h10v20h-10z',
  '░': 'h10v20h-10z',
  '▀': 'h10v10h-10z',
  '▄': 'm0 10h10v10h-10z',
};

export function screenToSvg(terminal: Terminal, theme: Theme): string {
  const paths = new Map<string, string>();
  const texts: string[] = [];
  const draw = (cell: IBufferCell, x: number, y: number): void => {
    const glyph = cell.getChars();
    const colour = cell.isFgDefault() ? theme.text : paletteColour(cell.getFgColor());
    const opacity = glyph === '░' ? ' opacity=".35"' : cell.isDim() ? ' opacity=".6"' : '';
    const shape = STROKES[glyph] ?? BLOCKS[glyph];
    if (shape) {
      const paint =
        (STROKES[glyph] ? `fill="none" stroke-width="1.3" stroke="${colour}"` : `fill="${colour}"`) + opacity;
      paths.set(paint, `${paths.get(paint) ?? ''}M${x} ${y}${shape}`);
    } else if (glyph.trim()) {
      const escaped = glyph.replace('&', '&amp;').replace('<', '&lt;');
      texts.push(
        `<text x="${x}" y="${y + 15}" fill="${colour}"${cell.isBold() ? ' font-weight="bold"' : ''}${opacity}>${escaped}</text>`,
      );
    }
  };
  for (let row = 0; row < terminal.rows; row++) {
    const line = terminal.buffer.active.getLine(terminal.buffer.active.baseY + row);
    for (let column = 0; column < terminal.cols; column++) {
      const cell = line?.getCell(column);
      if (cell) draw(cell, MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT);
    }
  }
  const size = `width="${terminal.cols * CELL_WIDTH + 2 * MARGIN}" height="${terminal.rows * CELL_HEIGHT + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16">`,
    '<title>Go Boom in a terminal</title>',
    `<rect ${size} rx="8" fill="${theme.background}"/>`,
    ...Array.from(paths, ([paint, path]) => `<path ${paint} d="${path}"/>`),
    ...texts,
    '</svg>\n',
  ].join('\n');
}
