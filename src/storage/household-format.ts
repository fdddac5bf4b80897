import * as v from 'valibot';
import { LEVELS } from '../bots/levels.js';
import { HOUSE } from '../engine/house.js';
import { findRulesProblem, type HouseRules, MAX_SEATS, MIN_SEATS } from '../engine/rules.js';
import { InputError } from '../errors.js';
import { RulesSchema, respellTable } from '../match/format.js';
import { type BotEntry, isStorableName, nameKey } from '../match/lineup.js';
import { COLOUR_NAMES, distinctLooks, FACE_NAMES, type Look } from '../terminal/looks.js';
import { cleanText, quoted } from '../text.js';
import { isObject, KeyReader } from './json/keys.js';
import { keyword, parseJson } from './json/read.js';

const FORMAT = 'go-boom-household';
const VERSION = 1;

export const MOST_MEMBERS = 14;
export const HAND_PLACES = ['secret', 'open', 'screens'] as const;

export interface Member extends Look {
  readonly name: string;
  /** In cards. */
  readonly headStart: number;
  /** Left out for someone who follows the setting. */
  readonly tutor?: boolean;
  /** Whether this person is ticked in New game. */
  readonly isPlaying: boolean;
  /** Earlier names, whose matches still count for this person. */
  readonly formerly?: readonly string[];
}

/** The people who play on this computer, and how their last game was set up. */
export interface Household {
  readonly people: readonly Member[];
  readonly bots: readonly BotEntry[];
  readonly rules: HouseRules;
  readonly hands: (typeof HAND_PLACES)[number];
}

export const NEW_HOUSEHOLD: Household = { people: [], bots: [], rules: { booms: 2 }, hands: 'secret' };

const NOT_A_NAME = "must be a person's name";
const NOT_CARDS = `must be a whole number from 0 to ${HOUSE.headStart.most}`;
const name = v.pipe(v.string(NOT_A_NAME), v.transform(cleanText), v.check(isStorableName, NOT_A_NAME));
const truth = v.boolean('must be true or false');
const list = v.pipe(v.array(v.unknown(), 'must be a list'), v.maxLength(1000, 'is far too long'));
const MEMBER_FIELDS = {
  name,
  colour: keyword(COLOUR_NAMES),
  face: keyword(FACE_NAMES),
  headStart: v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.digits(), v.transform(Number))], NOT_CARDS),
    v.check((cards) => Number.isInteger(cards) && cards >= 0 && cards <= HOUSE.headStart.most, NOT_CARDS),
  ),
  tutor: truth,
  isPlaying: truth,
  formerly: v.array(name, 'must be a list'),
};
const BOT_FIELDS = { name, level: keyword(LEVELS) };
const FIELDS = {
  people: list,
  bots: list,
  rules: v.pipe(
    RulesSchema,
    v.check((rules) => !findRulesProblem(MIN_SEATS, rules), 'must be house rules that can be played'),
  ),
  hands: keyword(HAND_PLACES),
};

type Read<Fields extends v.ObjectEntries> = { [Key in keyof Fields]?: v.InferOutput<Fields[Key]> };

/**
 * A bad value costs only itself, and `damage` names it. It throws an `InputError` for a file of which
 * nothing can be used, and another error for one from a newer game.
 */
export function parseHousehold(bytes: Uint8Array): { household: Household; damage?: string } {
  const keys = new KeyReader();
  const unreadable: string[] = [];
  const read = <Fields extends v.ObjectEntries>(
    json: unknown,
    fields: Fields,
    place: string,
  ): Read<Fields> => {
    keys.closed(json, [...Object.keys(fields), ...(place ? [] : ['format', 'version'])]);
    const values = Object.entries(fields).flatMap(([key, schema]) => {
      const value = isObject(json) ? json[key] : undefined;
      const { success, output, issues } = v.safeParse(schema, value);
      if (!success && (value != null || key === 'name' || key === 'people'))
        unreadable.push(`"${key}"${place} ${issues[0].message}`);
      return success ? [[key, output]] : [];
    });
    return Object.fromEntries(values);
  };

  let slip: string | undefined;
  const json = parseJson(bytes, keys, (problem) => {
    slip ??= problem;
  });
  if (!isObject(json)) throw new InputError(slip ?? 'it holds no household');
  keys.open(json, ['version', 'rules'], () => false);
  if (Number(json.version) > VERSION) throw new Error('household.json is from a newer go-boom');
  respellTable({ rules: json.rules }, keys);
  const { rules = NEW_HOUSEHOLD.rules, hands = NEW_HOUSEHOLD.hands, ...lists } = read(json, FIELDS, '');

  const taken = new Set<string>();
  const readAll = <Fields extends typeof BOT_FIELDS | typeof MEMBER_FIELDS>(
    key: 'people' | 'bots',
    fields: Fields,
    most: number,
  ): (Read<Fields> & { name: string })[] => {
    const items = lists[key] ?? [];
    if (items.length > most) unreadable.push(`there can be only ${most} ${key}`);
    return items.slice(0, most).flatMap((item, index) => {
      const entry = read(
        item,
        fields,
        ` of ${isObject(item) && typeof item.name === 'string' ? quoted(item.name) : `entry ${index + 1} in "${key}"`}`,
      );
      if (typeof entry.name !== 'string') return [];
      const isNew = taken.size < taken.add(nameKey(entry.name)).size;
      if (!isNew) unreadable.push(`${quoted(entry.name)} is there twice`);
      return isNew ? [{ ...entry, name: entry.name }] : [];
    });
  };
  const members = readAll('people', MEMBER_FIELDS, MOST_MEMBERS);
  const spareLooks = distinctLooks(members);
  const people = members.map((member, place) => ({
    ...spareLooks[place],
    headStart: 0,
    isPlaying: true,
    ...member,
  }));
  const bots = readAll('bots', BOT_FIELDS, MAX_SEATS).map(
    (bot): BotEntry => ({ kind: 'bot', level: 'medium', ...bot }),
  );
  const problems = [slip ?? unreadable.slice(0, 2).join('. '), keys.notice];
  return {
    household: { people, bots, rules, hands },
    damage: problems.filter(Boolean).join('. ') || undefined,
  };
}

export function makeHouseholdText({ people, bots, rules, hands }: Household): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    people,
    bots: bots.map(({ name, level }) => ({ name, level })),
    rules,
    hands,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
