import { basename } from 'node:path';
import { cleanText } from '../text.js';
import { type BadFile, isMatch, knownMatchFiles, playedAt, type SavedMatch, tryMatch } from './matches.js';
import { Summaries, type Summary } from './summaries.js';

export const UNFINISHED = ({ finished }: Summary): boolean => !finished;

interface ListedMatch {
  readonly path: string;
  readonly summary: Summary | BadFile;
  readonly time: number;
}

/** Every saved match, by when it was last played. It yields after each file, so that the screen stays responsive. */
export function* newestFirst(): Generator<void, ListedMatch[]> {
  const summaries = new Summaries();
  const all: ListedMatch[] = [];
  for (const path of knownMatchFiles()) {
    const summary = summaries.of(path);
    all.push({ path, summary, time: playedAt(path, 'problem' in summary ? undefined : summary.updated) });
    yield;
  }
  summaries.store();
  return all.sort((one, other) => other.time - one.time || (one.path < other.path ? 1 : -1));
}

/** The newest match that is wanted. `onBad` hears of each damaged file that is newer. */
export function* findNewest(
  isWanted: (summary: Summary) => boolean,
  onBad?: (file: BadFile) => void,
  mostFiles = Infinity,
): Generator<void, SavedMatch | undefined> {
  let skipped: string | undefined;
  for (const { path, summary } of (yield* newestFirst()).slice(0, mostFiles)) {
    if (!('problem' in summary) && !isWanted(summary)) continue;
    const file = tryMatch(path);
    if (isMatch(file)) return { ...file, skipped };
    onBad?.(file);
    skipped ??= `Skipped a newer save that is damaged: ${cleanText(basename(path))}.`;
  }
  return undefined;
}
