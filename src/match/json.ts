import * as v from 'valibot';
import { InputError, messageOf } from '../errors.js';

function encodingOf([first, second]: Uint8Array): string {
  // With no byte order mark, the zero half of the opening brace gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // Older Windows editors save accented names in this.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Reads JSON as any editor may have saved it. */
export function parseJson(bytes: Uint8Array): unknown {
  const text = decode(bytes).trim();
  if (text === '') throw new InputError('the file is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.startsWith('{')) throw new InputError('it is not a Go Boom file, which would be JSON');
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const isCutOff = position ? Number(position) >= text.length : !text.endsWith('}');
    if (isCutOff) throw new InputError('the file is cut off: its JSON ends too soon');
    const line = position && text.slice(0, Number(position)).split('\n').length;
    throw new InputError(
      line ? `line ${line}: it is not valid JSON` : `it is not valid JSON (${messageOf(error)})`,
    );
  }
}

/** One of some words, in any letter case. */
export const keyword = <const Words extends readonly string[]>(
  words: Words,
): v.GenericSchema<string, Words[number]> =>
  v.pipe(
    v.string(`must be ${words.join(' or ')}`),
    v.trim(),
    v.toLowerCase(),
    v.picklist(words, `must be ${words.join(' or ')}`),
  );

/** A field that may be missing or null. */
export const maybe = <Output>(
  schema: v.GenericSchema<unknown, Output>,
): v.GenericSchema<unknown, Output | undefined> =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
