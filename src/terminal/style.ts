import { Chalk, type ForegroundColorName } from 'chalk';
import type { Suit } from '../engine/card.js';
import { type Look, STANDARD_LOOKS } from '../words/looks.js';
import { inkAndPaper, type Paper, seatColour } from './palette.js';

export type Paint = (text: string) => string;

/** None, 16 or 256. */
export type ColourLevel = 0 | 1 | 2;

/** What text lies on. Colours for the user's own background are of middling brightness, to read on white and on black. */
const SURFACES = ['own', 'backdrop', 'felt'] as const;

/** Of 256 for each surface, and then of 16. */
const COLOURS = {
  red: [[196, 210, 217], 'redBright'],
  green: [[28, 114, 157], 'green'],
  blue: [[32, 117, 228], 'blueBright'],
  orange: [[166, 214, 221], 'redBright'],
  purple: [[134, 183, 189], 'magenta'],
  teal: [[30, 152, 152], 'cyan'],
  pink: [[162, 218, 218], 'red'],
  grey: [[244, 246, 151]],
} satisfies Record<string, [number[], ForegroundColorName?]>;

type Recipe = readonly [colour?: keyof typeof COLOURS, weight?: 'bold'];

const TONES = {
  plain: [],
  strong: [undefined, 'bold'],
  faint: ['grey'],
  accent: ['blue', 'bold'],
  good: ['green', 'bold'],
  alarm: ['red', 'bold'],
  fire: ['orange', 'bold'],
} satisfies Record<string, Recipe>;

/** A face keeps its ears, whatever its mood. */
const EARS: Record<Look['face'], string> = {
  round: '()',
  square: '[]',
  whiskers: '==',
  curly: '{}',
  wings: '\\/',
  pointy: '<>',
  robot: '||',
  fuse: '!!',
  spark: '**',
  pop: '++',
  fizz: '::',
  zap: '~~',
  ember: '%%',
  flint: '/\\',
};

export type Tone = keyof typeof TONES;

/** Each tone paints a string. */
export interface Style extends Readonly<Record<Tone, Paint>> {
  readonly ascii: boolean;
  /** Whether there are 16 colours at least, and whether there are 256. */
  readonly hasColour: boolean;
  readonly hasPalette: boolean;
  /** Solid cards on felt, and not outlines on the user's own background. */
  readonly isSolid: boolean;
  readonly suits: Readonly<Record<Suit, Paint>>;
  /** One of each for each seat: its ink, its colour of 256 in the solid look, and its face's ears. */
  readonly seats: readonly Paint[];
  readonly seatColours: readonly number[];
  readonly ears: readonly string[];
  readonly looks: readonly Look[];
  /** The same style for a table whose players have looks of their own. */
  dressedIn(looks: readonly Look[]): Style;
  /** The same style for what lies on the felt, where there is felt. */
  readonly onFelt?: Style;
  /** The ink and the paper of a solid card. */
  cardColours(suit: Suit, paper: Paper): [number, number];
  /** Text as on a card. Without the solid look it only takes the suit's colour. */
  chip(text: string, paper: Paper, suit: Suit): string;
}

/** For the solid look, which always has 256 colours. */
export const solid = (text: string, colour: number, background?: number): string =>
  background === undefined
    ? `\x1b[38;5;${colour}m${text}\x1b[39m`
    : `\x1b[1m\x1b[38;5;${colour}m\x1b[48;5;${background}m${text}\x1b[49m\x1b[39m\x1b[22m`;

export const inkColour = (code: number): string => `ansi256(${code})`;

type Preferred = Readonly<Record<'colour' | 'fourColour' | 'ascii' | 'felt', boolean>>;

export function makeStyle(
  settings: Preferred,
  terminal: ColourLevel,
  looks = STANDARD_LOOKS,
  isOnFelt = false,
): Style {
  const { colour, fourColour, ascii, felt } = settings;
  const level = colour ? terminal : 0;
  const isSolid = felt && level === 2 && !ascii;
  const surface = SURFACES.indexOf(isOnFelt ? 'felt' : isSolid ? 'backdrop' : 'own');
  const chalk = new Chalk({ level });
  const paintOf = ([name, weight]: Recipe): Paint => {
    const [codes, basic] = name ? COLOURS[name] : [];
    const coloured = !codes ? chalk : level === 2 ? chalk.ansi256(codes[surface]) : chalk[basic ?? 'dim'];
    // chalk prints every argument that it is given, including the index that `map` passes.
    return (text) => (weight ? coloured.bold : coloured)(text);
  };
  const tones = Object.entries(TONES).map(([tone, recipe]) => [tone, paintOf(recipe)]);
  const suits = {
    S: paintOf([]),
    H: paintOf(['red']),
    C: paintOf(fourColour ? ['green'] : []),
    D: paintOf([fourColour ? 'blue' : 'red']),
  };
  return {
    ...(Object.fromEntries(tones) as Record<Tone, Paint>),
    ascii,
    hasColour: level > 0,
    hasPalette: level === 2,
    isSolid,
    suits,
    seats: looks.map(({ colour: name }) =>
      isSolid
        ? (text: string) => solid(text, seatColour(name, isOnFelt))
        : paintOf([name === 'yellow' ? undefined : name]),
    ),
    seatColours: looks.map((look) => seatColour(look.colour)),
    ears: looks.map(({ face }) => EARS[face]),
    looks,
    dressedIn: (own) => makeStyle(settings, terminal, own, isOnFelt),
    onFelt: isSolid && !isOnFelt ? makeStyle(settings, terminal, looks, true) : undefined,
    cardColours: (suit, paper) => inkAndPaper(suit, paper, fourColour),
    // A chip's spaces must not be taken for places to wrap.
    chip: (text, paper, suit) =>
      isSolid
        ? solid(text.replaceAll(' ', '\xa0'), ...inkAndPaper(suit, paper, fourColour))
        : suits[suit](text),
  };
}
