import { Chalk, type ForegroundColorName } from 'chalk';
import type { Suit } from '../engine/card.js';
import type { Settings } from '../storage/settings.js';

export type Paint = (text: string) => string;

/** None, 16 or 256. */
export type ColourLevel = 0 | 1 | 2;

/** The props of Ink's `Text`. */
export interface TextProps {
  readonly color?: string;
  readonly bold?: boolean;
  readonly dimColor?: boolean;
}

/** Of 256 and of 16. They are of middling brightness, so they read on white and on black. */
const COLOURS = {
  red: [196, 'redBright'],
  green: [28, 'green'],
  blue: [32, 'blueBright'],
  orange: [166, 'redBright'],
  purple: [134, 'magenta'],
  teal: [30, 'cyan'],
  pink: [162, 'red'],
  grey: [244],
} satisfies Record<string, [number, ForegroundColorName?]>;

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
  readonly props: Readonly<Record<Tone, TextProps>>;
  readonly suits: Readonly<Record<Suit, Paint>>;
  /** One for each seat, for charts. */
  readonly seats: readonly Paint[];
}

export function makeStyle({ colour, fourColour, ascii }: Settings, terminal: ColourLevel): Style {
  const level = colour ? terminal : 0;
  const chalk = new Chalk({ level });
  const propsOf = ([name, weight]: Recipe): TextProps => {
    if (level === 0) return {};
    const [code, basic] = name ? COLOURS[name] : [];
    const color = level === 2 && code ? `ansi256(${code})` : basic;
    return { color, dimColor: name !== undefined && !color, bold: weight !== undefined };
  };
  const paintOf = ([name, weight]: Recipe): Paint => {
    const [code, basic] = name ? COLOURS[name] : [];
    const coloured = !code ? chalk : level === 2 ? chalk.ansi256(code) : chalk[basic ?? 'dim'];
    // chalk prints every argument that it is given, including the index that `map` passes.
    return (text) => (weight ? coloured.bold : coloured)(text);
  };
  const byTone = <Value>(make: (recipe: Recipe) => Value): Record<Tone, Value> =>
    Object.fromEntries(Object.entries(TONES).map(([tone, recipe]) => [tone, make(recipe)])) as Record<
      Tone,
      Value
    >;
  return {
    ...byTone(paintOf),
    ascii,
    props: byTone(propsOf),
    suits: {
      S: paintOf([]),
      H: paintOf(['red']),
      C: paintOf(fourColour ? ['green'] : []),
      D: paintOf([fourColour ? 'blue' : 'red']),
    },
    seats: (['blue', 'orange', 'green', 'purple', 'teal', 'pink', undefined] as const).map((name) =>
      paintOf([name]),
    ),
  };
}
