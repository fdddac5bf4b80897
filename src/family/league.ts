import { exactNameKey } from '../match/names.js';
import type { People } from './people.js';
import type { PlayerRecord } from './player-record.js';
import type { PersonProgress, PersonStats, Stats } from './stats.js';

/** Someone who has a record of any kind. */
export interface LeagueRow {
  readonly name: string;
  /** Among the household. Guests have none, and nor has anyone yet to finish a match. */
  readonly place?: number;
  readonly record?: PersonStats;
  readonly progress?: PersonProgress;
}

type Ranked = Pick<PlayerRecord, 'wins' | 'booms'> | undefined;

/** By matches won, and then by Booms. */
export const byRank = (one: Ranked, other: Ranked): number =>
  (other?.wins ?? -1) - (one?.wins ?? -1) || (other?.booms ?? 0) - (one?.booms ?? 0);

/** The household in order of rank, and then the guests. If nobody of the household has a record, everyone is ranked. */
export function leagueOf(stats: Stats, people: People): LeagueRow[] {
  const rows: LeagueRow[] = stats.people.map((record) => ({ name: record.name, record }));
  for (const progress of stats.progress) {
    if (progress.puzzlesSolved + progress.dailyDeals + progress.lossPerChoice.length === 0) continue;
    const row =
      rows.find(({ name }) => exactNameKey(name) === exactNameKey(progress.name)) ??
      rows.find(({ name }) => people.personKeyOf(name) === people.personKeyOf(progress.name));
    if (row) rows[rows.indexOf(row)] = { ...row, progress };
    else rows.push({ name: progress.name, progress });
  }
  const family = rows.filter(({ name }) => people.member(name)?.name === name);
  const members = family.length > 0 ? family : rows;
  const placeOf = ({ record }: LeagueRow): number | undefined =>
    record && 1 + members.filter((other) => byRank(record, other.record) > 0).length;
  return [
    ...members
      .toSorted((one, other) => byRank(one.record, other.record))
      .map((row) => ({ ...row, place: placeOf(row) })),
    ...rows.filter((row) => !members.includes(row)),
  ];
}
