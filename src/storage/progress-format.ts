import * as v from 'valibot';
import { isDay } from '../words/days.js';
import { progressFile } from './folders.js';
import { completeListOf, listOf } from './json/lenient.js';
import { anyNumber, isoDate, NOT_A_DATE, textOrNumber, trueOrFalse, wholeNumber } from './json/values.js';
import { HEADER_FIELDS, type StoredFile } from './stored-file.js';

export const PROGRESS_HEADER = { format: 'go-boom-progress', version: 1 };

export const DAILY_ROUNDS = 3;

const NOT_AN_OBJECT = 'must be an object';
const count = v.pipe(wholeNumber, v.minValue(0, 'must be 0 or more'));
const byRound = v.pipe(
  completeListOf(count),
  v.length(DAILY_ROUNDS, 'must have a number for each of the 3 rounds'),
);
const puzzleIds = listOf(textOrNumber);

const ChoiceSchema = v.looseObject(
  { round: v.pipe(count, v.maxValue(2, 'must be 0, 1 or 2')), loss: anyNumber },
  NOT_AN_OBJECT,
);

/** The first finished try at a daily deal. `par` and `choices` are added once they are worked out. */
const DaySchema = v.looseObject(
  {
    date: v.pipe(isoDate, v.check(isDay, NOT_A_DATE)),
    points: byRound,
    par: v.optional(byRound),
    choices: v.optional(completeListOf(ChoiceSchema)),
    onTime: trueOrFalse,
  },
  NOT_AN_OBJECT,
);

/** `match` tells one match from another, and `loss` is in points over all the choices. */
const ReviewSchema = v.looseObject(
  {
    match: textOrNumber,
    played: v.string('must be text'),
    choices: v.pipe(wholeNumber, v.minValue(1, 'must be 1 or more')),
    loss: anyNumber,
  },
  NOT_AN_OBJECT,
);

const PersonSchema = v.looseObject(
  {
    name: textOrNumber,
    puzzles: v.optional(puzzleIds, []),
    /** Solved at the first try, with no hint. */
    cleanPuzzles: v.optional(puzzleIds),
    /** Had a hint or a wrong card. */
    helpedPuzzles: v.optional(puzzleIds),
    days: v.optional(listOf(DaySchema), []),
    reviews: v.optional(listOf(ReviewSchema), []),
  },
  NOT_AN_OBJECT,
);

const ProgressSchema = v.looseObject({
  ...HEADER_FIELDS,
  people: v.optional(listOf(PersonSchema), []),
});

export type Day = v.InferOutput<typeof DaySchema>;
export type Person = v.InferOutput<typeof PersonSchema>;

export const PROGRESS_FILE: StoredFile<v.InferOutput<typeof ProgressSchema>> = {
  path: progressFile,
  newestVersion: PROGRESS_HEADER.version,
  parse: (json, reader) => reader.read(ProgressSchema, json),
};
