import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isBotFile } from '../bots/program.js';
import { flagFor, HOUSE_ROWS } from '../engine/house.js';
import { findRulesProblem, type HouseRules, MIN_SEATS } from '../engine/rules.js';
import type { People } from '../family/people.js';
import { type Entry, namesOf } from '../match/lineup.js';
import { looseNameKey } from '../match/names.js';
import { causeOf, InputError } from '../runtime/errors.js';
import { tryWriting } from '../storage/files.js';
import { listed, quoted } from '../words/text.js';
import type { Flags } from './options.js';

/** Reads `Ann=2 Bo=1` as a number for each seat. */
function bySeat(
  flag: string,
  texts: readonly string[],
  entries: readonly Entry[],
  most: number,
  people?: People,
): number[] {
  const keyOf = (name: string): string => people?.personKeyOf(name) ?? looseNameKey(name);
  const values = new Map<number, number>();
  for (const text of texts) {
    const [, name, count] = /^(.*)=\s*(\d+)\s*$/s.exec(text) ?? [];
    if (!count || Number(count) > most)
      throw new InputError(
        `${flag} takes a name and a whole number up to ${most}, such as Ann=2, not ${quoted(text)}.`,
      );
    const seat = entries.findIndex((entry) => keyOf(entry.name) === keyOf(name));
    if (seat < 0)
      throw new InputError(
        `${flag}: ${quoted(name)} is not at the table. The seats are ${listed(namesOf(entries))}.`,
      );
    if (values.has(seat)) throw new InputError(`${flag} is given twice for ${quoted(name)}.`);
    values.set(seat, Number(count));
  }
  return entries.map((_, seat) => values.get(seat) ?? 0);
}

/** The rules that were typed, which must suit this table, or with none yet the smallest. */
export function houseRules(flags: Flags, entries?: readonly Entry[], people?: People): HouseRules {
  const typed = HOUSE_ROWS.flatMap(([key, rule]): [string, unknown][] => {
    const value = flags[key];
    if (rule.kind !== 'seats') return value === undefined ? [] : [[key, value]];
    return entries && Array.isArray(value)
      ? [[key, bySeat(flagFor(key), value, entries, rule.most, people)]]
      : [];
  });
  const rules: HouseRules = Object.fromEntries(typed);
  // A number for each seat has been checked above, and a table that others will join may have too few as yet.
  const problem = findRulesProblem(Math.max(MIN_SEATS, entries?.length ?? 0), {
    ...rules,
    headStart: undefined,
  });
  if (problem) throw new InputError(`${flagFor(problem.key)} ${problem.message}.`);
  return rules;
}

export function requireBots(entries: readonly Entry[], command: string): void {
  const person = entries.find((entry) => entry.kind === 'human');
  if (person)
    throw new InputError(
      `${quoted(person.name)} is a person, and ${command} is for bots only. Use bot seats, or go-boom play.`,
    );
}

/** Only the disk can tell a program such as class/ben from a name such as Mum/Dad. */
export function refuseProgramsAsPeople(entries: readonly Entry[]): void {
  for (const { kind, name } of entries)
    if (kind === 'human' && /[\\/.]/.test(name) && isBotFile(name))
      throw new InputError(`${quoted(name)} would be a person's name. For a bot, write bot:${name}.`);
}

export function requireNewFile(path: string | undefined): void {
  if (path === undefined) return;
  if (/(^|[\\/])\.{0,2}$/.test(path) || (existsSync(path) && statSync(path).isDirectory())) {
    throw new InputError(`--save needs a file, and ${path} is a folder. Try ${join(path, 'match.json')}.`);
  }
  if (existsSync(path)) {
    throw new InputError(
      `${path} already exists, and --save never overwrites. Choose another name, or use go-boom resume.`,
    );
  }
  try {
    tryWriting(path);
  } catch (error) {
    throw new InputError(`Cannot save to ${path}: ${causeOf(error)}.`);
  }
}

export const printJson = (value: unknown): void => void process.stdout.write(`${JSON.stringify(value)}\n`);

/** Fires on Ctrl+C, for work that then has something to show. npx passes the signal on as well, so it can come twice. */
export function interruptible(): AbortSignal {
  const interruption = new AbortController();
  process.on('SIGINT', () => interruption.abort());
  return interruption.signal;
}
