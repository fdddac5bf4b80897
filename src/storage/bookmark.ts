/*
 * The bookmark names the match in which a person last played a card, or a rematch or a hosted match that was dealt since. It spares the menu a search,
 * and it keeps the saves in the order of play when the clock has been wrong.
 */

import { resolve } from 'node:path';
import type { MatchRecord } from '../match/record.js';
import { readSmallFile, writeWhole } from './files.js';
import { bookmarkFile } from './folders.js';
import { isMatch, readMatch, type SavedMatch } from './matches.js';

export type Dated = Pick<MatchRecord, 'updated' | 'sortsAt'>;

export function readBookmark(): string | undefined {
  try {
    return readSmallFile(bookmarkFile()).toString();
  } catch {
    return undefined;
  }
}

export function writeBookmark(path: string): void {
  try {
    if (readBookmark() !== resolve(path)) writeWhole(bookmarkFile(), resolve(path));
  } catch {
    // If the match cannot be saved either, that is reported elsewhere.
  }
}

export function bookmarkedMatch(): SavedMatch | undefined {
  const path = readBookmark();
  const file = path === undefined ? undefined : readMatch(path);
  return file && isMatch(file) ? file : undefined;
}

/** It is 0 for a match with no date. */
export const sortTimeOf = ({ updated = '', sortsAt = '' }: Dated = {}): number =>
  Math.max(Date.parse(updated) || 0, Date.parse(sortsAt) || 0);

/** Dates a match that is being played now. It sorts after the one before it, even if that is dated ahead. */
export function stampAsPlayed(record: MatchRecord, path: string): void {
  const now = Date.now();
  const isBookmarked = readBookmark() === resolve(path);
  const earliest = Math.max(sortTimeOf(record), isBookmarked ? 0 : sortTimeOf(bookmarkedMatch()?.record) + 1);
  record.updated = new Date(now).toISOString();
  record.sortsAt = earliest > now ? new Date(earliest).toJSON() : undefined;
}
