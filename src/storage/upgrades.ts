/* Turns what earlier releases stored into today's shapes. No other file knows the old ones. */

import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { findRulesProblem } from '../engine/rules.js';
import { type Entry, namesOf, peopleAmong } from '../match/lineup.js';
import { looseNameKey } from '../match/names.js';
import type { TableSetup } from '../match/record.js';
import { householdFile, settingsFile } from './folders.js';
import {
  HOUSEHOLD_HEADER,
  type Household,
  householdAt,
  type Named,
  NamedSchema,
  tableOf,
} from './household-format.js';
import { isObject, type KeyReader, normalKey } from './json/keys.js';
import { listOf } from './json/lenient.js';
import { HEADER_FIELDS, loadFile, loadingNotice, type Reading, type StoredFile } from './stored-file.js';
import { TableSchema } from './table-format.js';

const RETIRED_SETTINGS = ['chat', 'lastTable'].map(normalKey);

export const withoutRetiredSettings = (json: object): object =>
  Object.fromEntries(Object.entries(json).filter(([key]) => !RETIRED_SETTINGS.includes(normalKey(key))));

/** Beside version 1 of the household, and before it, the last table was a setting. */
const LAST_TABLE_SETTING: StoredFile<TableSetup | undefined> = {
  path: settingsFile,
  parse: (json, reader) =>
    reader.read(v.looseObject({ lastTable: v.nullish(TableSchema) }), json).lastTable ?? undefined,
};

/** Beside version 1, those who were removed had a file of their own. */
const REMOVED_PEOPLE_FILE: StoredFile<Named[]> = {
  path: () => join(dirname(householdFile()), 'removed-people.json'),
  newestVersion: 1,
  parse: (json, reader) =>
    reader.read(v.object({ ...HEADER_FIELDS, people: v.optional(listOf(NamedSchema), []) }), json).people,
};

/** Version 1 had no last table after a game from New game, whose own table then stood for it. */
function lastTableOf(household: Household, setting: TableSetup | undefined): TableSetup | undefined {
  const ticked = tableOf(household);
  const table = setting ? { ...setting, hosted: setting.open ? undefined : ticked.hosted } : ticked;
  return peopleAmong(table.seats).length > 1 && !findRulesProblem(table.seats.length, table.rules)
    ? table
    : undefined;
}

/** The household with whatever belongs to it in other files. They are no longer read once it has been written. */
export function upgradeHousehold({ value, version, isMissing }: Reading<Household>): {
  household: Household;
  notice?: string;
} {
  if (version === HOUSEHOLD_HEADER.version) return { household: value };
  const setting = loadFile(LAST_TABLE_SETTING);
  const removed = loadFile(REMOVED_PEOPLE_FILE);
  const household = isMissing && setting.value ? householdAt(setting.value) : value;
  // A typing error in the settings is named with them.
  const badTable =
    setting.text !== undefined && setting.damage ? `In settings.json, ${setting.damage}.` : undefined;
  return {
    household: {
      ...household,
      lastTable: value.lastTable ?? lastTableOf(household, setting.value),
      removed: [...value.removed, ...removed.value],
    },
    notice: loadingNotice('The household', 'removed-people.json', removed) ?? badTable,
  };
}

/** A copy once had no `copyOf`, and only the number after a name of the game's own making tells what it is. */
export function originOfUnmarkedCopy(path: string): string | undefined {
  const [, stem] = /^(\d{4}(?:-\d\d){5}-[\da-f]{6})(?:-\d+)+\.json$/.exec(basename(path)) ?? [];
  return stem && `${stem}.json`;
}

/** Names that look alike, and that an earlier release let sit at one table. They are two people wherever they have played. */
export const lookalikesAt = (tables: readonly (readonly Entry[])[]): string[] =>
  tables.flatMap((seats) => {
    const names = namesOf(seats);
    const keys = names.map(looseNameKey);
    return names.filter((_, seat) => keys.indexOf(keys[seat]) !== keys.lastIndexOf(keys[seat]));
  });

/** The version of a match that brought each rule. In an earlier one the key is some other program's, and has no effect. */
const SINCE_VERSION = [
  ['headStart', 2],
  ['booms', 3],
] as const;

export function upgradeMatch({ version, rules }: Record<string, unknown>, keys: KeyReader): void {
  for (const [key, since] of SINCE_VERSION)
    if (Number(version) < since && isObject(rules) && rules[key] !== null)
      keys.disable(rules, key, `it needs "version": ${since}`);
}
