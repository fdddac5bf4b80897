import isUnicodeSupported from 'is-unicode-supported';

// Each glyph has a stand-in of the same width, so one layout serves both alphabets.
const STAND_INS: Record<string, string> = {
  S: '♠',
  H: '♥',
  C: '♣',
  D: '♦',
  '-': '─╌▃',
  '=': '═▅▆',
  '|': '│╎',
  '+': '╭╮╰╯',
  '#': '╔╗╚╝║█■▇',
  ':': '░',
  '"': '▀',
  _: '▁▂▄',
  '.': '·☆',
  '*': '•★',
  W: '♛',
  x: '✓×',
  '~': '…',
  '<': '←◂',
  '>': '→▸',
  '^': '↑▲',
  v: '↓▼',
  // These are two columns wide.
  '+ ': '🟩',
  '~ ': '🟨',
  'x ': '🟥',
};

const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii])),
);
const GLYPHS = new RegExp(`[${[...ASCII_FOR.keys()].join('')}]`, 'gu');

/** The fonts of the Windows console have the suits, the blocks and the square corners, and none of these. */
const FOR_WINDOWS_CONSOLE: Record<string, string> = {
  '★': '*',
  '☆': '·',
  '♛': 'W',
  '✓': '√',
  '▸': '►',
  '◂': '◄',
  '╭': '┌',
  '╮': '┐',
  '╰': '└',
  '╯': '┘',
  '╌': '─',
  '╎': '│',
  '▁': '_',
  '▂': '_',
  '▃': '▄',
  '▅': '▄',
  '▆': '█',
  '▇': '█',
  '🟩': '+ ',
  '🟨': '~ ',
  '🟥': '× ',
};
const IS_WINDOWS_CONSOLE = process.platform === 'win32' && process.stdout.isTTY && !isUnicodeSupported();

/** The last step before any text is shown. */
export function inAlphabet(text: string, { ascii }: { readonly ascii: boolean }): string {
  if (ascii) return text.replaceAll('±', '+/-').replace(GLYPHS, (glyph) => ASCII_FOR.get(glyph) ?? glyph);
  return IS_WINDOWS_CONSOLE ? text.replace(GLYPHS, (glyph) => FOR_WINDOWS_CONSOLE[glyph] ?? glyph) : text;
}
