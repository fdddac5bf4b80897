import { namesOf } from '../match/lineup.js';
import type { Thinking } from '../runtime/thinking.js';
import type { BadFile } from '../storage/matches.js';
import type { Person } from '../storage/progress-format.js';
import { rounded } from '../words/text.js';
import type { Family } from './family.js';
import type { PlayerRecord } from './player-record.js';
import { dailyStreak } from './progress.js';

const RECENT_REVIEWS = 20;

/** What `stats --json` has of a record, as it is. */
const FIELDS = [
  'name',
  'matches',
  'starMatches',
  'wins',
  'losses',
  'helped',
  'headStarts',
  'rounds',
  'booms',
  'bestStreak',
  'against',
  'recent',
] as const;

type Copied = Pick<PlayerRecord, (typeof FIELDS)[number]>;

export type PersonStats = Copied & { readonly meanPoints: number };

export interface PersonProgress {
  readonly name: string;
  readonly puzzlesSolved: number;
  readonly dailyDeals: number;
  readonly dailyStreak: number;
  /** In the last matches that were reviewed, oldest first. */
  readonly lossPerChoice: readonly number[];
}

/** What `stats --json` prints. */
export interface Stats {
  readonly matches: number;
  readonly unfinished: number;
  readonly people: readonly PersonStats[];
  readonly progress: readonly PersonProgress[];
  readonly skipped: readonly BadFile[];
  /** About keys that have no effect in the matches that were counted, and about the family's own files. */
  readonly notices: readonly string[];
}

const statsOf = (record: PlayerRecord): PersonStats => ({
  ...(Object.fromEntries(FIELDS.map((field) => [field, record[field]])) as Copied),
  meanPoints: rounded(record.points / record.rounds, 2),
});

const progressOf = (person: Person): PersonProgress => ({
  name: namesOf([{ name: person.name, kind: 'human' }])[0],
  puzzlesSolved: new Set(person.puzzles).size,
  dailyDeals: new Set(person.days.map(({ date }) => date)).size,
  dailyStreak: dailyStreak(person),
  lossPerChoice: person.reviews
    .toSorted((a, b) => Date.parse(a.played) - Date.parse(b.played))
    .slice(-RECENT_REVIEWS)
    .map(({ loss, choices }) => rounded(loss / choices, 2)),
});

export function* gatherStats(family: Family): Thinking<Stats> {
  const tally = yield* family.tally();
  const stored = family.progress.load();
  return {
    matches: tally.matches,
    unfinished: tally.unfinished,
    people: tally.all
      .filter(({ isBot, matches }) => !isBot && matches > 0)
      .sort((a, b) => b.wins - a.wins || b.matches - a.matches)
      .map(statsOf),
    progress: stored.people.map(progressOf),
    skipped: tally.skipped,
    notices: [...tally.notices, family.notice, stored.notice].filter((notice) => notice !== undefined),
  };
}
