/* The commands that a player is told for getting back to a match. */

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isFinished } from '../engine/scoring.js';
import { isModule } from '../match/lineup.js';
import { printableSeed } from '../match/replay.js';
import { thinkNow } from '../runtime/thinking.js';
import type { Autosave } from '../storage/autosave.js';
import { readBookmark } from '../storage/bookmark.js';
import { isInMatchesFolder } from '../storage/folders.js';
import { newestAmong, newestFirst, TO_RESUME } from '../storage/newest.js';
import type { Match } from '../table/match.js';
import { cleanText } from '../words/text.js';

function shellWord(text: string): string {
  if (/^[\w./:=@-]+$/.test(text)) return text;
  return process.platform === 'win32'
    ? `"${cleanText(text)}"`
    : `'${cleanText(text).replaceAll("'", "'\\''")}'`;
}

export const commandLine = (words: readonly string[]): string =>
  ['go-boom', ...words].map(shellWord).join(' ');

/** Whether `go-boom resume` would choose this file by itself. */
function isFoundByResume(path: string): boolean {
  try {
    return readBookmark() === path || newestAmong(thinkNow(newestFirst()), TO_RESUME)?.path === path;
  } catch {
    return false;
  }
}

/** A file is named unless the command is sure to find it. */
function fileWords({ path, hasMoved }: Autosave, isFound: (path: string) => boolean): string[] {
  return !hasMoved && isInMatchesFolder(path) && isFound(resolve(path)) ? [] : [path];
}

export const seedLine = ({ seed }: Match): string =>
  `Seed: ${printableSeed(seed)}. Matches, in the menu, can deal it again.`;

export const reviewOffer = ({ autosave }: Match): string[] =>
  autosave?.hasFile
    ? [
        `To see how well it was played: ${commandLine(['review', ...fileWords(autosave, (path) => readBookmark() === path)])}`,
        'Add --try-again to have another go at each mistake before you see the answers.',
      ]
    : [];

/** For a match that is left unfinished. `words` take the place of the command that resumes it. */
export function farewell(
  { autosave, state, record }: Match,
  noun = 'match',
  words?: string[],
): string | undefined {
  if (autosave?.failure)
    return `The match was not saved: ${autosave.failure}.${autosave.hasFile ? ' Its last good save is kept.' : ''}`;
  if (!autosave?.hasFile || !existsSync(autosave.path) || isFinished(state)) return undefined;
  const modules = record.seats.filter(isModule).map(({ level }) => `bot:${level}`);
  return `The ${noun} is saved. To go on with it: ${commandLine(words ?? ['resume', ...fileWords(autosave, isFoundByResume), ...modules, ...(record.hosted ? ['--host'] : [])])}`;
}
