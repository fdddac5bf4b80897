import { InputError } from '../../errors.js';
import { isModule } from '../../match/lineup.js';
import { isUnfinished, openMatch, type SavedMatch } from '../../storage/matches.js';
import { cleanText } from '../../text.js';
import type { App } from '../app.js';
import { Game } from '../game.js';
import { tableFor } from '../table/open.js';

/** Takes a saved match to the table. It is read afresh, as another game may have played on in it. */
export function resume(app: App, { path, skipped }: SavedMatch): void {
  const match = openMatch(path);
  if (!isUnfinished(match)) throw new InputError('That match is finished.');
  if (match.record.seats.some(isModule))
    throw new InputError('It had a bot module. Use: go-boom resume bot:MODULE');
  app.start(tableFor(app, Game.resume({ ...match, skipped })));
}

/** Runs something that the user asked for, and returns why it could not be done, if it could not. */
export function attempt(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return cleanText(error.message);
    throw error;
  }
}
