/* The saved matches, in the order of play. */

import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { type Thinking, thinkNow } from '../runtime/thinking.js';
import { cleanText } from '../words/text.js';
import { type Dated, readBookmark, sortTimeOf } from './bookmark.js';
import { type BadFile, isMatch, matchFiles, openMatch, readMatch, type SavedMatch } from './matches.js';
import { Summaries, type Summary, summarise } from './summaries.js';

/** A file's time can run a little ahead of the clock. */
const SLACK_MS = 2000;

export interface ListedMatch {
  readonly path: string;
  readonly summary: Summary | BadFile;
  /** When it was last played, by the clock of that day. */
  readonly time: number;
  readonly isBookmarked: boolean;
}

function changedAt(path: string): number {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return 0;
  }
}

/** The folder's matches and the one last played, wherever that is. */
function knownMatchFiles(bookmarked: string | undefined): string[] {
  if (!bookmarked || !existsSync(bookmarked)) return matchFiles();
  return [...new Set([bookmarked, ...matchFiles()])];
}

/**
 * A copied file has a new time, so a match's own dates come first. None can really be later than both the clock
 * and the match last played, and a match that has no other date goes before all the rest.
 */
function sortTimeFor(path: string, dates: Dated, latest: number): number {
  const isPossible = (time: number): boolean => time > 0 && time <= latest + SLACK_MS;
  const ownTime = [sortTimeOf(dates), sortTimeOf({ updated: dates.updated })].find(isPossible);
  if (ownTime) return ownTime;
  const fileTime = changedAt(path);
  return fileTime <= Date.now() + SLACK_MS ? fileTime : 0;
}

/** It yields after each file, so that the screen stays responsive. */
export function* newestFirst(): Thinking<ListedMatch[]> {
  const summaries = new Summaries();
  const bookmarked = readBookmark();
  const all = yield* inOrderOfPlay(knownMatchFiles(bookmarked), bookmarked, (path) => summaries.of(path));
  summaries.store();
  return all;
}

function freshSummaryOf(path: string): Summary | BadFile {
  const file = readMatch(path);
  return isMatch(file) ? summarise(file) : file;
}

export const listedMatch = (path: string): ListedMatch =>
  thinkNow(inOrderOfPlay([path], readBookmark(), freshSummaryOf))[0];

/** A first look, which takes no longer for thousands of saves. A save's name begins with the time of its deal. */
export function latestFew(count: number): ListedMatch[] {
  const bookmarked = readBookmark();
  const files = knownMatchFiles(bookmarked);
  const few = files
    .filter((path) => path !== bookmarked)
    .sort()
    .slice(-count);
  return thinkNow(
    inOrderOfPlay([...files.filter((path) => path === bookmarked), ...few], bookmarked, freshSummaryOf),
  );
}

function* inOrderOfPlay(
  paths: readonly string[],
  bookmarked: string | undefined,
  summaryOf: (path: string) => Summary | BadFile,
): Thinking<ListedMatch[]> {
  const all: (ListedMatch & { sortTime: number })[] = [];
  let latest = Date.now();
  for (const path of paths) {
    const summary = summaryOf(path);
    const dates: Dated = 'problem' in summary ? {} : summary;
    // The bookmarked match is listed first.
    if (path === bookmarked) latest = Math.max(latest, sortTimeOf(dates));
    const time = sortTimeOf({ updated: dates.updated }) || changedAt(path);
    all.push({
      path,
      summary,
      time,
      isBookmarked: path === bookmarked,
      sortTime: sortTimeFor(path, dates, latest),
    });
    yield;
  }
  return all.sort((one, other) => other.sortTime - one.sortTime || (one.path < other.path ? 1 : -1));
}

/** `place` is 0 for the newest save of all. */
export type SaveFilter = (summary: Summary, index: number, isBookmarked: boolean) => boolean;

/** The newest match that meets the first wish that any meets. `onBad` hears of each damaged file that is newer. */
export function newestAmong(
  all: readonly ListedMatch[],
  wishes: readonly SaveFilter[],
  onBad?: (file: BadFile) => void,
): SavedMatch | undefined {
  const indexes = wishes.map((isWanted) =>
    all.findIndex(
      ({ summary, isBookmarked }, index) => !('problem' in summary) && isWanted(summary, index, isBookmarked),
    ),
  );
  const found = indexes.find((index) => index >= 0);
  const damaged = all.slice(0, found).flatMap(({ summary }) => ('problem' in summary ? [summary] : []));
  for (const file of damaged) onBad?.(file);
  if (found === undefined) return undefined;
  const skipped =
    damaged[0] && `Skipped a newer save that is damaged: ${cleanText(basename(damaged[0].path))}.`;
  return { ...openMatch(all[found].path), skipped };
}

/** The match that people were really playing. A rematch is one from its deal on, for as long as it has the bookmark. */
export const UNFINISHED: SaveFilter = ({ finished, isBegun }, _, isBookmarked) =>
  (isBegun || isBookmarked) && !finished;

/** A game in which nobody has played a card is resumed only if there is no other. */
export const TO_RESUME: readonly SaveFilter[] = [UNFINISHED, ({ finished }) => !finished];
