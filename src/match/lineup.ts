import { isLevel, type Level } from '../bots/levels.js';
import { BOT_CAST, distinctLooks, type Look } from '../words/looks.js';
import { cleanText, isBlank } from '../words/text.js';
import { looseNameKey, MAX_NAME_LENGTH } from './names.js';

interface PersonEntry {
  readonly name: string;
  readonly kind: 'human';
  /** The name in the save, for someone who has been renamed since. It is the one that is written back. */
  readonly storedName?: string;
  /** Whether this person took a hint, the tutor's advice or an undo, or played with the hands open. */
  helped?: boolean;
  /** Takes the place of the setting, for this person. */
  readonly tutor?: boolean;
  /** Set while a bot stands in for this person. */
  resting?: boolean;
  /** The mark of the device that last held this hand, until it is looked at on the host's screen or its seat is freed. */
  device?: string;
}

export interface BotEntry {
  readonly name: string;
  readonly kind: 'bot';
  /** A built-in level, or the path of a module or a program as it was typed. */
  readonly level: string;
}

export type Entry = PersonEntry | BotEntry;

export function asStored(entry: Entry): Entry {
  if (entry.kind === 'bot') return entry;
  const { storedName = entry.name, ...person } = entry;
  return { ...person, name: storedName };
}

export const isModule = (entry: Entry): entry is BotEntry => entry.kind === 'bot' && !isLevel(entry.level);

/** A bot's level, or its module's whole path. A person has none. */
export const typedLevel = (entry: Entry): string => (entry.kind === 'bot' ? entry.level : '');

/** The same, with only the file's name of a path. */
export const levelName = (entry: Entry): string =>
  cleanText(
    typedLevel(entry)
      .slice(-200)
      .replace(/^.*[\\/]/s, ''),
  );

export const peopleAmong = (entries: readonly Entry[]): number[] =>
  entries.flatMap((entry, seat) => (entry.kind === 'human' ? [seat] : []));

/** A stored name can be anything at all. These are fit to print. */
export const namesOf = (entries: readonly Entry[]): string[] =>
  entries.map(({ name }, seat) => {
    const shown = [...cleanText(name.slice(0, 400))].slice(0, MAX_NAME_LENGTH).join('');
    return isBlank(shown) ? `Seat ${seat + 1}` : shown;
  });

const BOT_NAMES = BOT_CAST.map(({ name }) => name);

/** A bot with any other name, or from a file, is the robot. */
function lookOfBot(entry: BotEntry): Look {
  const own = isLevel(entry.level)
    ? BOT_CAST.find(({ name }) => looseNameKey(name) === looseNameKey(entry.name))
    : undefined;
  return { colour: own?.colour ?? 'teal', face: own?.face ?? 'robot' };
}

/** By seat. `own` has the looks of the people who have one, and `family` those that a guest should not be given. */
export const looksOf = (
  entries: readonly Entry[],
  own: readonly (Look | undefined)[] = [],
  family: readonly Look[] = [],
): Look[] =>
  distinctLooks(
    entries.map((entry, seat) => (entry.kind === 'bot' ? { ...lookOfBot(entry), isBot: true } : own[seat])),
    family,
  );

export function freeBotName(taken: readonly string[]): string {
  const keys = new Set(taken.map(looseNameKey));
  const numbered = taken.map((_, index) => `Rocket ${index + 1}`);
  return [...BOT_NAMES, ...numbered].find((name) => !keys.has(looseNameKey(name))) as string;
}

/** Names each bot that has no name, or that has one of the `reserved` ones. */
export function withBotNames<Seat extends Entry>(
  seats: readonly Seat[],
  reserved: readonly string[] = [],
): Seat[] {
  const reservedKeys = new Set(['', ...reserved.map(looseNameKey)]);
  const named = [...seats];
  for (const [seat, entry] of seats.entries()) {
    if (entry.kind !== 'bot' || !reservedKeys.has(looseNameKey(entry.name))) continue;
    named[seat] = { ...entry, name: freeBotName([...reserved, ...named.map(({ name }) => name)]) };
  }
  return named;
}

/** Bots with no names yet. */
export const unnamedBots = (count: number, level = 'medium'): BotEntry[] =>
  Array.from({ length: count }, () => ({ name: '', kind: 'bot', level }));

/** A person in the first seat, and then bots. */
export const againstBots = (name: string, count: number, level?: Level): Entry[] =>
  withBotNames<Entry>([{ name, kind: 'human' }, ...unnamedBots(count, level)]);
