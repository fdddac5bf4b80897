import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isFinished } from '../engine/scoring.js';
import type { MatchState } from '../engine/state.js';
import { causeOf, codeOf, InputError } from '../errors.js';
import { parseRecord } from '../match/format.js';
import type { MatchRecord } from '../match/record.js';
import { correctDraws, replayRecord } from '../match/replay.js';
import { cleanText } from '../text.js';
import { readSmallFile, writeWhole } from './files.js';
import { bookmarkFile, matchesFolder } from './folders.js';
import { loadHousehold } from './household.js';
import { KeyReader } from './json/keys.js';
import { decodeText, hasComments } from './json/read.js';
import { withPresentNames } from './people.js';

export interface SavedMatch {
  readonly path: string;
  readonly content: Buffer;
  readonly record: MatchRecord;
  readonly state: MatchState;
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

/** With everyone under their present name. */
export function tryMatch(path: string): SavedMatch | BadFile {
  const file = readMatch(path);
  if (!isMatch(file)) return file;
  const seats = withPresentNames(loadHousehold().household, file.record.seats);
  return { ...file, record: { ...file.record, seats } };
}

export function openMatch(path: string): SavedMatch {
  const file = tryMatch(path);
  if (isMatch(file)) return file;
  throw new InputError(`Cannot open ${path}: ${file.problem}.`);
}

function changedAt(path: string): number {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return 0;
  }
}

/** When a match was last played. A copied file has a new time, so the record's own date counts, unless it is in the future. */
export function playedAt(path: string, updated = ''): number {
  const time = Date.parse(updated);
  return time <= Date.now() ? time : changedAt(path);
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

/** The folder's matches and the one last played, wherever that is. */
export function knownMatchFiles(): string[] {
  const bookmarked = readBookmark();
  if (!bookmarked || !existsSync(bookmarked)) return matchFiles();
  return [...new Set([bookmarked, ...matchFiles()])];
}

export const isUnfinished = ({ state }: SavedMatch): boolean => !isFinished(state);

export function newMatchPath(): string {
  const stamp = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  return join(matchesFolder(), `${stamp}-${randomBytes(3).toString('hex')}.json`);
}

export function deleteMatch(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    throw new InputError(`It could not be deleted: ${causeOf(error)}.`);
  }
}

/** The bookmark names the match last played, so that the menu can offer it without reading the folder. */
function readBookmark(): string | undefined {
  try {
    return readSmallFile(bookmarkFile()).toString();
  } catch {
    return undefined;
  }
}

export function bookmarkedUnfinished(): SavedMatch | undefined {
  const path = readBookmark();
  const file = path === undefined ? undefined : tryMatch(path);
  return file && isMatch(file) && isUnfinished(file) ? file : undefined;
}

export function writeBookmark(path: string): void {
  try {
    writeWhole(bookmarkFile(), resolve(path));
  } catch {
    // The bookmark only saves time. If the match cannot be saved either, that is reported elsewhere.
  }
}
