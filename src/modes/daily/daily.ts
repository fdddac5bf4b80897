import { basename } from 'node:path';
import { goodCount } from '../../coach/marks.js';
import { sum } from '../../engine/lists.js';
import { type Daily, firstTryPath, isFinishedTry, pointsByRound } from '../../family/dailies.js';
import type { Family } from '../../family/family.js';
import { newRecord } from '../../match/record.js';
import type { Recorded } from '../../match/replay.js';
import { Autosave } from '../../storage/autosave.js';
import { setAside } from '../../storage/files.js';
import { isMatch } from '../../storage/matches.js';
import type { Destination } from '../../table/destination.js';
import type { Match } from '../../table/match.js';
import type { Game } from '../../table/mode.js';
import { matchOf, resumeMatch } from '../../table/start.js';
import { toTable } from '../../table/table.js';
import { localDay } from '../../words/days.js';
import { plural } from '../../words/text.js';
import { farewell, reviewOffer } from '../farewell.js';
import { STANDARD_TERMS } from '../standard.js';
import { DAILY_RULES, dailySeats, decisionsIn, parOf, seedOfDay } from './judging.js';
import { reminderFor } from './results.js';

const ABOUT = 'Three rounds, with the same cards for everyone. Every choice is marked.';

/** Only a person's first try at a day counts. Any other is practice. */
export function daily(family: Family, match: Match, date: string): Game {
  const { autosave, record, fileNotice } = match;
  const day = { to: 'daily', name: record.seats[0].name, date } as const;
  let counts = autosave !== undefined;
  const isPractice = (): boolean => !counts || Boolean(autosave?.hasStopped);
  const reminder = date === localDay() ? reminderFor(family, day.name) : undefined;
  if (autosave) autosave.stopsOnConflict = true;
  return {
    match,
    get terms() {
      const heading = `The daily deal of ${date}${isPractice() ? ', as practice' : ''}: no hints and no undo.`;
      return {
        ...STANDARD_TERMS,
        subject: `${isPractice() ? 'Practice' : 'Daily'} ${date}`,
        intro: [heading, ABOUT, reminder, fileNotice].filter((line) => line !== undefined),
        opening:
          reminder ?? (isPractice() ? 'This is practice: only your first try at a day counts.' : ABOUT),
        resultLabel: 'see your result',
        allows: { ...STANDARD_TERMS.allows, hints: false, undo: false, finishEarly: false, bedtime: false },
        refusal: 'The daily deal has no hints and no undo.',
      };
    },
    get notice() {
      return autosave?.hasStopped
        ? 'This deal went on in another window, so here it is only practice.'
        : undefined;
    },
    day,
    async afterRound() {
      const round = match.state.results.length - 1;
      const [par, decisions] = await Promise.all([parOf(date, round + 1), decisionsIn(match)]);
      // The next round's par is worked out while these scores are read, so that its own need not wait for it.
      if (round + 1 < DAILY_RULES.rounds) void parOf(date, round + 2);
      const own = decisions.filter((decision) => decision.round === round);
      const marks = own.length > 0 ? `${goodCount(own)} of ${own.length} good choices. ` : '';
      return `${marks}You were left with ${plural(pointsByRound(match.state)[round], 'point')}, and par was ${par[round]}.`;
    },
    onFinish() {
      if (!isPractice()) ({ counts, notice: match.fileNotice } = family.dailies.record(match));
    },
    closing: () => reviewOffer(match),
    next: () => ({ ...day, played: match, practice: isPractice() ? pointsByRound(match.state) : undefined }),
    farewell: () =>
      farewell(match, 'daily deal', ['daily', day.name, ...(date === localDay() ? [] : ['--date', date])]),
  };
}

/** The first try, from wherever it was left, or once that is finished a practice, which is not saved. */
export function dailyMatch(family: Family, day: Daily): Match {
  const { name, date } = day;
  const record = {
    ...newRecord(family.people.seated(dailySeats(name)), DAILY_RULES, seedOfDay(date)),
    daily: { date, onTime: date === localDay() },
  };
  const tries = family.dailies.triesAt(day);
  if (family.dailies.finishedDay(day) || tries.some(isFinishedTry)) return matchOf(family, record);
  // Of tries under several names, the one with the most cards played goes on.
  const [saved] = tries.filter(isMatch).sort((one, other) => cardsPlayedIn(other) - cardsPlayedIn(one));
  if (saved) return resumeMatch(family, saved);
  const notice = tries[0]
    ? `Its save was damaged, and is kept as ${basename(setAside(tries[0].path))}.`
    : family.progress.load().notice;
  return matchOf(family, record, { autosave: new Autosave(firstTryPath(day)), notice });
}

const cardsPlayedIn = ({ record }: Recorded): number => sum(record.rounds.map(({ plays }) => plays.length));

export const dailyTable = (family: Family, day: Daily): Destination =>
  toTable(daily(family, dailyMatch(family, day), day.date));

export const dailyOrResult = (family: Family, day: Daily): Destination =>
  family.dailies.finishedDay(day) ? { to: 'daily', ...day } : dailyTable(family, day);
