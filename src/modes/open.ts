/* The one place that opens a game, and that works out from a match's record which mode it is played in. */

import type { Family } from '../family/family.js';
import { type Entry, isModule } from '../match/lineup.js';
import { InputError } from '../runtime/errors.js';
import { Autosave } from '../storage/autosave.js';
import { isUnfinished, openMatch, type SavedMatch } from '../storage/matches.js';
import type { Destination, Unopened } from '../table/destination.js';
import type { Match } from '../table/match.js';
import type { MatchSetup } from '../table/setup.js';
import { rematchOf, resumeMatch, sameDealsAs, startMatch } from '../table/start.js';
import { toTable } from '../table/table.js';
import { daily } from './daily/daily.js';
import { lesson } from './lesson/lesson.js';
import { nextPuzzle, PUZZLES } from './puzzle/collection.js';
import { puzzleTable } from './puzzle/puzzle.js';
import { standard } from './standard.js';
import { watch } from './watch.js';

export function tableFor(family: Family, match: Match, isOpen?: boolean): Destination {
  const { daily: day } = match.record;
  if (day) return toTable(daily(family, match, day.date));
  return toTable(match.hasPeople ? standard(family, match) : watch(match, isOpen));
}

export const newTable = (family: Family, seats: readonly Entry[], setup: MatchSetup): Destination =>
  tableFor(family, startMatch(family, seats, setup));

/** A match that was on phones invites them first. `table` is where it is played. */
export function invitingPhones(match: Match, table: Destination): Destination {
  if (!match.record.hosted || table.to !== 'table') return table;
  return { to: 'invitation', invitation: table, continues: match };
}

function playNext(family: Family, match: Match): Destination {
  match.becomeLatest();
  return toTable(standard(family, match));
}

/** Makes whatever game is wanted. Anywhere else is there already. */
export function opened(family: Family, wanted: Destination | Unopened): Destination {
  switch (wanted.to) {
    case 'new match': {
      const match = startMatch(family, wanted.seats, wanted.setup);
      return wanted.isRematch ? playNext(family, match) : tableFor(family, match);
    }
    case 'rematch': {
      const { after, level } = wanted;
      const seats = after.record.seats.map((entry) =>
        level && entry.kind === 'bot' ? { ...entry, level } : entry,
      );
      return playNext(family, rematchOf(family, after, seats));
    }
    case 'same deals':
      return playNext(family, sameDealsAs(family, wanted.after.record, wanted.after.parts.moduleBots));
    case 'next in series':
      return toTable(watch(rematchOf(family, wanted.after), wanted.isOpen, wanted.series));
    case 'save watched':
      wanted.after.autosave ??= new Autosave();
      wanted.after.save();
      return watch(wanted.after, wanted.isOpen, wanted.series).next(wanted.last);
    case 'lesson':
      return toTable(lesson(family));
    case 'next puzzle': {
      const { name, after } = wanted;
      return puzzleTable(
        family,
        name,
        nextPuzzle(
          family.progress.of(name).person,
          PUZZLES.find(({ id }) => id === after),
        ),
      );
    }
    default:
      return wanted;
  }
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
