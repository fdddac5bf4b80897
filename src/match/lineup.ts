import { isLevel, LEVELS } from '../bots/levels.js';
import { MAX_SEATS, MIN_SEATS } from '../engine/rules.js';
import { InputError } from '../errors.js';
import { cleanText, isBlank, quoted, YOU } from '../text.js';

export const MAX_NAME_LENGTH = 40;
export const BOT_NAMES = ['Fuse', 'Spark', 'Pop', 'Fizz', 'Zap', 'Ember', 'Flint'];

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

export const QUICK_GAME = [YOU, 'bot', 'bot', 'bot'];
export const FOUR_BOTS = ['bot', 'bot', 'bot', 'bot'];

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

/** Two names with the same key are the same player. */
export const nameKey = (name: string): string => cleanText(name).toLowerCase();

/** A stored name can be anything at all. These are fit to print. */
export const namesOf = (entries: readonly Entry[]): string[] =>
  entries.map(({ name }, seat) => {
    const shown = [...cleanText(name.slice(0, 400))].slice(0, MAX_NAME_LENGTH).join('');
    return isBlank(shown) ? `Seat ${seat + 1}` : shown;
  });

export const unusedName = (names: readonly string[], taken: readonly Pick<Entry, 'name'>[]): string =>
  names.find((name) => !taken.some((entry) => nameKey(entry.name) === nameKey(name))) ?? names[0];

export const anotherBot = (taken: readonly Pick<Entry, 'name'>[]): BotEntry & { level: 'medium' } => ({
  name: unusedName(BOT_NAMES, taken),
  kind: 'bot',
  level: 'medium',
});

const SCRIPT = /\.[cm]?[jt]s$/;
const A_LEVEL = `(${LEVELS.join('|')}|\\S+${SCRIPT.source})`;
/** `hard`, `Rex=hard`, `Rex:bot`, `bots:easy`, `bot hard`, `hard-bot`, `bot=easy`, `./my-bot.mjs`. */
const NEARLY_A_BOT = new RegExp(
  `^(?:(?!bots?\\b)([^=:]+?)\\s*[=:]\\s*)?(?:(?:bots?[\\s:=;_-]*)?${A_LEVEL}(?:[\\s:_-]*bots?)?|bots?(?:\\s*[:=].*)?)$`,
  'i',
);

/** The endings are in lower case, so that "Dr.Who", "Mr.Bat" and "Mum/Dad" are names. */
const PROGRAM_PATTERNS = [
  /.\.(pyw?|PY|exe|EXE|sh|bash|zsh|rb|pl|php|lua|bat|cmd|ps1|jar|java|[jt]sx|cpp|cs|go|rs|out|bin)$/,
  // A file with any ending, in a folder.
  /[\\/].+\.[a-z]\w*$/,
  // A path that starts with ./, ../, ~/, / or a drive.
  /^(\.\.?[\\/]|~?\/\w|[A-Za-z]:[\\/])/,
];

/** The right spelling, for a name that was surely meant as a bot. */
function botMeantBy(text: string): string | undefined {
  const near = NEARLY_A_BOT.exec(text);
  if (!near) {
    const owner = text.slice(0, text.indexOf('=') + 1);
    const path = text.slice(owner.length).trim();
    return PROGRAM_PATTERNS.some((pattern) => pattern.test(path)) ? `${owner}bot:${path}` : undefined;
  }
  const [, name, level = 'medium'] = near;
  if (name !== undefined && isLevel(name.toLowerCase())) return `bot:${name.toLowerCase()}`;
  return `${name && /=|bot/i.test(text) ? `${name}=` : ''}bot:${SCRIPT.test(level) ? level : level.toLowerCase()}`;
}

/** Reads `Ann`, `bot`, `bot:hard`, `bot:./my-bot.mjs` or `Rex=bot:hard`. A bot without a name gets an empty one. */
export function parseEntry(text: string): Entry {
  const bot = /^(?:(.*?)=)??\s*bot\s*(?::\s*(.*))?$/is.exec(text.trim());
  const name = cleanText(bot ? (bot[1] ?? '') : text);
  if (isBlank(name) && (!bot || bot[1] !== undefined)) {
    throw new InputError('A name is empty. Give each seat a name, such as Ann, or write bot.');
  }
  const meant = bot ? undefined : botMeantBy(name.normalize('NFKC'));
  if (meant) throw new InputError(`${quoted(text)} would be a person's name. For a bot, write ${meant}.`);
  if (!bot && name.includes('='))
    throw new InputError(
      `${quoted(text)} would be a person's name. A bot with a name is written Rex=bot:hard, and a rule --target 100.`,
    );
  if (!bot) return { name, kind: 'human' };

  const level = bot[2] ?? 'medium';
  if (isLevel(level.toLowerCase())) return { name, kind: 'bot', level: level.toLowerCase() };
  if (/[\\/]|\.\w+$/.test(level)) return { name, kind: 'bot', level };
  throw new InputError(
    `There is no bot level ${quoted(level)}. Use ${LEVELS.join(', ')}, or a module such as bot:./my-bot.mjs.`,
  );
}

export const isBotWord = (word: string): boolean => /^(.*=)?bot:/i.test(word);

export function findNameProblem(entries: readonly Entry[]): string | undefined {
  const keys = entries.map((entry) => nameKey(entry.name));
  for (const [seat, { name }] of entries.entries()) {
    if (isBlank(name)) return `Seat ${seat + 1} has an empty name. Type one.`;
    if ([...name].length > MAX_NAME_LENGTH) {
      return `The name ${quoted(name)} is too long. Use at most ${MAX_NAME_LENGTH} characters.`;
    }
    if (keys.indexOf(keys[seat]) < seat)
      return `The name ${quoted(name)} is used twice. Give each seat a different name.`;
  }
  return undefined;
}

function withBotNames(unnamed: readonly Entry[]): Entry[] {
  const entries = [...unnamed];
  for (const [seat, entry] of entries.entries()) {
    if (entry.name === '') entries[seat] = { ...entry, name: unusedName(BOT_NAMES, entries) };
  }
  return entries;
}

/** A person in the first seat, and then bots. The name is not checked, since it may be a stored one. */
export const againstBots = (name: string, bots: readonly string[]): Entry[] =>
  withBotNames([{ name, kind: 'human' }, ...bots.map(parseEntry)]);

/** `fewest` is lower for a table that others will join. */
export function parseLineup(texts: readonly string[], fewest = MIN_SEATS): Entry[] {
  if (texts.length < fewest || texts.length > MAX_SEATS) {
    const fix = texts.length < MIN_SEATS ? 'Add a name or a bot.' : 'Leave some out.';
    throw new InputError(`A table needs ${MIN_SEATS} to ${MAX_SEATS} seats, not ${texts.length}. ${fix}`);
  }
  const entries = withBotNames(texts.map(parseEntry));
  const problem = findNameProblem(entries);
  if (problem) throw new InputError(problem);
  return entries;
}

/** Looser than `isPersonName`, so that a name that an earlier release accepted still opens. */
export const isStorableName = (name: string): boolean => name !== '' && [...name].length <= MAX_NAME_LENGTH;

export function isPersonName(text: string): boolean {
  try {
    return parseLineup([text, 'bot'])[0].kind === 'human';
  } catch {
    return false;
  }
}
