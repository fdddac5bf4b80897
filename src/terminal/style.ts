import { Chalk, type ForegroundColorName } from 'chalk';
import type { Suit } from '../engine/card.js';
import { inkAndPaper, PALETTE, type Paper } from './palette.js';

export type Paint = (text: string) => string;

/** None, 16 or 256. */
export type ColourLevel = 0 | 1 | 2;

/** The props of Ink's `Text`. */
export interface TextProps {
  readonly color?: string;
  readonly bold?: boolean;
  readonly dimColor?: boolean;
}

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

export type Tone = keyof typeof TONES;

/** Each tone paints a string, and `props` gives the same look to a component. */
export interface Style extends Readonly<Record<Tone, Paint>> {
  readonly ascii: boolean;
  /** Whether there are 16 colours at least, and whether there are 256. */
  readonly hasColour: boolean;
  readonly hasPalette: boolean;
  /** Solid cards on felt, and not outlines on the user's own background. */
  readonly isSolid: boolean;
  readonly props: Readonly<Record<Tone, TextProps>>;
  readonly suits: Readonly<Record<Suit, Paint>>;
  /** One for each seat. */
  readonly seats: readonly Paint[];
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

type Looks = Readonly<Record<'colour' | 'fourColour' | 'ascii' | 'felt', boolean>>;

export function makeStyle(settings: Looks, terminal: ColourLevel, isOnFelt = false): Style {
  const { colour, fourColour, ascii, felt } = settings;
  const level = colour ? terminal : 0;
  const isSolid = felt && level === 2 && !ascii;
  const surface = SURFACES.indexOf(isOnFelt ? 'felt' : isSolid ? 'backdrop' : 'own');
  const chalk = new Chalk({ level });
  const propsOf = ([name, weight]: Recipe): TextProps => {
    if (level === 0) return {};
    const [codes, basic] = name ? COLOURS[name] : [];
    const color = level === 2 && codes ? inkColour(codes[surface]) : basic;
    return { color, dimColor: name !== undefined && !color, bold: weight !== undefined };
  };
  const paintOf = ([name, weight]: Recipe): Paint => {
    const [codes, basic] = name ? COLOURS[name] : [];
    const coloured = !codes ? chalk : level === 2 ? chalk.ansi256(codes[surface]) : chalk[basic ?? 'dim'];
    // chalk prints every argument that it is given, including the index that `map` passes.
    return (text) => (weight ? coloured.bold : coloured)(text);
  };
  const byTone = <Value>(make: (recipe: Recipe) => Value): Record<Tone, Value> =>
    Object.fromEntries(Object.entries(TONES).map(([tone, recipe]) => [tone, make(recipe)])) as Record<
      Tone,
      Value
    >;
  const suits = {
    S: paintOf([]),
    H: paintOf(['red']),
    C: paintOf(fourColour ? ['green'] : []),
    D: paintOf([fourColour ? 'blue' : 'red']),
  };
  return {
    ...byTone(paintOf),
    ascii,
    hasColour: level > 0,
    hasPalette: level === 2,
    isSolid,
    props: byTone(propsOf),
    suits,
    seats: isSolid
      ? (isOnFelt ? PALETTE.seatsOnFelt : PALETTE.seats).map((code) => (text: string) => solid(text, code))
      : (['blue', 'orange', 'green', 'purple', 'teal', 'pink', undefined] as const).map((name) =>
          paintOf([name]),
        ),
    onFelt: isSolid && !isOnFelt ? makeStyle(settings, terminal, true) : undefined,
    cardColours: (suit, paper) => inkAndPaper(suit, paper, fourColour),
    // A chip's spaces must not be taken for places to wrap.
    chip: (text, paper, suit) =>
      isSolid
        ? solid(text.replaceAll(' ', '\xa0'), ...inkAndPaper(suit, paper, fourColour))
        : suits[suit](text),
  };
}
