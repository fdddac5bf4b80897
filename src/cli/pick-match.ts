import { InputError } from '../errors.js';
import { type BadFile, openMatch, type SavedMatch } from '../storage/matches.js';
import { findNewest } from '../storage/newest.js';
import type { Summary } from '../storage/summaries.js';
import { cleanText } from '../text.js';
import { think } from '../thinking.js';

/** The file that was named, or else the newest saved match that is wanted, or failing that will do. `wanted` says what that is. */
export async function pickMatch(
  path: string | undefined,
  wanted: string,
  isWanted: (summary: Summary) => boolean,
  willDo?: (summary: Summary) => boolean,
): Promise<SavedMatch> {
  const warn = (file: BadFile): void => console.error(cleanText(`Skipped ${file.path}: ${file.problem}.`));
  const match =
    path === undefined
      ? ((await think(findNewest(isWanted, warn))) ?? (willDo && (await think(findNewest(willDo)))))
      : openMatch(path);
  if (match?.notice) console.error(match.notice);
  if (match) return match;
  throw new InputError(`There is no ${wanted}. Start one with go-boom play, or name a file.`);
}
