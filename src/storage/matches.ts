import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isFinished } from '../engine/scoring.js';
import type { MatchRecord } from '../match/record.js';
import { correctDraws, type Recorded, replayRecord } from '../match/replay.js';
import { causeOf, codeOf, InputError } from '../runtime/errors.js';
import { cleanText } from '../words/text.js';
import { readSmallFile } from './files.js';
import { isInMatchesFolder, matchesFolder } from './folders.js';
import { KeyReader } from './json/keys.js';
import { decodeText, hasComments } from './json/read.js';
import { removeFile } from './leftovers.js';
import { withLock } from './lock.js';
import { parseRecord } from './match-reading.js';
import { retrySync } from './retry.js';
import { originOfUnmarkedCopy } from './upgrades.js';

export interface SavedMatch extends Recorded {
  readonly path: string;
  readonly content: Buffer;
  /** What its player should be told, such as a key in it that has no effect. */
  readonly notice?: string;
  /** Whether saving the record would lose a value or a comment that is in the file. */
  readonly needsCopy: boolean;
  /** A notice that a newer, damaged save was skipped to find this one. */
  readonly skipped?: string;
}

export interface BadFile {
  readonly path: string;
  readonly problem: string;
}

/** With the names as they are in the file. */
export function readMatch(path: string): SavedMatch | BadFile {
  try {
    const content = readSmallFile(path);
    const keys = new KeyReader();
    const record = parseRecord(content, keys);
    record.copyOf ??= originOfUnmarkedCopy(path);
    const state = replayRecord(record);
    for (const problem of correctDraws(record, state)) keys.noteDropped(problem);
    const notice = keys.notice && `${keys.notice} in ${cleanText(basename(path))}.`;
    const needsCopy = keys.hasDroppedValue || hasComments(decodeText(content));
    return { path, content, record, state, notice, needsCopy };
  } catch (error) {
    return { path, problem: cleanText(causeOf(error)) };
  }
}

export const isMatch = (file: SavedMatch | BadFile): file is SavedMatch => 'record' in file;

export function openMatch(path: string): SavedMatch {
  const file = readMatch(path);
  if (isMatch(file)) return file;
  throw new InputError(`Cannot open ${path}: ${file.problem}.`);
}

export function matchFiles(): string[] {
  let folder = 'the saved matches';
  try {
    folder = matchesFolder();
    return readdirSync(folder)
      .filter((name) => /\.json$/i.test(name))
      .map((name) => join(folder, name));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw new InputError(`Cannot read ${folder}: ${causeOf(error)}.`);
  }
}

export const isUnfinished = ({ state }: SavedMatch): boolean => !isFinished(state);

/** The name of the file that a match began in. It is the same for the copies that two windows have gone on in. */
export const originOf = (path: string, { copyOf }: Pick<MatchRecord, 'copyOf'>): string =>
  copyOf ?? basename(path);

/** The other files that hold the same match. A copy's name begins with its origin's. */
export function twinsOf(path: string, record: Pick<MatchRecord, 'copyOf'>): SavedMatch[] {
  const origin = originOf(path, record);
  const stem = origin.replace(/\.json$/i, '');
  return (isInMatchesFolder(path) ? matchFiles() : [])
    .filter((other) => other !== resolve(path) && basename(other).startsWith(stem))
    .map(readMatch)
    .filter(isMatch)
    .filter((other) => originOf(other.path, other.record) === origin);
}

export function newMatchPath(): string {
  const stamp = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  return join(matchesFolder(), `${stamp}-${randomBytes(3).toString('hex')}.json`);
}

/** `isAsShown` is asked while no other game can write the file. */
export function deleteMatch(path: string, isAsShown: () => boolean): boolean {
  try {
    return withLock(path, () => {
      if (!isAsShown()) return false;
      retrySync(() => removeFile(path));
      return true;
    });
  } catch (error) {
    throw new InputError(`It could not be deleted: ${causeOf(error)}.`);
  }
}
