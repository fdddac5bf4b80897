/* The commands, and the flags that each takes. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { flagFor, HOUSE_ROWS, type HouseRule } from '../engine/house.js';
import type { HouseRules, SeatRuleKey } from '../engine/rules.js';
import { SPEEDS, type Speed } from '../storage/speed.js';
import { isFullScreenPossible } from '../terminal/abilities.js';

export interface Flags extends Omit<HouseRules, SeatRuleKey>, Partial<Record<SeatRuleKey, string[]>> {
  readonly speed?: Speed;
  readonly ascii?: boolean;
  readonly color?: boolean;
  readonly plain?: boolean;
  readonly seed?: string;
  readonly save?: string;
  readonly open?: boolean;
  readonly host?: boolean;
  readonly address?: string;
  readonly port?: number;
  readonly newLink?: boolean;
  readonly keep?: string;
  readonly date?: string;
  readonly name?: string;
  readonly list?: boolean;
  readonly tryAgain?: boolean;
  readonly json?: boolean;
  readonly jobs?: number;
  readonly deals?: number;
  readonly matches?: number;
}

const MOST_UNITS = 1_000_000_000;

const upTo =
  (most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };

function someText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

const SEED = new Option('--seed <seed>', 'a number or a word: the same seed gives the same deals').argParser(
  someText,
);

const optionFor = (key: string, { flag }: HouseRule): Option =>
  new Option(`${flagFor(key)} <${flag[0]}>`, flag[1]).helpGroup('House rules:');

/** For commands that name their seats. */
const SEAT_RULES = HOUSE_ROWS.filter(([, { kind }]) => kind === 'seats').map(([key, rule]) =>
  optionFor(key, rule).argParser((text: string, earlier: string[] = []) => [...earlier, text]),
);

const RULES = HOUSE_ROWS.flatMap(([key, rule]) => {
  if (rule.kind === 'seats') return [];
  const option = optionFor(key, rule);
  // The number of seats is not known yet.
  return rule.kind === 'word'
    ? option.choices(Object.keys(rule.words))
    : option.argParser(upTo(rule.most(1)));
});

const LOOKS = [
  new Option('--plain', 'lines of text, for screen readers and scripts'),
  new Option('--ascii', 'no Unicode suits or borders'),
  new Option('--no-color', 'no colour'),
];

const SCREEN = [new Option('--speed <speed>', 'the pace of play').choices(SPEEDS), ...LOOKS];

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 65535.');
}

const LISTEN = [
  new Option('--address <ip>', 'where to host (default: this computer on the home network)')
    .argParser(someText)
    .helpGroup('Hosting:'),
  new Option('--port <number>', 'the port to host on, or 0 for any free one')
    .argParser(portNumber)
    .helpGroup('Hosting:'),
];

const NEW_LINK = new Option('--new-link', 'make a new link, which every phone must scan again');

const SAVE = new Option('--save <file>', 'save the match to this new file').argParser(someText);
const OPEN = new Option('--open', 'lay all hands face up');
const JSON_OUTPUT = new Option('--json', 'print the result as JSON');
const JOBS = new Option('--jobs <count>', 'worker threads (default: one a core)').argParser(upTo(256));

const DEAL = [SEED, ...RULES];
const TABLE = [...DEAL, ...SEAT_RULES, SAVE, OPEN];

export const MENU_OPTIONS = [...DEAL, ...LISTEN, ...SCREEN];

interface Spec {
  readonly name: string;
  readonly operands?: string;
  readonly description: string;
  readonly options: readonly Option[];
}

const SPECS = [
  {
    name: 'play',
    operands: '[seats...]',
    description: 'deal at once (default: you and three bots)',
    options: [...TABLE, ...SCREEN],
  },
  {
    name: 'host',
    operands: '[seats...]',
    description: 'play with each hand on its own phone or terminal',
    options: [...TABLE, NEW_LINK, ...LISTEN, ...SCREEN],
  },
  {
    name: 'join',
    operands: '<link> [name]',
    description: "take a seat at someone else's table",
    options: SCREEN,
  },
  {
    name: 'daily',
    operands: '[name]',
    description: "play today's deal, the same for everyone",
    options: [new Option('--date <day>', 'an earlier day, as YYYY-MM-DD'), JSON_OUTPUT, ...SCREEN],
  },
  {
    name: 'puzzle',
    operands: '[id]',
    description: 'solve the next puzzle, or that one',
    options: [
      new Option('--list', 'list them, with those solved'),
      new Option('--name <name>', 'who is solving'),
      JSON_OUTPUT,
      ...SCREEN,
    ],
  },
  {
    name: 'watch',
    operands: '[seats...]',
    description: 'watch bots play (default: four)',
    options: [...TABLE, ...SCREEN],
  },
  {
    name: 'resume',
    operands: '[file] [bots...]',
    description: 'continue the newest unfinished match, or a file',
    options: [
      new Option('--host', 'invite phones and other terminals first'),
      NEW_LINK,
      ...LISTEN,
      ...SCREEN,
    ],
  },
  {
    name: 'replay',
    operands: '[file]',
    description: 'step through a match (default: the newest)',
    options: [JSON_OUTPUT, OPEN, ...SCREEN],
  },
  {
    name: 'review',
    operands: '[file]',
    description: "mark the people's choices in a match",
    options: [
      new Option('--try-again', 'play each mistake again').conflicts('json'),
      JSON_OUTPUT,
      JOBS,
      ...SCREEN,
    ],
  },
  {
    name: 'arena',
    operands: '<seats...>',
    description: 'measure bots against each other',
    options: [
      new Option('--deals <count>', 'deals, each played from every seat').argParser(upTo(MOST_UNITS)),
      new Option('--matches <count>', 'measure whole matches instead')
        .argParser(upTo(MOST_UNITS))
        .conflicts('deals'),
      new Option('--keep <folder>', 'save there the ten that the first bot played worst').argParser(someText),
      JOBS,
      JSON_OUTPUT,
      ...DEAL,
      ...SEAT_RULES,
      ...LOOKS,
    ],
  },
  {
    name: 'tournament',
    operands: '<bots...>',
    description: 'rank up to 64 bots, or folders of them',
    options: [
      new Option('--deals <count>', 'deals for each pair (default: 100)').argParser(upTo(MOST_UNITS)),
      SEED,
      JOBS,
      JSON_OUTPUT,
      ...LOOKS,
    ],
  },
  {
    name: 'learn',
    description: 'learn the game in three minutes',
    options: SCREEN,
  },
  {
    name: 'rules',
    description: 'print the rules',
    options: [...RULES, ...LOOKS],
  },
  {
    name: 'stats',
    description: "print the family's record",
    options: [JSON_OUTPUT, ...LOOKS],
  },
] as const satisfies Spec[];

export type CommandName = (typeof SPECS)[number]['name'] | 'menu';

export const COMMANDS: readonly (Spec & { readonly name: CommandName })[] = SPECS;

/** The flags that were typed, before or after the command's name. */
export function flagsOf(command: Command): Flags {
  const typed = Object.entries(command.opts()).filter(
    ([name]) => command.getOptionValueSource(name) === 'cli',
  );
  return { ...(command.parent && flagsOf(command.parent)), ...Object.fromEntries(typed) };
}

export const isFullScreen = (flags: Flags): boolean => !flags.plain && isFullScreenPossible();
