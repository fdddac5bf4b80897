/* The one place that works out which mode a match is played in, from its record. */

import { InputError } from '../errors.js';
import type { Family } from '../family/family.js';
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

export function tableFor(family: Family, match: Match, isOpen?: boolean): Destination {
  const { daily: day } = match.record;
  if (day) return toTable(daily(family, match, day.date));
  return toTable(match.hasPeople ? standard(family, match) : watch(family, match, isOpen));
}

export const newTable = (family: Family, seats: readonly Entry[], setup: MatchSetup): Destination =>
  tableFor(family, startMatch(family, seats, setup));

/** A match that was on phones invites them first. `table` is where it is played. */
export function invitingPhones(match: Match, table: Destination): Destination {
  if (!match.record.hosted || table.to !== 'table') return table;
  const withoutNetwork = (): Destination => {
    match.fileNotice = 'There is no home network, so no phone can join.';
    return table;
  };
  return { to: 'invitation', invitation: table, withoutNetwork };
}

/** For a match chosen from a list. It is read afresh, as another game may have played on in it. */
export function reopen(family: Family, { path, skipped }: Pick<SavedMatch, 'path' | 'skipped'>): Destination {
  const saved = openMatch(path);
  if (!isUnfinished(saved)) throw new InputError('That match is finished.');
  if (saved.record.seats.some(isModule))
    throw new InputError('It had a bot module. Use: go-boom resume bot:MODULE');
  const match = resumeMatch(family, { ...saved, skipped });
  return invitingPhones(match, tableFor(family, match));
}
