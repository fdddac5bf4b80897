import { Chalk } from 'chalk';
import type { Suit } from '../engine/card.js';

export type Paint = (text: string) => string;

export interface Look {
  readonly level: 0 | 1 | 2;
  readonly fourColour: boolean;
  readonly ascii: boolean;
}

interface Style {
  readonly ascii: boolean;
  readonly plain: Paint;
  readonly strong: Paint;
  readonly faint: Paint;
  readonly accent: Paint;
  readonly good: Paint;
  readonly alarm: Paint;
  readonly fire: Paint;
  readonly suits: Record<Suit, Paint>;
  /** One for each seat, for charts. */
  readonly seats: readonly Paint[];
}

/** chalk prints every argument that it is given, including the index that `map` passes. */
const only =
  (paint: Paint): Paint =>
  (text) =>
    paint(text);

/** No background is ever set. The colours are of middling brightness, so they read on white and on black. */
function makeStyle({ level, fourColour, ascii }: Look): Style {
  const chalk = new Chalk({ level });
  const colour = (code: number, basic: typeof chalk): typeof chalk =>
    level === 2 ? chalk.ansi256(code) : basic;
  const plain: Paint = (text) => text;
  const red = colour(196, chalk.redBright);
  const green = colour(28, chalk.green);
  const blue = colour(32, chalk.blueBright);
  const orange = colour(166, chalk.redBright);
  const purple = colour(134, chalk.magenta);
  return {
    ascii,
    plain,
    strong: only(chalk.bold),
    faint: only(colour(244, chalk.dim)),
    accent: only(blue.bold),
    good: only(green.bold),
    alarm: only(red.bold),
    fire: only(orange.bold),
    suits: { S: plain, H: only(red), C: fourColour ? only(green) : plain, D: only(fourColour ? blue : red) },
    seats: [blue, orange, green, purple, colour(30, chalk.cyan), colour(162, chalk.red), plain].map(only),
  };
}

export let style: Style = makeStyle({ level: 0, fourColour: false, ascii: false });

export function setLook(look: Look): void {
  style = makeStyle(look);
}

// Each glyph has a stand-in of the same width, so one layout serves both alphabets.
const STAND_INS: Record<string, string> = {
  S: '♠',
  H: '♥',
  C: '♣',
  D: '♦',
  '-': '─╌',
  '=': '═',
  '|': '│╎┤',
  '+': '╭╮╰╯└┼',
  '#': '╔╗╚╝║█■',
  ':': '░',
  '"': '▀',
  _: '▄',
  '.': '·',
  '*': '•',
  '~': '…',
  '<': '←◂',
  '>': '→▸',
  '^': '↑▲',
  v: '↓▼',
};

const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii])),
);
const GLYPHS = new RegExp(`[${[...ASCII_FOR.keys()].join('')}]`, 'g');

/** The last step before any text is shown. */
export const inAlphabet = (text: string): string =>
  style.ascii ? text.replaceAll('±', '+/-').replace(GLYPHS, (glyph) => ASCII_FOR.get(glyph) ?? glyph) : text;
