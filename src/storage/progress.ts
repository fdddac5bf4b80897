import { basename } from 'node:path';
import * as v from 'valibot';
import { causeOf, codeOf, InputError } from '../errors.js';
import { parseJson } from '../match/json.js';
import { isObject, KeyReader } from '../match/keys.js';
import { nameKey } from '../match/lineup.js';
import { cleanText } from '../text.js';
import { isDay, streakOf } from './days.js';
import { followLinks, readSmallFile, setAside, writeWhole } from './files.js';
import { progressFile } from './folders.js';
import { withLock } from './lock.js';

const FORMAT = 'go-boom-progress';
const VERSION = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const byRound = v.pipe(v.array(count), v.length(3));

/** The first finished try at a daily deal. Par follows as soon as it has been worked out. */
const DaySchema = v.looseObject({
  date: v.pipe(v.string(), v.check(isDay)),
  points: byRound,
  par: v.optional(byRound),
  onTime: v.boolean(),
});
/** `match` tells one match from another, and `loss` is in points over all the choices. */
const ReviewedSchema = v.looseObject({
  match: v.string(),
  played: v.string(),
  choices: v.pipe(count, v.minValue(1)),
  loss: v.pipe(v.number(), v.finite()),
});
const PersonSchema = v.looseObject({
  name: v.string(),
  puzzles: v.array(v.string()),
  days: v.array(DaySchema),
  reviews: v.array(ReviewedSchema),
});
const ProgressSchema = v.looseObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  people: v.array(PersonSchema),
});

export type Day = v.InferOutput<typeof DaySchema>;
export type Person = v.InferOutput<typeof PersonSchema>;
type Stored = v.InferOutput<typeof ProgressSchema>;

export interface Progress {
  readonly people: readonly Person[];
  /** What was wrong with the file, if anything. */
  readonly notice?: string;
}

class NewerVersion extends Error {}

function respell(json: unknown, keys: KeyReader): void {
  const open = (values: unknown, schema: { entries: object }): Record<string, unknown>[] => {
    const objects = (Array.isArray(values) ? values : []).filter(isObject);
    for (const object of objects) keys.open(object, Object.keys(schema.entries), () => false);
    return objects;
  };
  for (const person of open(open([json], ProgressSchema)[0]?.people, PersonSchema)) {
    open(person.days, DaySchema);
    open(person.reviews, ReviewedSchema);
  }
}

/** Throws an `InputError` for a file that is damaged, and any other error for one that must be left as it is. */
function read(path: string): Stored {
  let bytes: Buffer;
  try {
    bytes = readSmallFile(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return { format: FORMAT, version: VERSION, people: [] };
    throw error;
  }
  const keys = new KeyReader();
  const json = parseJson(bytes, keys);
  respell(json, keys);
  if (isObject(json) && typeof json.version === 'number' && json.version > VERSION)
    throw new NewerVersion(`${basename(path)} is from a newer go-boom`);
  const parsed = v.safeParse(ProgressSchema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new InputError(`"${v.getDotPath(parsed.issues[0]) ?? 'format'}" is missing or wrong`);
}

/** Told for the rest of the run, since whoever finds the damage may not be the one who can say so. */
const setAsideNotices = new Map<string, string>();

/** Under a lock, on the file as it is now, so that two games lose nothing of each other's. */
function withProgress(change?: (stored: Stored) => void): Progress {
  let stored: Stored = { format: FORMAT, version: VERSION, people: [] };
  try {
    const path = followLinks(progressFile());
    withLock(path, () => {
      try {
        stored = read(path);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        setAsideNotices.set(
          path,
          cleanText(
            `${basename(path)} is damaged, and is kept as ${basename(setAside(path))}: ${error.message}. Progress starts afresh.`,
          ),
        );
      }
      change?.(stored);
      if (change) writeWhole(path, `${JSON.stringify(stored, null, 2)}\n`);
    });
    return { people: stored.people, notice: setAsideNotices.get(path) };
  } catch (error) {
    if (stored.people.length === 0) change?.(stored);
    return { people: stored.people, notice: `Progress is not being kept: ${cleanText(causeOf(error))}.` };
  }
}

export function loadProgress(): Progress {
  try {
    const path = followLinks(progressFile());
    return { people: read(path).people, notice: setAsideNotices.get(path) };
  } catch {
    return withProgress();
  }
}

const newcomer = (name: string): Person => ({ name, puzzles: [], days: [], reviews: [] });

export const personIn = ({ people }: Progress, name: string): Person =>
  people.find((person) => nameKey(person.name) === nameKey(name)) ?? newcomer(name);

export const changePerson = (name: string, change: (person: Person) => void): Progress =>
  withProgress((stored) => {
    const person = personIn(stored, name);
    if (!stored.people.includes(person)) stored.people.push(person);
    change(person);
  });

export const dailyStreak = ({ days }: Person): number =>
  streakOf(days.filter(({ onTime }) => onTime).map(({ date }) => date));
