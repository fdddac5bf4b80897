import * as v from 'valibot';
import { LEVELS } from '../bots/levels.js';
import { HOUSE } from '../engine/house.js';
import { findRulesProblem, type HouseRules, MAX_SEATS, MIN_SEATS } from '../engine/rules.js';
import { InputError } from '../errors.js';
import { RulesSchema, respellTable } from '../match/format.js';
import { type BotEntry, isPersonName, nameKey } from '../match/lineup.js';
import { COLOUR_NAMES, distinctLooks, FACE_NAMES, type Look } from '../terminal/looks.js';
import { cleanText, listed } from '../text.js';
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

const name = v.pipe(v.string(), v.transform(cleanText), v.check(isPersonName));
const MEMBER_FIELDS = {
  name,
  colour: keyword(COLOUR_NAMES),
  face: keyword(FACE_NAMES),
  headStart: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(HOUSE.headStart.most)),
  tutor: v.boolean(),
  isPlaying: v.boolean(),
  formerly: v.array(name),
};
const BOT_FIELDS = { name, level: keyword(LEVELS) };
const FIELDS = {
  people: v.pipe(v.array(v.unknown()), v.maxLength(1000)),
  bots: v.pipe(v.array(v.unknown()), v.maxLength(1000)),
  rules: v.pipe(
    RulesSchema,
    v.check((rules) => !findRulesProblem(MIN_SEATS, rules)),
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
      const { success, output } = v.safeParse(schema, value);
      if (!success && (value != null || key === 'name' || key === 'people'))
        unreadable.push(`"${place}${key}"`);
      return success ? [[key, output]] : [];
    });
    return Object.fromEntries(values);
  };

  const json = parseJson(bytes, keys);
  if (!isObject(json)) throw new InputError('it holds no household');
  keys.open(json, ['version', 'rules'], () => false);
  if (Number(json.version) > VERSION) throw new Error('household.json is from a newer go-boom');
  respellTable({ rules: json.rules }, keys);
  const { rules = NEW_HOUSEHOLD.rules, hands = NEW_HOUSEHOLD.hands, ...lists } = read(json, FIELDS, '');

  const taken = new Set<string>();
  const readAll = <Fields extends typeof BOT_FIELDS | typeof MEMBER_FIELDS>(
    list: 'people' | 'bots',
    fields: Fields,
    most: number,
  ): (Read<Fields> & { name: string })[] => {
    const items = lists[list] ?? [];
    if (items.length > most) unreadable.push(`any more than ${most} ${list}`);
    return items.slice(0, most).flatMap((item, index) => {
      const entry = read(item, fields, `${list}.${index}.`);
      if (typeof entry.name !== 'string') return [];
      const isNew = taken.size < taken.add(nameKey(entry.name)).size;
      if (!isNew) unreadable.push(`a second "${entry.name}"`);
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
  const problems = [unreadable.length > 0 && `${listed(unreadable.slice(0, 3))} cannot be read`, keys.notice];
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
