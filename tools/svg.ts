/* Draws a terminal's screen as SVG: one moment of it, or a film. */
import type { Terminal } from '@xterm/headless';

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

/** Red, green and blue, for a code past the first 16. */
export function paletteParts(code: number): number[] {
  const level = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);
  return code >= 232
    ? [0, 0, 0].fill(8 + 10 * (code - 232))
    : [36, 6, 1].map((unit) => level(Math.floor((code - 16) / unit) % 6));
}

const paletteColour = (code: number): string =>
  `#${
    code < 16
      ? BASIC[code]
      : paletteParts(code)
          .map((part) => part.toString(16).padStart(2, '0'))
          .join('')
  }`;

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
/** From where in a cell, and how high. */
const BLOCKS: Record<string, [top: number, height: number]> = {
  '░': [0, 20],
  ...Object.fromEntries(
    Array.from('▁▂▃▄▅▆▇', (block, place) => [block, [17.5 - 2.5 * place, 2.5 + 2.5 * place]]),
  ),
};

interface Run {
  readonly x: number;
  readonly colour: string;
  readonly background?: string;
  readonly isBold: boolean;
  readonly isDim: boolean;
  text: string;
  length: number;
}

const isDrawn = (glyph: string): boolean => glyph in STROKES || glyph in BLOCKS || glyph === '▌';

function runsOf(terminal: Terminal, row: number, theme: Theme): Run[] {
  const line = terminal.buffer.active.getLine(terminal.buffer.active.baseY + row);
  const runs: Run[] = [];
  for (let x = 0; x < terminal.cols; x++) {
    const cell = line?.getCell(x);
    if (!cell) break;
    const glyph = cell.getChars() || (cell.getWidth() ? ' ' : '');
    const ink = cell.isFgDefault() ? theme.text : paletteColour(cell.getFgColor());
    const paper = cell.isBgDefault() ? undefined : paletteColour(cell.getBgColor());
    const [colour, background] = cell.isInverse() ? [paper ?? theme.background, ink] : [ink, paper];
    const [isBold, isDim] = [Boolean(cell.isBold()), Boolean(cell.isDim())];
    const last = runs.at(-1);
    const isSamePen =
      glyph === ' ' || (last?.colour === colour && last.isBold === isBold && last.isDim === isDim);
    if (
      last &&
      last.background === background &&
      isSamePen &&
      (isDrawn(glyph) || isDrawn(last.text[0]) ? glyph === last.text[0] : true)
    ) {
      last.text += glyph;
      last.length++;
    } else runs.push({ x, colour, background, isBold, isDim, text: glyph, length: 1 });
  }
  return runs;
}

function runToSvg(
  { x: column, colour, background, isBold, isDim, text, length }: Run,
  y: number,
  base: string,
): string {
  const [x, width] = [column * CELL_WIDTH, length * CELL_WIDTH];
  const box = (top: number, height: number, paint: string): string =>
    `<path fill="${paint}" d="M${x} ${y + top}h${width}v${height}H${x}"/>`;
  const behind = background && background !== base ? box(0, CELL_HEIGHT, background) : '';
  const paint = colour + (text[0] === '░' ? '60' : isDim ? '99' : '');
  const each = (shape: string): string =>
    Array.from({ length }, (_, place) => `M${x + place * CELL_WIDTH} ${y}${shape}`).join('');
  if (BLOCKS[text[0]]) return behind + box(...BLOCKS[text[0]], paint);
  if (text[0] === '▌') return `${behind}<path fill="${paint}" d="${each('h5v20h-5')}"/>`;
  if (STROKES[text[0]]) return `${behind}<path fill="none" stroke="${paint}" d="${each(STROKES[text[0]])}"/>`;
  const words = [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => {
    const places = [...word].map((_, place) => x + (index + place) * CELL_WIDTH).join(' ');
    return `<tspan x="${places}">${word.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</tspan>`;
  });
  return words.length === 0
    ? behind
    : `${behind}<text y="${y + 15}" fill="${paint}"${isBold ? ' class="b"' : ''}>${words.join('')}</text>`;
}

export interface Still {
  readonly ms: number;
  /** The shapes of each row. */
  readonly rows: readonly (readonly string[])[];
  readonly base: string;
}

export function takeStill(terminal: Terminal, theme: Theme, ms = 0): Still {
  const runs = Array.from({ length: terminal.rows }, (_, row) => runsOf(terminal, row, theme));
  const base = runs[0][0].background ?? theme.background;
  return {
    ms,
    base,
    rows: runs.map((row, place) =>
      row.map((run) => runToSvg(run, place * CELL_HEIGHT, base)).filter(Boolean),
    ),
  };
}

/** Stills in order, as a film that loops after `totalMs`. Each shape is drawn once, and shown whenever a still has it. */
export function filmToSvg(
  stills: readonly Still[],
  { cols, rows }: Terminal,
  theme: Theme,
  totalMs = 1,
): string {
  const shown = new Map<string, number[]>();
  for (const [place, still] of stills.entries())
    for (const shape of still.rows.flat()) shown.set(shape, [...(shown.get(shape) ?? []), place]);
  const groups = new Map<string, string>();
  for (const [shape, places] of shown) groups.set(places.join(), (groups.get(places.join()) ?? '') + shape);
  const drawn = Array.from(groups, ([list, shapes]) => {
    const places = new Set(list.split(',').map(Number));
    if (places.size === stills.length) return shapes;
    const changes = [...stills.keys()].filter(
      (place) => place === 0 || places.has(place) !== places.has(place - 1),
    );
    const values = changes.map((place) => Number(places.has(place))).join(';');
    const times = changes.map((place) => Number((place && stills[place].ms / totalMs).toFixed(4))).join(';');
    return `<g opacity="${Number(places.has(0))}"><animate attributeName="opacity" calcMode="discrete" dur="${totalMs}ms" repeatCount="indefinite" values="${values}" keyTimes="${times}"/>${shapes}</g>`;
  });
  const [width, height] = [cols * CELL_WIDTH, rows * CELL_HEIGHT];
  const size = `width="${width + 2 * MARGIN}" height="${height + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16">`,
    '<title>Go Boom in a terminal</title><style>.b{font-weight:700}path{shape-rendering:crispEdges}</style>',
    `<rect ${size} rx="8" fill="${theme.background}"/><g transform="translate(${MARGIN} ${MARGIN})">`,
    `<rect width="${width}" height="${height}" fill="${stills[0].base}"/>`,
    ...drawn,
    '</g></svg>\n',
  ].join('\n');
}
