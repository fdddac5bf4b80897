import type { MarkedChoice } from '../../coach/marks.js';
import { type Daily, isFinishedTry, pointsByRound } from '../../family/dailies.js';
import type { Family } from '../../family/family.js';
import type { Recorded } from '../../match/replay.js';
import { InputError } from '../../runtime/errors.js';
import { think } from '../../runtime/thinking.js';
import { isMatch, isUnfinished } from '../../storage/matches.js';
import type { Day } from '../../storage/progress-format.js';
import { dayAfter, isDay, localDay, longestRun, streakOf } from '../../words/days.js';
import { quoted } from '../../words/text.js';
import { commandLine } from '../farewell.js';
import { decisionsIn, parOf } from './judging.js';

export interface PlayedDaily extends Daily {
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

/** A day that lies ahead is refused, unless it was begun before the clock was set back. */
export function dailyFor({ dailies }: Family, name: string, date = localDay()): Daily {
  const daily = { name, date };
  if (!isDay(date))
    throw new InputError(`${quoted(date)} is not a date. Write one as year, month and day: ${localDay()}.`);
  if (date > localDay() && dailies.triesAt(daily).length === 0 && !dailies.finishedDay(daily))
    throw new InputError(`${date} is in the future. Today is ${localDay()}.`);
  return daily;
}

/** If yesterday's deal was begun on time and is unfinished, the way to finish it while it still counts. */
export function reminderFor({ dailies }: Family, name: string): string | undefined {
  const yesterday = { name, date: dayAfter(localDay(), -1) };
  const [file] = dailies.triesAt(yesterday);
  const isOpen =
    file &&
    isMatch(file) &&
    isUnfinished(file) &&
    file.record.daily?.onTime &&
    !dailies.finishedDay(yesterday);
  const command = commandLine(['daily', name, '--date', yesterday.date]);
  return isOpen ? `Finish yesterday's deal today and it still counts for your streak: ${command}` : undefined;
}

/** The first finished try, with its player under their present name. */
export function finishedTry(family: Family, daily: Daily): Recorded | undefined {
  const file = family.dailies.triesAt(daily).find(isFinishedTry);
  return file && family.withPresentNames(file);
}

/** The marks come from the day's save, if that is still there. */
async function choicesOf(
  { dailies }: Family,
  daily: PlayedDaily,
  { points }: Day,
): Promise<MarkedChoice[] | undefined> {
  const match = [...dailies.triesAt(daily).filter(isFinishedTry), daily.played].find(
    (each) => each && String(pointsByRound(each.state)) === String(points),
  );
  return match && (await decisionsIn(match)).map(({ round, loss }) => ({ round, loss }));
}

/** Par and the marks are stored with the day, so that a later and better bot does not change a result. */
export async function dailyResult(family: Family, daily: PlayedDaily): Promise<DailyResult> {
  const { dailies, progress } = family;
  const { name, date } = daily;
  await think(dailies.catchUp(name));
  const day = dailies.finishedDay(daily);
  const par = day?.par ?? (await parOf(date));
  const choices = day && (day.choices ?? (await choicesOf(family, daily, day)));
  const { person, notice } =
    day && (par !== day.par || choices !== day.choices)
      ? progress.change(name, (_, all) => {
          const stored = all.flatMap(({ days }) => days).find((each) => each.date === date);
          if (stored) Object.assign(stored, { par: stored.par ?? par, choices: stored.choices ?? choices });
        })
      : progress.of(name);
  const onTime = person.days.filter((each) => each.onTime).map((each) => each.date);
  const upToThen = onTime.filter((each) => each <= date);
  return {
    name,
    date,
    points: day?.points ?? [],
    par,
    choices: choices ?? [],
    days: person.days,
    streak: date < localDay() ? streakOf(upToThen, date) : streakOf(onTime),
    bestStreak: longestRun(onTime),
    isLate: day?.onTime === false,
    reminder: reminderFor(family, name),
    notice,
  };
}
