/* Seats as they are typed on the command line. */

import { isLevel, LEVELS } from '../bots/levels.js';
import { MAX_SEATS, MIN_SEATS } from '../engine/rules.js';
import type { People } from '../family/people.js';
import { type Entry, withBotNames } from '../match/lineup.js';
import { botMeantBy, findNameProblem, looseNameKey } from '../match/names.js';
import { InputError } from '../runtime/errors.js';
import { cleanText, isBlank, quoted } from '../words/text.js';

/** Reads `Ann`, `bot`, `bot:hard`, `bot:./my-bot.mjs` or `Rex=bot:hard`. A bot without a name gets an empty one. */
export function parseEntry(text: string): Entry {
  const bot = /^(?:(.*?)=)??\s*bot\s*(?::\s*(.*))?$/is.exec(text.trim());
  const name = cleanText(bot ? (bot[1] ?? '') : text);
  if (isBlank(name) && (!bot || bot[1] !== undefined)) {
    throw new InputError('A name is empty. Give each seat a name, such as Ann, or write bot.');
  }
  const meant = bot ? undefined : botMeantBy(name);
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

/** `fewest` is lower for a table that others will join. */
function parseEntries(texts: readonly string[], fewest: number): Entry[] {
  if (texts.length < fewest || texts.length > MAX_SEATS) {
    const fix = texts.length < MIN_SEATS ? 'Add a name or a bot.' : 'Leave some out.';
    throw new InputError(`A table needs ${MIN_SEATS} to ${MAX_SEATS} seats, not ${texts.length}. ${fix}`);
  }
  const entries = texts.map(parseEntry);
  const problem = entries.map(({ name }) => name && findNameProblem(name)).find(Boolean);
  if (problem) throw new InputError(problem);
  return entries;
}

/** `keys` are by seat, and are the same for two names that mean one player. */
function requireEachOnce(entries: readonly Entry[], keys: readonly string[]): void {
  for (const [seat, { name }] of entries.entries()) {
    const first = entries[keys.indexOf(keys[seat])];
    if (first === entries[seat]) continue;
    if (looseNameKey(first.name) === looseNameKey(name))
      throw new InputError(`The name ${quoted(name)} is used twice. Give each seat a different name.`);
    throw new InputError(
      `${quoted(first.name)} and ${quoted(name)} are one person, who was renamed. For a guest, add an initial, or let the earlier name go in New game.`,
    );
  }
}

/** Seats that have nothing to do with the family, as in the arena. */
export function parseLineup(texts: readonly string[], fewest = MIN_SEATS): Entry[] {
  const entries = withBotNames(parseEntries(texts, fewest));
  requireEachOnce(
    entries,
    entries.map(({ name }) => looseNameKey(name)),
  );
  return entries;
}

/** Seats at the family's table. A bot that was given one of their names keeps it only until the deal. */
export function parseTable(texts: readonly string[], people: People, fewest = MIN_SEATS): Entry[] {
  const typed = parseEntries(texts, fewest);
  const named = withBotNames(typed, people.names);
  const entries = typed.map((entry, seat) => (entry.name === '' ? named[seat] : entry));
  requireEachOnce(
    entries,
    entries.map(({ name }) => people.personKeyOf(name)),
  );
  for (const [seat, { name }] of entries.entries())
    if (name !== named[seat].name)
      console.error(`${name} is someone in the household, so that bot takes another name.`);
  return entries;
}
