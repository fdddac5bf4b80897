import { isFinished } from '../../engine/scoring.js';
import { isModule } from '../../match/lineup.js';
import { cleanText } from '../../text.js';
import type { Game } from '../game.js';

const shellWord = (text: string): string => (/^[\w./\\:=@-]+$/.test(text) ? text : `"${cleanText(text)}"`);

/** How to get back to a match that is left unfinished. */
export function farewell({ autosave, state, record }: Game): string | undefined {
  if (autosave?.failure) {
    return `The match was not saved: ${autosave.failure}.${autosave.hasFile ? ' Its last good save is kept.' : ''}`;
  }
  if (!autosave?.hasFile || isFinished(state)) return undefined;
  const modules = record.seats.filter(isModule).map(({ level }) => `bot:${level}`);
  const needsPath = autosave.hasMoved || record.seats.every((seat) => seat.kind === 'bot');
  const words = [...(needsPath ? [autosave.path] : []), ...modules].map(shellWord);
  return `The match is saved. To go on with it: ${['go-boom resume', ...words].join(' ')}`;
}
