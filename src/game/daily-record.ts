import type { MatchState } from '../engine/state.js';
import type { MatchRecord } from '../match/record.js';
import { dayAfter, localDay } from '../storage/days.js';
import { changePerson } from '../storage/progress.js';

export const DAILY_ROUNDS = 3;

export const pointsByRound = ({ results }: MatchState): number[] => results.map(({ points }) => points[0]);

/** Only the first finished try is kept. One that was begun on its day may run on past midnight. Returns any notice. */
export function recordDay({ daily, seats, updated = '' }: MatchRecord, end: MatchState): string | undefined {
  if (!daily || end.results.length !== DAILY_ROUNDS) return undefined;
  const onTime =
    daily.onTime && localDay(new Date(Date.parse(updated) || Date.now())) <= dayAfter(daily.date);
  return changePerson(seats[0].name, ({ days }) => {
    if (!days.some(({ date }) => date === daily.date))
      days.push({ date: daily.date, points: pointsByRound(end), onTime });
  }).notice;
}
