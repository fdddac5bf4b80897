import { basename } from 'node:path';
import type { Match } from '../match/table/match.js';
import type { Destination, Mode, Terms } from '../match/table/mode.js';
import type { Snapshot } from '../match/table/snapshot.js';
import { rematchOf } from '../match/table/start.js';
import { toTable } from '../match/table/table.js';
import { Autosave } from '../storage/autosave.js';
import { cleanText } from '../text.js';
import { farewell } from './farewell.js';
import { resultOfMatch, STANDARD_TERMS } from './standard.js';

/** A match of bots. It is saved only when that is asked for. */
export function watch(match: Match, isOpen = false): Mode {
  const next = (last: Snapshot): Destination => {
    const file = match.autosave?.hasFile ? match.autosave.path : undefined;
    const save = (): Destination => {
      match.autosave ??= new Autosave();
      match.save();
      return next({ ...last, notice: match.notice });
    };
    const rematch = (): Destination => toTable(watch(rematchOf(match), isOpen));
    const result = resultOfMatch(match, last, { rematch, save: file ? undefined : save });
    return file ? { ...result, footnote: cleanText(`Saved as ${basename(file)}`) } : result;
  };
  const terms: Terms = {
    seed: cleanText(match.seed.slice(0, 200)),
    allows: { ...STANDARD_TERMS.allows, steering: true, hosting: false, bedtime: false },
    shows: { ...STANDARD_TERMS.shows, odds: true, hands: isOpen },
  };
  return { match, terms, next, farewell: () => farewell(match) };
}
