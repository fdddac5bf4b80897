import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { findRulesProblem, type HouseRules } from '../engine/rules.js';
import { causeOf, codeOf, InputError } from '../errors.js';
import { RulesSchema, respellTable, SeatSchema } from '../match/format.js';
import { type Entry, isModule, isStorableName } from '../match/lineup.js';
import { cleanText, listed, quoted, YOU } from '../text.js';
import { keepCopy, readSmallFile, writeWhole } from './files.js';
import { NoHomeError, settingsFile } from './folders.js';
import { commentMarks, withValue } from './json/edits.js';
import { isObject, KeyReader } from './json/keys.js';
import { decodeText, keyword, parseJson } from './json/read.js';
import { withLock } from './lock.js';
import { SPEEDS, type Speed } from './speed.js';

export interface TableSetup {
  readonly seats: readonly Entry[];
  readonly rules: HouseRules;
  readonly open?: boolean;
}

export interface Settings {
  readonly speed: Speed;
  readonly colour: boolean;
  readonly fourColour: boolean;
  readonly ascii: boolean;
  readonly reducedMotion: boolean;
  readonly bell: boolean;
  readonly tutor: boolean;
  /** Solid cards on felt, where the terminal can show them. */
  readonly felt: boolean;
  readonly chat: boolean;
  readonly mouse: boolean;
  readonly sortByRank: boolean;
  /** Whose daily deal and puzzles they are, where no name is given. */
  readonly player: string;
  /** Until a game or the lesson has been started, the menu suggests the lesson. */
  readonly hasPlayed: boolean;
  readonly lastTable: TableSetup | null;
  readonly lastWatch: TableSetup | null;
}

const DEFAULTS: Settings = {
  speed: 'normal',
  colour: true,
  fourColour: false,
  ascii: false,
  reducedMotion: false,
  bell: false,
  tutor: false,
  felt: true,
  chat: true,
  mouse: true,
  sortByRank: false,
  player: YOU,
  hasPlayed: false,
  lastTable: null,
  lastWatch: null,
};

const WHOLE_FILE = { version: 1, ...DEFAULTS };

const TableSchema = v.pipe(
  v.object({ seats: v.array(SeatSchema), rules: RulesSchema, open: v.optional(v.boolean()) }),
  // A file never names code to run.
  v.check(({ seats, rules }) => !findRulesProblem(seats.length, rules) && !seats.some(isModule)),
);

const SCHEMAS: { [Key in keyof Settings]: v.GenericSchema<unknown, Settings[Key]> } = {
  speed: keyword(SPEEDS),
  colour: v.boolean(),
  fourColour: v.boolean(),
  ascii: v.boolean(),
  reducedMotion: v.boolean(),
  bell: v.boolean(),
  tutor: v.boolean(),
  felt: v.boolean(),
  chat: v.boolean(),
  mouse: v.boolean(),
  sortByRank: v.boolean(),
  player: v.pipe(v.string(), v.transform(cleanText), v.check(isStorableName)),
  hasPlayed: v.boolean(),
  lastTable: v.nullable(TableSchema),
  lastWatch: v.nullable(
    v.pipe(
      TableSchema,
      v.check(({ seats }) => seats.every(({ kind }) => kind === 'bot')),
    ),
  ),
};

export interface LoadedSettings {
  readonly settings: Settings;
  /** What was wrong with the file, if anything. */
  readonly notice?: string;
  /** The settings that the file gets wrong, or `all` if it cannot be read. */
  readonly broken?: readonly string[] | 'all';
}

function readStored(keys: KeyReader): Record<string, unknown> {
  const json = parseJson(readSmallFile(settingsFile()), keys);
  if (!isObject(json)) throw new InputError('it holds no settings');
  keys.closed(json, ['version', ...Object.keys(SCHEMAS)]);
  for (const table of [json.lastTable, json.lastWatch]) {
    keys.closed(table, ['seats', 'rules', 'open']);
    if (isObject(table)) respellTable(table, keys);
  }
  return json;
}

/** A setting that is broken falls back to its default, and the others stay. */
export function loadSettings(): LoadedSettings {
  const keys = new KeyReader();
  let stored: Record<string, unknown>;
  try {
    stored = readStored(keys);
  } catch (error) {
    if (error instanceof NoHomeError || codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR')
      return { settings: DEFAULTS };
    return {
      settings: DEFAULTS,
      broken: 'all',
      notice: `Using default settings. In settings.json, ${cleanText(causeOf(error))}.`,
    };
  }
  const settings: Record<string, unknown> = { ...DEFAULTS, ...stored };
  const broken: (keyof Settings)[] = [];
  for (const key of Object.keys(SCHEMAS) as (keyof Settings)[]) {
    const parsed = v.safeParse(SCHEMAS[key], settings[key]);
    settings[key] = parsed.success ? parsed.output : DEFAULTS[key];
    if (!parsed.success) broken.push(key);
  }
  const isBroken = broken.length > 0;
  const notices = [
    isBroken && `Using the default for ${listed(broken.map(quoted))}, which settings.json gets wrong.`,
    keys.notice && `${keys.notice} in settings.json.`,
  ];
  return {
    settings: settings as unknown as Settings,
    broken: isBroken ? broken : undefined,
    notice: notices.filter(Boolean).join(' ') || undefined,
  };
}

/**
 * Edits the file as it is now, which another game may have written since. Its comments and its layout
 * stay. If a broken setting, or a comment inside a value, has to go, the old file is kept as a `.bak`.
 */
export function storeSettings(change: Partial<Settings>): void {
  const path = settingsFile();
  withLock(path, () => {
    const { broken = [] } = loadSettings();
    const isNew = broken === 'all' || !existsSync(path);
    const old = isNew ? `${JSON.stringify(WHOLE_FILE, null, 2)}\n` : decodeText(readSmallFile(path));
    const stored = isNew ? WHOLE_FILE : readStored(new KeyReader());
    // Every setting is written out, so that whoever opens the file sees what there is to set.
    const lacking = Object.entries(WHOLE_FILE).filter(([key]) => !(key in stored) || broken.includes(key));
    const text = [...lacking.reverse(), ...Object.entries(change)].reduce(
      (sofar, [key, value]) => withValue(sofar, key, value),
      old,
    );
    if (broken.length > 0 || commentMarks(text) < commentMarks(old)) keepCopy(path, 'bak');
    writeWhole(path, text);
  });
}
