/* Schemas for values in a file that people may edit. Each accepts any spelling that has only one meaning. */
import * as v from 'valibot';

type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Converts a value that was written as text, and then checks it. */
const fromText = <Output>(convert: (text: string) => unknown, schema: Schema<Output>): Schema<Output> =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' ? convert(value.trim()) : value)),
    schema,
  );

/** A comma is a decimal point, except in a number such as "1,234", where it could mark thousands. */
function parseNumber(text: string): number {
  const isNumber = /^[+-]?\d+([.,]\d+)?$/.test(text);
  const isAmbiguous = /^[+-]?[1-9]\d{0,2},\d{3}$/.test(text);
  return isNumber && !isAmbiguous ? Number(text.replace(',', '.')) : Number.NaN;
}

export const anyNumber = fromText(
  parseNumber,
  v.custom<number>(Number.isFinite, 'must be a number, such as 2.5'),
);

export const wholeNumber = fromText(
  (text) => (/^-?\d+$/.test(text) ? Number(text) : text),
  v.custom<number>(Number.isInteger, 'must be a whole number'),
);

function parseBoolean(text: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(text)) return true;
  return /^(false|no|off)$/i.test(text) ? false : undefined;
}

export const trueOrFalse = fromText(parseBoolean, v.boolean('must be true or false'));

export const textOrNumber = v.pipe(v.union([v.string(), v.number()], 'must be text'), v.transform(String));

export const NOT_A_DATE = 'must be a date with its year first, such as 2025-03-09';

/** Reads 2025/3/9 and 2025.3.9 as 2025-03-09. */
export const isoDate = fromText(
  (text) => text.replace(/[/.]/g, '-').replace(/-(\d)\b/g, '-0$1'),
  v.pipe(v.string(NOT_A_DATE), v.isoDate(NOT_A_DATE)),
);

/** One of some words, in any letter case. */
export const keyword = <const Words extends readonly string[]>(words: Words): Schema<Words[number]> =>
  fromText((text) => text.toLowerCase(), v.picklist(words, `must be ${words.join(' or ')}`));

/** A field that may be missing or null. */
export const maybe = <Output>(schema: Schema<Output>): Schema<Output | undefined> =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
