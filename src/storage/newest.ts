import { basename } from 'node:path';
import { cleanText } from '../text.js';
import { type BadFile, isMatch, newestFirst, type SavedMatch, tryMatch } from './matches.js';
import { Summaries, type Summary } from './summaries.js';

export const UNFINISHED = ({ finished }: Summary): boolean => !finished;

/** Yields after each file, so that a long search can run behind a screen. */
export function* findNewest(
  isWanted: (summary: Summary) => boolean,
  onBad?: (file: BadFile) => void,
  mostFiles = Infinity,
): Generator<void, SavedMatch | undefined> {
  const paths = newestFirst();
  const summaries = new Summaries();
  let skipped: string | undefined;
  for (const path of paths.slice(0, mostFiles)) {
    const summary = summaries.of(path);
    const file = 'problem' in summary ? summary : isWanted(summary) && tryMatch(path);
    if (file && isMatch(file)) return { ...file, skipped };
    if (file) {
      onBad?.(file);
      skipped ??= `Skipped a newer save that is damaged: ${cleanText(basename(path))}.`;
    }
    yield;
  }
  if (paths.length <= mostFiles) summaries.store();
  return undefined;
}
