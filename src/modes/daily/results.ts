import type { MatchState } from '../../engine/state.js';
import type { MatchRecord } from '../../match/record.js';
import { dayAfter, localDay } from '../../storage/days.js';
import { changePerson, personIn } from '../../storage/progress.js';

export const DAILY_ROUNDS = 3;

export const pointsByRound = ({ results }: MatchState): number[] => results.map(({ points }) => points[0]);

/** Only the first finished try is kept. One that was begun on its day may run on past midnight. */
export function recordDay(
  { daily, seats, updated = '' }: MatchRecord,
  end: MatchState,
): { counts: boolean; notice?: string } {
  if (!daily || end.results.length !== DAILY_ROUNDS) return { counts: false };
  const { date } = daily;
  const points = pointsByRound(end);
  const onTime = daily.onTime && localDay(new Date(Date.parse(updated) || Date.now())) <= dayAfter(date);
  const progress = changePerson(seats[0].name, ({ days }) => {
    if (!days.some((day) => day.date === date)) days.push({ date, points, onTime });
  });
  const kept = personIn(progress, seats[0].name).days.find((day) => day.date === date);
  return { counts: String(kept?.points) === String(points), notice: progress.notice };
}
