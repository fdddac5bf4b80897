/* Seats as they are typed on the command line. */

import { isLevel, LEVELS } from '../bots/levels.js';
import { MAX_SEATS, MIN_SEATS } from '../engine/rules.js';
import { InputError } from '../errors.js';
import { cleanText, isBlank, quoted } from '../text.js';
import type { Entry } from './lineup.js';
import { withBotNames } from './lineup.js';
import { botMeantBy, findNameProblem, nameKey, usedTwice } from './names.js';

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
export function parseLineup(texts: readonly string[], fewest = MIN_SEATS): Entry[] {
  if (texts.length < fewest || texts.length > MAX_SEATS) {
    const fix = texts.length < MIN_SEATS ? 'Add a name or a bot.' : 'Leave some out.';
    throw new InputError(`A table needs ${MIN_SEATS} to ${MAX_SEATS} seats, not ${texts.length}. ${fix}`);
  }
  const entries = withBotNames(texts.map(parseEntry));
  const keys = entries.map(({ name }) => nameKey(name));
  for (const [seat, { name }] of entries.entries()) {
    const problem = keys.indexOf(keys[seat]) < seat ? usedTwice(name) : findNameProblem(name);
    if (problem) throw new InputError(problem);
  }
  return entries;
}
