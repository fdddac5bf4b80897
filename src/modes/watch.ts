import { basename } from 'node:path';
import type { Family } from '../family/family.js';
import { printableSeed } from '../match/replay.js';
import { Autosave } from '../storage/autosave.js';
import type { Destination } from '../table/destination.js';
import type { Game, Match } from '../table/match.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import { rematchOf } from '../table/start.js';
import { toTable } from '../table/table.js';
import type { HostTerms } from '../table/terms.js';
import { cleanText } from '../text.js';
import { farewell } from './farewell.js';
import { resultOfMatch, STANDARD_TERMS } from './standard.js';

/** A match of bots. It is saved only when that is asked for. */
export function watch(family: Family, match: Match, isOpen = false): Game {
  const next = (last: SeatSnapshot): Destination => {
    const file = match.autosave?.hasFile ? match.autosave.path : undefined;
    const save = (): Destination => {
      match.autosave ??= new Autosave();
      match.save();
      return next(last);
    };
    const rematch = (): Destination => toTable(watch(family, rematchOf(family, match), isOpen));
    const result = resultOfMatch(match, last, { rematch, save: file ? undefined : save });
    return { ...result, footnote: file && cleanText(`Saved as ${basename(file)}`) };
  };
  const terms: HostTerms = {
    seed: printableSeed(match.seed),
    allows: { ...STANDARD_TERMS.allows, steering: true, hosting: false, bedtime: false },
    shows: { ...STANDARD_TERMS.shows, odds: true, hands: isOpen },
  };
  return { match, terms, next, farewell: () => farewell(match) };
}
