import * as v from 'valibot';
import { InputError } from '../errors.js';
import { listed } from '../text.js';
import { isDay } from './days.js';
import { isObject, KeyReader } from './json/keys.js';
import { parseJson } from './json/read.js';

const FORMAT = 'go-boom-progress';
const VERSION = 1;
const MOST_NAMED = 3;

// A value is read in any spelling that has only one meaning: a number in quotes, or a date with its year first.
const number = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(), v.transform(Number))]),
  v.finite(),
);
const count = v.pipe(number, v.integer(), v.minValue(0));
const byRound = v.pipe(v.array(count), v.length(3));
const text = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const day = v.pipe(
  v.string(),
  v.trim(),
  v.transform((typed) => typed.replace(/[/.]/g, '-').replace(/-(\d)\b/g, '-0$1')),
  v.check(isDay),
);
const truth = v.union([
  v.boolean(),
  v.pipe(
    v.string(),
    v.regex(/^(true|false)$/i),
    v.transform((word) => /^t/i.test(word)),
  ),
]);

/** The first finished try at a daily deal. Par and the points lost at each choice follow as soon as they are worked out. */
const DaySchema = v.looseObject({
  date: day,
  points: byRound,
  par: v.fallback(v.optional(byRound), undefined),
  choices: v.fallback(
    v.optional(v.array(v.object({ round: v.pipe(count, v.maxValue(2)), loss: number }))),
    undefined,
  ),
  onTime: truth,
});
/** `match` tells one match from another, and `loss` is in points over all the choices. */
const ReviewedSchema = v.looseObject({
  match: text,
  played: v.string(),
  choices: v.pipe(count, v.minValue(1)),
  loss: number,
});
const list = v.optional(v.unknown());
const PersonSchema = v.looseObject({
  name: text,
  puzzles: list,
  cleanPuzzles: list,
  helpedPuzzles: list,
  days: list,
  reviews: list,
});

export type Day = v.InferOutput<typeof DaySchema>;

export interface Person {
  readonly name: string;
  puzzles: string[];
  /** Those that were solved at the first try with no hint, and those that had a hint or a wrong card. */
  cleanPuzzles?: string[];
  helpedPuzzles?: string[];
  days: Day[];
  reviews: v.InferOutput<typeof ReviewedSchema>[];
}

export interface ProgressFile {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly people: Person[];
}

export const emptyProgress = (): ProgressFile => ({ format: FORMAT, version: VERSION, people: [] });

/**
 * Reads every entry that can be read, and says what is wrong with the rest, if anything. It throws an
 * `InputError` for a file of which nothing can be used, and another error for one from a newer game.
 */
export function parseProgress(bytes: Uint8Array): { file: ProgressFile; damage?: string } {
  const keys = new KeyReader();
  const unreadable: string[] = [];
  const readList = <Item>(
    place: string,
    items: unknown,
    schema: v.GenericSchema<unknown, Item> & { entries?: object },
  ): [Item, string][] => {
    if (!Array.isArray(items ?? [])) unreadable.push(place);
    return (Array.isArray(items) ? items : []).flatMap((item, index): [Item, string][] => {
      keys.open(item, Object.keys(schema.entries ?? {}), () => false);
      const { success, output, issues } = v.safeParse(schema, item);
      if (success) return [[output, `${place}.${index}`]];
      unreadable.push([place, index, v.getDotPath(issues[0]) ?? []].flat().join('.'));
      return [];
    });
  };

  let slip: string | undefined;
  const json = parseJson(bytes, keys, (problem) => {
    slip ??= problem;
  });
  keys.open(json, Object.keys(emptyProgress()), () => false);
  if (isObject(json) && Number(json.version) > VERSION)
    throw new Error('progress.json is from a newer go-boom');
  if (!isObject(json) || !Array.isArray(json.people))
    throw new InputError(slip ?? '"people" is missing or wrong');
  const ids = (place: string, items: unknown): string[] => readList(place, items, text).map(([id]) => id);
  const people = readList('people', json.people, PersonSchema).map(([person, place]) => ({
    ...person,
    puzzles: ids(`${place}.puzzles`, person.puzzles),
    cleanPuzzles: person.cleanPuzzles ? ids(`${place}.cleanPuzzles`, person.cleanPuzzles) : undefined,
    helpedPuzzles: person.helpedPuzzles ? ids(`${place}.helpedPuzzles`, person.helpedPuzzles) : undefined,
    days: readList(`${place}.days`, person.days, DaySchema).map(([each]) => each),
    reviews: readList(`${place}.reviews`, person.reviews, ReviewedSchema).map(([each]) => each),
  }));
  const named = unreadable.slice(0, MOST_NAMED).map((place) => `"${place}"`);
  if (unreadable.length > MOST_NAMED) named.push(`${unreadable.length - MOST_NAMED} more`);
  const problems = [slip, named.length > 0 && `${listed(named)} cannot be read`].filter(Boolean);
  const damage = problems.length > 0 ? `${problems.join('. ')}. The rest was read` : undefined;
  return { file: { ...json, ...emptyProgress(), people }, damage };
}
