/* The one place that works out which mode a match is played in, from its record. */

import { roundNumber } from '../engine/state.js';
import { InputError } from '../errors.js';
import { type Entry, isModule } from '../match/lineup.js';
import { isUnfinished, openMatch, type SavedMatch } from '../storage/matches.js';
import type { Destination } from '../table/destination.js';
import type { Match } from '../table/match.js';
import type { MatchSetup } from '../table/setup.js';
import { resumeMatch, startMatch } from '../table/start.js';
import { toTable } from '../table/table.js';
import { daily } from './daily/daily.js';
import { standard } from './standard.js';
import { watch } from './watch.js';

export function tableFor(match: Match, isOpen?: boolean): Destination {
  const { daily: day } = match.record;
  return toTable(day ? daily(match, day.date) : match.hasPeople ? standard(match) : watch(match, isOpen));
}

export const newTable = (seats: readonly Entry[], setup: MatchSetup): Destination =>
  tableFor(startMatch(seats, setup));

/** For a match chosen from a list. It is read afresh, as another game may have played on in it. */
export function reopen({ path, skipped }: SavedMatch): Destination {
  const saved = openMatch(path);
  if (!isUnfinished(saved)) throw new InputError('That match is finished.');
  if (saved.record.seats.some(isModule))
    throw new InputError('It had a bot module. Use: go-boom resume bot:MODULE');
  return tableFor(resumeMatch({ ...saved, skipped }));
}

export function savedStatus(file: SavedMatch): string {
  if (file.record.daily) return 'daily';
  return isUnfinished(file) ? `round ${Math.max(1, roundNumber(file.state))}` : 'finished';
}

/** To delete an unfinished daily deal would be to deal it afresh. */
export const isDeletable = (file: SavedMatch): boolean => !file.record.daily || !isUnfinished(file);
