import { sum } from '../../engine/lists.js';
import type { DailyResult } from '../../modes/daily/results.js';
import { plural } from '../../text.js';

export function againstPar(points: readonly number[], par: readonly number[]): string {
  const over = sum(points) - sum(par);
  return over === 0 ? 'level with par' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} par`;
}

export const PAR_NOTE = "Par is the hard bot's score in your seat. Fewer points is better.";

const roundLines = (points: readonly number[], par: readonly number[]): string[] =>
  points.map((own, round) => `Round ${round + 1}: ${own === 0 ? 'Boom!' : own} (par ${par[round]})`);

/** For pasting to a friend: it names no card. */
export function shareText({ date, points, par, streak, isLate }: DailyResult): string {
  if (points.length === 0) return `Go Boom daily ${date}: not finished yet`;
  return [
    `Go Boom daily ${date}`,
    ...roundLines(points, par),
    `${plural(sum(points), 'point')}, ${againstPar(points, par)}. ${isLate ? 'Played late' : `Streak: ${plural(streak, 'day')}`}`,
  ].join('\n');
}

export const practiceSentence = (points: readonly number[], par: readonly number[]): string =>
  `This practice: ${plural(sum(points), 'point')}, ${againstPar(points, par)}. Your first try is the one that counts.`;
