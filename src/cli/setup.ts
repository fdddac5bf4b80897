import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { flagFor, HOUSE_ROWS } from '../engine/house.js';
import { findRulesProblem, type HouseRules } from '../engine/rules.js';
import { causeOf, InputError } from '../errors.js';
import type { Entry } from '../match/lineup.js';
import { tryWriting } from '../storage/files.js';
import { quoted } from '../text.js';
import type { Flags } from './options.js';

/** The rules that were typed, which must suit a table of this size. */
export function houseRules(flags: Flags, seatCount: number): HouseRules {
  const rules = Object.fromEntries(HOUSE_ROWS.flatMap(([key]) => (key in flags ? [[key, flags[key]]] : [])));
  const problem = findRulesProblem(seatCount, rules);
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
