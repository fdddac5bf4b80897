import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createBot } from '../../bots/levels.js';
import { MAX_TARGET } from '../../engine/house.js';
import { makeRules } from '../../engine/rules.js';
import { type MatchState, newMatch } from '../../engine/state.js';
import { InputError } from '../../errors.js';
import { type Entry, nameKey, parseLineup } from '../../match/lineup.js';
import { playOn } from '../../match/loop.js';
import type { MatchRecord } from '../../match/record.js';
import { botSeed, seededDeals, seedFor } from '../../match/seed.js';
import { dayAfter, isDay, localDay } from '../../storage/days.js';
import { matchesFolder, NoHomeError } from '../../storage/folders.js';
import {
  type BadFile,
  isMatch,
  isUnfinished,
  matchFiles,
  type SavedMatch,
  tryMatch,
} from '../../storage/matches.js';
import { changePerson, dailyStreak, loadProgress, personIn } from '../../storage/progress.js';
import type { Day } from '../../storage/progress-format.js';
import { quoted, YOU } from '../../text.js';

/** No score can reach the target, so there are always three rounds. */
export const DAILY_RULES = { rounds: 3, target: MAX_TARGET };

export const dailySeats = (name: string): Entry[] =>
  parseLineup([name, 'bot:medium', 'bot:medium', 'bot:medium']);

/** One person's deal of one day. */
export interface Daily {
  readonly name: string;
  readonly date: string;
}

export interface DailyResult extends Daily {
  /** Of the first finished try. There are none before it. */
  readonly points: readonly number[];
  readonly par: readonly number[];
  readonly streak: number;
  /** Played after its day, and so no part of the streak. */
  readonly isLate: boolean;
  readonly notice?: string;
}

export const seedOfDay = (date: string): string => `daily ${date}`;

/** The first try has one file, so that it is found again however it was left. */
export function firstTryPath({ name, date }: Daily): string | undefined {
  try {
    return join(matchesFolder(), `daily-${date}-${seedFor(nameKey(name), 'daily').slice(0, 8)}.json`);
  } catch (error) {
    if (error instanceof NoHomeError) return undefined;
    throw error;
  }
}

export function firstTry(daily: Daily): SavedMatch | BadFile | undefined {
  const path = firstTryPath(daily);
  return path && existsSync(path) ? tryMatch(path) : undefined;
}

export const pointsByRound = ({ results }: MatchState): number[] => results.map(({ points }) => points[0]);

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
  let paths: string[] = [];
  try {
    paths = matchFiles();
  } catch {
    // Where no save can be read, none can have been missed.
  }
  for (const path of paths) {
    const [, date] = /^daily-([\d-]{10})-/.exec(basename(path)) ?? [];
    if (date && !known.has(date) && path === firstTryPath({ name, date })) finishedDay({ name, date });
  }
}

/** The first try, once it is finished, if its save is still there. */
export function finishedTry(daily: Daily): SavedMatch | undefined {
  const file = firstTry(daily);
  return file && isMatch(file) && !isUnfinished(file) ? file : undefined;
}

/** A day that lies ahead is refused, unless it was begun before the clock was set back. */
export function dailyFor(name: string, date = localDay()): Daily {
  if (!isDay(date))
    throw new InputError(`${quoted(date)} is not a date. Write one as year, month and day: ${localDay()}.`);
  if (date > localDay() && !firstTry({ name, date }) && !finishedDay({ name, date }))
    throw new InputError(`${date} is in the future. Today is ${localDay()}.`);
  return { name, date };
}

/** It takes about a second, and a practice or a day that cannot be stored would ask again. */
const pars = new Map<string, Promise<number[]>>();

/** What the hard bot is left with in the person's seat, against the same bots. */
async function workOutPar(date: string): Promise<number[]> {
  const seed = seedOfDay(date);
  const seats = dailySeats(YOU).map((_, seat) =>
    createBot(seat === 0 ? 'hard' : 'medium', { seed: botSeed(seed, seat) }),
  );
  return pointsByRound(
    await playOn(newMatch(seats.length, makeRules(seats.length, DAILY_RULES)), seededDeals(seed), { seats }),
  );
}

/** Par is stored with the day, so that a later and better bot does not change a result. */
export async function dailyResult(daily: Daily): Promise<DailyResult> {
  catchUp(daily.name);
  const day = finishedDay(daily);
  if (!day?.par && !pars.has(daily.date)) pars.set(daily.date, workOutPar(daily.date));
  const par = day?.par ?? (await (pars.get(daily.date) as Promise<number[]>));
  const progress =
    day && !day.par
      ? changePerson(daily.name, ({ days }) => {
          for (const each of days) if (each.date === daily.date) each.par ??= par;
        })
      : loadProgress();
  return {
    ...daily,
    points: day?.points ?? [],
    par,
    streak: dailyStreak(personIn(progress, daily.name)),
    isLate: day?.onTime === false,
    notice: progress.notice,
  };
}
