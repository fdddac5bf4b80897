import { isLevel } from '../bots/levels.js';
import { sum } from '../engine/lists.js';
import { namesOf, peopleAmong } from '../match/lineup.js';
import { nameKey } from '../match/names.js';
import { rounded } from '../text.js';
import { loadHousehold } from './household.js';
import type { Household } from './household-format.js';
import { type BadFile, matchFiles, playedAt } from './matches.js';
import { presentName } from './people.js';
import { dailyStreak, isNameInProgress, loadProgress } from './progress.js';
import type { Person } from './progress-format.js';
import { Summaries, type Summary } from './summaries.js';

const RECENT_MATCHES = 20;

/** How one match went for one person. */
export interface Form {
  readonly result: 'won' | 'lost' | 'middle';
  /** The mean value left in the hand at the end of a round. */
  readonly meanPoints: number;
  readonly helped: boolean;
  /** In cards. */
  readonly headStart: number;
}

export interface PersonStats {
  readonly name: string;
  readonly matches: number;
  /** How many of those were played for stars, and not for points. */
  readonly starMatches: number;
  readonly wins: number;
  readonly losses: number;
  /** How many matches this person was helped in, and had a head start in. */
  readonly helped: number;
  readonly headStarts: number;
  readonly rounds: number;
  readonly booms: number;
  readonly meanPoints: number;
  /** The most matches won in a row. */
  readonly bestStreak: number;
  /** By the level of any bot at the table. Other people's bots count as `module`. */
  readonly against: Record<string, { matches: number; wins: number }>;
  /** Oldest first. */
  readonly recent: readonly Form[];
}

export interface PersonProgress {
  readonly name: string;
  readonly puzzlesSolved: number;
  readonly dailyDeals: number;
  readonly dailyStreak: number;
  /** In the last matches that were reviewed, oldest first. */
  readonly lossPerChoice: readonly number[];
}

export interface Stats {
  readonly matches: number;
  readonly unfinished: number;
  readonly people: readonly PersonStats[];
  readonly progress: readonly PersonProgress[];
  readonly skipped: readonly BadFile[];
  /** About keys that have no effect in the matches that were counted, and about the progress file. */
  readonly notices: readonly string[];
}

interface Appearance extends Form {
  readonly name: string;
  readonly time: number;
  readonly rounds: number;
  readonly booms: number;
  readonly isForStars: boolean;
  readonly levels: ReadonlySet<string>;
}

function appearancesIn(
  { seats, rounds, isForStars }: Summary,
  time: number,
  household: Household,
): Appearance[] {
  const entries = seats.map(({ entry }) => ({ ...entry, name: presentName(household, entry.name) }));
  const names = namesOf(entries);
  const levels = new Set<string>();
  for (const entry of entries)
    if (entry.kind === 'bot') levels.add(isLevel(entry.level) ? entry.level : 'module');
  return peopleAmong(entries).map((seat) => {
    const { entry, points, ...outcome } = seats[seat];
    const helped = entry.kind === 'human' && entry.helped === true;
    return {
      ...outcome,
      name: names[seat],
      meanPoints: points / rounds,
      helped,
      time,
      rounds,
      isForStars,
      levels,
    };
  });
}

function summarise(played: Appearance[]): PersonStats {
  played.sort((a, b) => a.time - b.time);
  const against: PersonStats['against'] = {};
  let streak = 0;
  let bestStreak = 0;
  for (const { result, levels } of played) {
    streak = result === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    for (const level of levels) {
      against[level] ??= { matches: 0, wins: 0 };
      against[level].matches++;
      if (result === 'won') against[level].wins++;
    }
  }
  const rounds = sum(played.map((each) => each.rounds));
  const points = sum(played.map((each) => each.meanPoints * each.rounds));
  return {
    name: played[played.length - 1].name,
    matches: played.length,
    starMatches: played.filter(({ isForStars }) => isForStars).length,
    wins: played.filter(({ result }) => result === 'won').length,
    losses: played.filter(({ result }) => result === 'lost').length,
    helped: played.filter(({ helped }) => helped).length,
    headStarts: played.filter(({ headStart }) => headStart > 0).length,
    rounds,
    booms: sum(played.map(({ booms }) => booms)),
    meanPoints: rounded(points / rounds, 2),
    bestStreak,
    against,
    recent: played.slice(-RECENT_MATCHES).map(({ result, meanPoints, helped, headStart }) => ({
      result,
      meanPoints: rounded(meanPoints, 2),
      helped,
      headStart,
    })),
  };
}

const progressOf = (person: Person): PersonProgress => ({
  name: namesOf([{ name: person.name, kind: 'human' }])[0],
  puzzlesSolved: new Set(person.puzzles).size,
  dailyDeals: new Set(person.days.map(({ date }) => date)).size,
  dailyStreak: dailyStreak(person),
  lossPerChoice: person.reviews
    .toSorted((a, b) => Date.parse(a.played) - Date.parse(b.played))
    .slice(-RECENT_MATCHES)
    .map(({ loss, choices }) => rounded(loss / choices, 2)),
});

/** Sums up every saved match. It yields after each, so that the screen stays responsive. */
export function* gatherStats(): Generator<void, Stats> {
  const byPerson = new Map<string, Appearance[]>();
  const skipped: BadFile[] = [];
  const notices: string[] = [];
  const summaries = new Summaries();
  const { household } = loadHousehold();
  // The tries at one daily deal share a key, since only the first that was finished counts.
  const finished = new Map<string, { summary: Summary; time: number }>();
  let unfinished = 0;
  for (const path of matchFiles()) {
    const summary = summaries.of(path);
    if ('problem' in summary) skipped.push(summary);
    else if (!summary.finished) unfinished++;
    else {
      const key = summary.daily
        ? `${summary.daily} ${nameKey(presentName(household, summary.seats[0].entry.name))}`
        : path;
      const time = playedAt(path, summary.updated);
      if (time < (finished.get(key)?.time ?? Infinity)) finished.set(key, { summary, time });
    }
    yield;
  }
  summaries.store();
  for (const { summary, time } of finished.values()) {
    if (summary.notice) notices.push(summary.notice);
    for (const appearance of appearancesIn(summary, time, household)) {
      const played = byPerson.get(nameKey(appearance.name)) ?? [];
      played.push(appearance);
      byPerson.set(nameKey(appearance.name), played);
    }
  }
  const people = Array.from(byPerson.values(), summarise).sort(
    (a, b) => b.wins - a.wins || b.matches - a.matches,
  );
  const stored = loadProgress();
  if (stored.notice) notices.push(stored.notice);
  const progress = stored.people.map(progressOf);
  return { matches: finished.size, unfinished, people, progress, skipped, notices };
}

/** Whether any progress or saved match is stored under exactly this name. */
export function isNameOnRecord(name: string): boolean {
  const summaries = new Summaries();
  const hasSeat = (path: string): boolean => {
    const summary = summaries.of(path);
    const seats = 'problem' in summary ? [] : summary.seats;
    return seats.some(({ entry }) => entry.kind === 'human' && nameKey(entry.name) === nameKey(name));
  };
  return isNameInProgress(name) || matchFiles().some(hasSeat);
}
