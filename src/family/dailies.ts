import { basename, join } from 'node:path';
import { remembered } from '../engine/lists.js';
import type { MatchState } from '../engine/state.js';
import { exactNameKey } from '../match/names.js';
import type { Recorded } from '../match/replay.js';
import { seedFor } from '../match/seed.js';
import type { Thinking } from '../runtime/thinking.js';
import { matchesFolder, NoHomeError } from '../storage/folders.js';
import {
  type BadFile,
  isMatch,
  isUnfinished,
  matchFiles,
  readMatch,
  type SavedMatch,
} from '../storage/matches.js';
import { DAILY_ROUNDS, type Day } from '../storage/progress-format.js';
import { dayAfter, localDay } from '../words/days.js';
import type { People } from './people.js';
import type { OwnProgress, Progress } from './progress.js';

/** One person's deal of one day. */
export interface Daily {
  readonly name: string;
  readonly date: string;
}

type Try = SavedMatch | BadFile;

export const pointsByRound = ({ results }: MatchState): number[] => results.map(({ points }) => points[0]);

/** A first try's file is named after its day and its player, so that it is found again however it was left. */
const DAILY_FILE = /^daily-([\d-]{10})-(\w{8})\.json$/;

const markOfName = (name: string): string => seedFor(exactNameKey(name), 'daily').slice(0, 8);

export function firstTryPath({ name, date }: Daily): string | undefined {
  try {
    return join(matchesFolder(), `daily-${date}-${markOfName(name)}.json`);
  } catch (error) {
    if (error instanceof NoHomeError) return undefined;
    throw error;
  }
}

export const isFinishedTry = (file: Try): file is SavedMatch => isMatch(file) && !isUnfinished(file);

/** A deal that was begun on its day may run on past midnight. */
function dayOf({ record: { daily, updated = '' }, state }: Recorded): Day | undefined {
  if (!daily || state.results.length !== DAILY_ROUNDS) return undefined;
  const endedOn = localDay(new Date(Date.parse(updated) || Date.now()));
  return {
    date: daily.date,
    points: pointsByRound(state),
    onTime: daily.onTime && endedOn <= dayAfter(daily.date),
  };
}

/** Each person's tries at the daily deals, and the results that count. */
export class Dailies {
  constructor(
    private readonly people: () => People,
    private readonly progress: Progress,
  ) {}

  /** Someone who has been renamed may have begun the day under each of their names. */
  triesAt({ name, date }: Daily): Try[] {
    return this.filesOf(name, (day) => day === date).map(readMatch);
  }

  /** Only the first finished try is kept. */
  record(match: Recorded): { counts: boolean; notice?: string } {
    const day = dayOf(match);
    if (!day) return { counts: false };
    const { person, notice } = this.add(match.record.seats[0].name, [day]);
    const kept = person.days.find(({ date }) => date === day.date);
    return { counts: String(kept?.points) === String(day.points), notice };
  }

  /** What counts for a day. A try that was finished but never recorded is recorded now. */
  finishedDay(daily: Daily): Day | undefined {
    const stored = (): Day | undefined =>
      this.progress.of(daily.name).person.days.find(({ date }) => date === daily.date);
    const known = stored();
    const file = known ? undefined : this.triesAt(daily).find(isFinishedTry);
    if (!file) return known;
    this.record(file);
    return stored();
  }

  /** Finds the finished days again from their saves, after the progress file has been lost. It is written only once. */
  *catchUp(name: string): Thinking<void> {
    const known = new Set(this.progress.of(name).person.days.map(({ date }) => date));
    const found: Day[] = [];
    for (const path of this.filesOf(name, (date) => !known.has(date))) {
      const file = readMatch(path);
      const day = isMatch(file) && dayOf(file);
      if (day) found.push(day);
      yield;
    }
    if (found.length > 0) this.add(name, found);
  }

  private add(name: string, days: readonly Day[]): OwnProgress {
    return this.progress.change(name, (own, all) => {
      const known = new Set(all.flatMap((entry) => entry.days.map(({ date }) => date)));
      for (const day of days) {
        if (!known.has(day.date)) own.days.push({ ...day });
        known.add(day.date);
      }
    });
  }

  /** A mark stands for one spelling, so one file with an unknown mark tells whose the rest are. */
  private filesOf(name: string, isWanted: (date: string) => boolean): string[] {
    const people = this.people();
    const ownNames = [name, people.presentName(name), ...people.earlierNames(name)];
    const isOwnByMark = new Map(ownNames.map((each) => [markOfName(each), true]));
    const isOwn = (path: string): boolean => {
      const file = readMatch(path);
      return isMatch(file) && people.personKeyOf(file.record.seats[0].name) === people.personKeyOf(name);
    };
    let paths: string[] = [];
    try {
      paths = matchFiles();
    } catch {
      // Where no save can be read, none can have been missed.
    }
    return paths.sort().filter((path) => {
      const [, date, mark] = DAILY_FILE.exec(basename(path)) ?? [];
      return date !== undefined && isWanted(date) && remembered(isOwnByMark, mark, () => isOwn(path));
    });
  }
}
