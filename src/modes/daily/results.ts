import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { MarkedChoice } from '../../coach/marks.js';
import { dayAfter, isDay, localDay, streakOf } from '../../days.js';
import type { MatchState } from '../../engine/state.js';
import { InputError } from '../../errors.js';
import { nameKey } from '../../match/names.js';
import type { MatchRecord } from '../../match/record.js';
import type { Recorded } from '../../match/replay.js';
import { seedFor } from '../../match/seed.js';
import { matchesFolder, NoHomeError } from '../../storage/folders.js';
import { loadHousehold } from '../../storage/household.js';
import {
  type BadFile,
  isMatch,
  isUnfinished,
  matchFiles,
  type SavedMatch,
  tryMatch,
} from '../../storage/matches.js';
import { formerNames, presentName } from '../../storage/people.js';
import { changePerson, loadProgress, personIn } from '../../storage/progress.js';
import type { Day } from '../../storage/progress-format.js';
import { quoted } from '../../text.js';
import { commandLine } from '../farewell.js';
import { DAILY_RULES, decisionsIn, parOf, pointsByRound } from './judging.js';

/** One person's deal of one day. */
export interface Daily {
  readonly name: string;
  readonly date: string;
  /** A try that has just ended, for where it could not be saved. */
  readonly played?: Recorded;
}

export interface DailyResult extends Daily {
  /** Of the first finished try. There are none before it. */
  readonly points: readonly number[];
  readonly par: readonly number[];
  readonly choices: readonly MarkedChoice[];
  /** All of this person's. */
  readonly days: readonly Day[];
  /** For an earlier date, as it stood on that day. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly reminder?: string;
  /** Played after its day, and so no part of the streak. */
  readonly isLate: boolean;
  readonly notice?: string;
}

/** A first try's file is named after its day and its player, so that it is found again however it was left. */
const fileNameOf = (name: string, date: string): string =>
  `daily-${date}-${seedFor(nameKey(name), 'daily').slice(0, 8)}.json`;

export function firstTryPath({ name, date }: Daily): string | undefined {
  try {
    return join(matchesFolder(), fileNameOf(name, date));
  } catch (error) {
    if (error instanceof NoHomeError) return undefined;
    throw error;
  }
}

function allNamesOf(name: string): string[] {
  const { household } = loadHousehold();
  return [...formerNames(household, name), presentName(household, name)];
}

const isFinishedMatch = (file: SavedMatch | BadFile): file is SavedMatch =>
  isMatch(file) && !isUnfinished(file);

/** Someone who has been renamed may have begun the day under each of their names. */
const triesAt = ({ name, date }: Daily): (SavedMatch | BadFile)[] =>
  allNamesOf(name).flatMap((each) => {
    const path = firstTryPath({ name: each, date });
    return path && existsSync(path) ? [tryMatch(path)] : [];
  });

export const firstTry = (daily: Daily): SavedMatch | BadFile | undefined => triesAt(daily).at(0);

export const finishedTry = (daily: Daily): SavedMatch | undefined => triesAt(daily).find(isFinishedMatch);

/** Only the first finished try is kept. One that was begun on its day may run on past midnight. */
export function recordDay(
  { daily, seats, updated = '' }: MatchRecord,
  end: MatchState,
): { counts: boolean; notice?: string } {
  if (!daily || end.results.length !== DAILY_RULES.rounds) return { counts: false };
  const { date } = daily;
  const points = pointsByRound(end);
  const onTime = daily.onTime && localDay(new Date(Date.parse(updated) || Date.now())) <= dayAfter(date);
  const progress = changePerson(seats[0].name, ({ days }) => {
    if (!days.some((day) => day.date === date)) days.push({ date, points, onTime });
  });
  const kept = personIn(progress, seats[0].name).days.find((day) => day.date === date);
  return { counts: String(kept?.points) === String(points), notice: progress.notice };
}

/** What counts for a day. A try that was finished but never recorded is recorded now. */
export function finishedDay(daily: Daily): Day | undefined {
  const stored = (): Day | undefined =>
    personIn(loadProgress(), daily.name).days.find(({ date }) => date === daily.date);
  const file = stored() ? undefined : finishedTry(daily);
  if (file) recordDay(file.record, file.state);
  return stored();
}

/** Finds the finished days again from their saves, after the progress file has been lost. */
function catchUp(name: string): void {
  const known = new Set(personIn(loadProgress(), name).days.map(({ date }) => date));
  const names = allNamesOf(name);
  let paths: string[] = [];
  try {
    paths = matchFiles();
  } catch {
    // Where no save can be read, none can have been missed.
  }
  for (const path of paths) {
    const [, date] = /^daily-([\d-]{10})-/.exec(basename(path)) ?? [];
    if (!date || known.has(date)) continue;
    if (names.some((each) => basename(path) === fileNameOf(each, date))) finishedDay({ name, date });
  }
}

/** A day that lies ahead is refused, unless it was begun before the clock was set back. */
export function dailyFor(name: string, date = localDay()): Daily {
  if (!isDay(date))
    throw new InputError(`${quoted(date)} is not a date. Write one as year, month and day: ${localDay()}.`);
  if (date > localDay() && !firstTry({ name, date }) && !finishedDay({ name, date }))
    throw new InputError(`${date} is in the future. Today is ${localDay()}.`);
  return { name, date };
}

/** If yesterday's deal was begun on time and is unfinished, the way to finish it while it still counts. */
export function reminderFor(name: string): string | undefined {
  const yesterday = { name, date: dayAfter(localDay(), -1) };
  const file = firstTry(yesterday);
  const isOpen =
    file && isMatch(file) && isUnfinished(file) && file.record.daily?.onTime && !finishedDay(yesterday);
  const command = commandLine(['daily', name, '--date', yesterday.date]);
  return isOpen ? `Finish yesterday's deal today and it still counts for your streak: ${command}` : undefined;
}

/** A day that an older game stored has no marks. They come from its save, if that is still there. */
async function choicesOf(daily: Daily, { points }: Day): Promise<MarkedChoice[] | undefined> {
  const match = [...triesAt(daily).filter(isFinishedMatch), daily.played].find(
    (each) => each && String(pointsByRound(each.state)) === String(points),
  );
  return match && (await decisionsIn(match)).map(({ round, loss }) => ({ round, loss }));
}

/** Par and the marks are stored with the day, so that a later and better bot does not change a result. */
export async function dailyResult(daily: Daily): Promise<DailyResult> {
  const { name, date } = daily;
  catchUp(name);
  const day = finishedDay(daily);
  const par = day?.par ?? (await parOf(date));
  const choices = day && (day.choices ?? (await choicesOf(daily, day)));
  const progress =
    day && (par !== day.par || choices !== day.choices)
      ? changePerson(name, ({ days }) => {
          const stored = days.find((each) => each.date === date);
          if (stored) Object.assign(stored, { par: stored.par ?? par, choices: stored.choices ?? choices });
        })
      : loadProgress();
  const { days } = personIn(progress, name);
  const onTime = days.filter((each) => each.onTime).map((each) => each.date);
  return {
    name,
    date,
    points: day?.points ?? [],
    par,
    choices: choices ?? [],
    days,
    streak:
      date < localDay()
        ? streakOf(
            onTime.filter((each) => each <= date),
            date,
          )
        : streakOf(onTime),
    bestStreak: streakOf(onTime, onTime.toSorted()[0]),
    isLate: day?.onTime === false,
    reminder: reminderFor(name),
    notice: progress.notice,
  };
}
