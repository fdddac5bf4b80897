// Each glyph has a stand-in of the same width, so one layout serves both alphabets.
const STAND_INS: Record<string, string> = {
  S: '♠',
  H: '♥',
  C: '♣',
  D: '♦',
  '-': '─╌',
  '=': '═',
  '|': '│╎',
  '+': '╭╮╰╯',
  '#': '╔╗╚╝║█■',
  ':': '░',
  '"': '▀',
  _: '▄',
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

/** The last step before any text is shown. */
export const inAlphabet = (text: string, { ascii }: { readonly ascii: boolean }): string =>
  ascii ? text.replaceAll('±', '+/-').replace(GLYPHS, (glyph) => ASCII_FOR.get(glyph) ?? glyph) : text;
