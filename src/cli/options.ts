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

export const upTo =
  (most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };

function someText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

export const seedOption = (): Option =>
  new Option('--seed <seed>', 'a number or a word: the same seed gives the same deals').argParser(someText);

export const dealOptions = (): Option[] => [seedOption(), ...ruleOptions()];

const optionFor = (key: string, { flag }: HouseRule): Option =>
  new Option(`${flagFor(key)} <${flag[0]}>`, flag[1]).helpGroup('House rules:');

/** For commands that name their seats. */
export const seatOptions = (): Option[] =>
  HOUSE_ROWS.filter(([, { kind }]) => kind === 'seats').map(([key, rule]) =>
    optionFor(key, rule).argParser((text: string, earlier: string[] = []) => [...earlier, text]),
  );

export const ruleOptions = (): Option[] =>
  HOUSE_ROWS.flatMap(([key, rule]) => {
    if (rule.kind === 'seats') return [];
    const option = optionFor(key, rule);
    // The number of seats is not known yet.
    return rule.kind === 'word'
      ? option.choices(Object.keys(rule.words))
      : option.argParser(upTo(rule.most(1)));
  });

export const lookOptions = (): Option[] => [
  new Option('--plain', 'lines of text, for screen readers and scripts'),
  new Option('--ascii', 'no Unicode suits or borders'),
  new Option('--no-color', 'no colour'),
];

export const screenOptions = (): Option[] => [
  new Option('--speed <speed>', 'the pace of play').choices(SPEEDS),
  ...lookOptions(),
];

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 65535.');
}

export const listenOptions = (): Option[] => [
  new Option('--address <ip>', 'where to host (default: this computer on the home network)')
    .argParser(someText)
    .helpGroup('Hosting:'),
  new Option('--port <number>', 'the port to host on, or 0 for any free one')
    .argParser(portNumber)
    .helpGroup('Hosting:'),
];

export const newLinkOption = (): Option =>
  new Option('--new-link', 'make a new link, which every phone must scan again');

export const saveOption = (): Option =>
  new Option('--save <file>', 'save the match to this new file').argParser(someText);
export const keepOption = (): Option =>
  new Option('--keep <folder>', 'save there the ten that the first bot played worst').argParser(someText);
export const openOption = (): Option => new Option('--open', 'lay all hands face up');
export const jsonOption = (): Option => new Option('--json', 'print the result as JSON');
export const jobsOption = (): Option =>
  new Option('--jobs <count>', 'worker threads (default: one a core)').argParser(upTo(256));

/** The flags that were typed, before or after the command's name. */
export function flagsOf(command: Command): Flags {
  const typed = Object.entries(command.opts()).filter(
    ([name]) => command.getOptionValueSource(name) === 'cli',
  );
  return { ...(command.parent && flagsOf(command.parent)), ...Object.fromEntries(typed) };
}

export const isFullScreen = (flags: Flags): boolean => !flags.plain && isFullScreenPossible();
