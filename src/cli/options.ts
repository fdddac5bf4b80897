import { type Command, InvalidArgumentError, Option } from 'commander';
import { ACES, type HouseRules, MAX_ROUNDS, MAX_TARGET, SCORINGS } from '../engine/rules.js';
import { SPEEDS } from '../storage/speed.js';
import type { LookFlags } from '../ui/preferences.js';

export interface Flags extends LookFlags, HouseRules {
  readonly seed?: string;
  readonly save?: string;
  readonly open?: boolean;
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

export const dealOptions = (): Option[] => [
  new Option('--seed <seed>', 'a number or a word: the same seed gives the same deals').argParser(someText),
  ...ruleOptions(),
];

export const ruleOptions = (): Option[] => [
  new Option('--target <points>', 'the score that ends the match (default: 250)').argParser(upTo(MAX_TARGET)),
  new Option('--rounds <count>', 'also end the match after this many rounds').argParser(upTo(MAX_ROUNDS)),
  new Option('--deal <cards>', 'cards in each hand (default: 7, or 5 at six or seven seats)').argParser(
    upTo(52),
  ),
  new Option('--aces <rank>', 'how aces rank in a trick').choices(ACES),
  new Option('--scoring <kind>', 'who scores the cards left in hand').choices(SCORINGS),
];

export const lookOptions = (): Option[] => [
  new Option('--plain', 'lines of text, for screen readers and scripts'),
  new Option('--ascii', 'no Unicode suits or borders'),
  new Option('--no-color', 'no colour'),
];

export const screenOptions = (): Option[] => [
  new Option('--speed <speed>', 'the pace of play').choices(SPEEDS),
  ...lookOptions(),
];

export const saveOption = (): Option =>
  new Option('--save <file>', 'save the match to this new file').argParser(someText);
export const openOption = (): Option => new Option('--open', 'start with all hands open');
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
