import { existsSync } from 'node:fs';
import { isFinished } from '../../engine/scoring.js';
import { isModule } from '../../match/lineup.js';
import type { Match } from '../../match/table/match.js';
import type { Autosave } from '../../storage/autosave.js';
import { localDay } from '../../storage/days.js';
import { isInMatchesFolder } from '../../storage/folders.js';
import { cleanText } from '../../text.js';

function shellWord(text: string): string {
  if (/^[\w./:=@-]+$/.test(text)) return text;
  return process.platform === 'win32'
    ? `"${cleanText(text)}"`
    : `'${cleanText(text).replaceAll("'", "'\\''")}'`;
}

/** A command for a saved match. It names the file unless the command is sure to find it. */
export function callFor(name: string, { path, hasMoved }: Autosave, more: readonly string[] = []): string {
  const isFound = !hasMoved && isInMatchesFolder(path);
  return ['go-boom', name, ...(isFound ? [] : [path]), ...more].map(shellWord).join(' ');
}

/** How to get back to a match that is left unfinished. */
export function farewell({ autosave, state, record }: Match): string | undefined {
  if (autosave?.failure) {
    return `The match was not saved: ${autosave.failure}.${autosave.hasFile ? ' Its last good save is kept.' : ''}`;
  }
  if (!autosave?.hasFile || !existsSync(autosave.path) || isFinished(state)) return undefined;
  if (record.daily) {
    const day = record.daily.date === localDay() ? [] : ['--date', record.daily.date];
    return `The daily deal is saved. To go on with it: ${['go-boom', 'daily', record.seats[0].name, ...day].map(shellWord).join(' ')}`;
  }
  const modules = record.seats.filter(isModule).map(({ level }) => `bot:${level}`);
  return `The match is saved. To go on with it: ${callFor('resume', autosave, modules)}`;
}
