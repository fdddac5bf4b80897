/* How the settings, the household and progress are read and changed. */

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import * as v from 'valibot';
import { causeOf, InputError } from '../runtime/errors.js';
import { cleanText } from '../words/text.js';
import { readSmallFile, replaceFile } from './files.js';
import { NoHomeError } from './folders.js';
import { isObject } from './json/keys.js';
import { type DescribePath, LenientReader } from './json/lenient.js';
import { decodeText, hasComments, parseJson } from './json/read.js';
import { withLock } from './lock.js';

const MOST_PROBLEMS_NAMED = 2;

export const HEADER_FIELDS = { format: v.optional(v.unknown()), version: v.optional(v.unknown()) };

/** A JSON file that people may have edited. */
export interface StoredFile<Value> {
  readonly path: () => string;
  /** A file with a higher version is neither read nor written. */
  readonly newestVersion?: number;
  /** Only its owner may read it. */
  readonly isPrivate?: boolean;
  readonly describePath?: DescribePath;
  /** It is given an empty object if the file is missing or unusable. */
  parse(json: object, reader: LenientReader): Value;
}

export interface Reading<Value> {
  readonly value: Value;
  readonly isMissing?: boolean;
  /** The version that the file gives, if it gives one. */
  readonly version?: number;
  /** The file's text, if it is a well-formed JSON object. */
  readonly text?: string;
  /** Names the values that could not be read. */
  readonly damage?: string;
  /** Names the keys that have no effect. */
  readonly ignored?: string;
  /** Whether writing the file afresh from `value` would lose a value, a key or a comment. */
  readonly needsCopy?: boolean;
  /** Set if part of the file is in another encoding. It is then not written, so that to save it as UTF-8 brings all of it back. */
  readonly isUndecoded?: boolean;
  /** Why the file could not be opened at all. */
  readonly failure?: unknown;
}

function describeProblems(problems: readonly string[]): string | undefined {
  const named = problems.slice(0, MOST_PROBLEMS_NAMED);
  if (problems.length > named.length) named.push(`${problems.length - named.length} more cannot be read`);
  return cleanText(named.join('. ')) || undefined;
}

/** It throws only for a file that must not be written over. */
function readFile<Value>(file: StoredFile<Value>): Reading<Value> {
  const path = file.path();
  const reader = new LenientReader(file.describePath);
  if (!existsSync(path)) return { value: file.parse({}, reader), isMissing: true };

  const bytes = readSmallFile(path);
  let syntaxError: string | undefined;
  let json: Record<string, unknown> = {};
  try {
    const parsed = parseJson(bytes, reader.keys, (problem) => {
      syntaxError ??= problem;
    });
    if (isObject(parsed)) json = parsed;
    else syntaxError ??= 'the contents must be between { and }';
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    syntaxError = error.message;
  }
  const value = file.parse(json, reader);
  const version = Number(json.version) || undefined;
  if ((version ?? 0) > (file.newestVersion ?? Infinity))
    throw new Error(`${basename(path)} is from a newer go-boom`);
  if (reader.keys.undecoded) return { value, version, damage: reader.keys.undecoded, isUndecoded: true };
  const text = syntaxError ? undefined : decodeText(bytes);
  const damage = describeProblems(syntaxError ? [syntaxError, ...reader.problems] : reader.problems);
  const needsCopy = damage !== undefined || reader.keys.hasDroppedValue || hasComments(text ?? '');
  return { value, version, text, damage, ignored: reader.keys.notice, needsCopy };
}

/** It never throws, and never changes the file. Having no home folder is no failure until there is something to write. */
export function loadFile<Value>(file: StoredFile<Value>): Reading<Value> {
  try {
    return readFile(file);
  } catch (error) {
    return {
      value: file.parse({}, new LenientReader()),
      failure: error instanceof NoHomeError ? undefined : error,
    };
  }
}

export const notKeptNotice = (subject: string, error: unknown): string =>
  `${subject} is not being kept: ${cleanText(causeOf(error))}.`;

/** What to tell the player about a file that was just loaded, if anything. */
export function loadingNotice(
  subject: string,
  fileName: string,
  reading: Reading<unknown>,
): string | undefined {
  if (reading.failure) return notKeptNotice(subject, reading.failure);
  const problems = [reading.damage, reading.ignored].filter(Boolean);
  return problems.length > 0 ? `In ${fileName}, ${problems.join('. ')}.` : undefined;
}

export interface Rewrite {
  readonly text: string;
  /** If it is set, the old file is first copied to a name with this ending. */
  readonly copyEnding?: 'bak' | 'damaged';
}

/** Reads and writes under one lock, so that two games lose nothing of each other's. Returns the name of any copy. */
export function rewriteFile<Value>(
  file: StoredFile<Value>,
  rewrite: (reading: Reading<Value>) => Rewrite,
): string | undefined {
  const path = file.path();
  return withLock(path, () => {
    const reading = readFile(file);
    if (reading.isUndecoded) throw new Error(`in ${basename(path)}, ${reading.damage}`);
    const { text, copyEnding } = rewrite(reading);
    const copy = replaceFile(path, text, { copyEnding, isPrivate: file.isPrivate });
    return copy && basename(copy);
  });
}

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
