import { goodCount, type MarkedChoice } from '../../coach/marks.js';
import { sum } from '../../engine/lists.js';
import type { DailyResult } from '../../modes/daily/results.js';
import type { Day } from '../../storage/progress-format.js';
import type { Style } from '../../terminal/style.js';
import { centre, padRight } from '../../terminal/width.js';
import { dayAfter } from '../../words/days.js';
import { plural } from '../../words/text.js';
import { goodShare, markLine, squaresOf } from './marks.js';

const WEEKS = 5;
const DAY_WIDTH = 6;
const ROUND_WORDS_WIDTH = 25;

export function againstPar(points: readonly number[], par: readonly number[]): string {
  const over = sum(points) - sum(par);
  return `${plural(sum(points), 'point')}, ${over === 0 ? 'level with' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'}`} par.`;
}

export const PAR_NOTE = "Par is the hard bot's score in your seat. Fewer points is better.";

const inRound = (choices: readonly MarkedChoice[], round: number): MarkedChoice[] =>
  choices.filter((choice) => choice.round === round);

const roundScore = (points: number, par: number): string => `${points === 0 ? 'Boom!' : points} (par ${par})`;

/** A line for each round: the points beside par, and then the mark of each choice. */
export function roundLines(
  choices: readonly MarkedChoice[],
  points: readonly number[],
  par: readonly number[],
  width: number,
  style: Style,
): string[] {
  return points.map((own, round) => {
    const words = `${style.strong(`Round ${round + 1}`)}  ${roundScore(own, par[round])}`;
    return (
      padRight(words, ROUND_WORDS_WIDTH) + markLine(inRound(choices, round), width - ROUND_WORDS_WIDTH, style)
    );
  });
}

/** For pasting to a friend: it names no card. */
export function shareText({ date, points, par, choices, streak, isLate }: DailyResult): string {
  if (points.length === 0) return `Go Boom daily ${date}: not finished yet`;
  const roundLine = (own: number, round: number): string =>
    [`Round ${round + 1}:`, squaresOf(inRound(choices, round)), roundScore(own, par[round])]
      .filter(Boolean)
      .join(' ');
  return [
    `Go Boom daily ${date}${choices.length > 0 ? `: ${goodShare(choices)} good choices` : ''}`,
    ...points.map(roundLine),
    `${againstPar(points, par)} ${isLate ? 'Played late' : `Streak: ${plural(streak, 'day')}`}`,
  ].join('\n');
}

export const practiceSentence = (points: readonly number[], par: readonly number[]): string =>
  `This practice: ${againstPar(points, par)} Your first try is the one that counts.`;

export const streakSentence = ({ streak, bestStreak }: DailyResult): string =>
  `Streak: ${plural(streak, 'day')}. Best: ${plural(bestStreak, 'day')}.`;

/** A day's good choices out of all, or its points if that is all that was kept of it. */
const dayScore = ({ choices, points }: Day): string =>
  choices?.length ? `${goodCount(choices)}/${choices.length}` : `${sum(points)}pt`;

/** The last five weeks up to a date, from Monday to Sunday. A day that was not played shows its number. */
export function monthLines(days: readonly Day[], last: string, style: Style): string[] {
  const monday = dayAfter(last, -((new Date(last).getUTCDay() + 6) % 7) - 7 * (WEEKS - 1));
  const cell = (date: string): string => {
    const day = days.find((each) => each.date === date);
    const number = date > last ? '' : String(Number(date.slice(8)));
    const text = day ? style[day.onTime ? 'good' : 'plain'](dayScore(day)) : style.faint(number);
    return `${centre(text, DAY_WIDTH - 1)} `;
  };
  const week = (first: string): string =>
    Array.from({ length: 7 }, (_, day) => cell(dayAfter(first, day))).join('');
  return [
    style.faint(
      ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].map((name) => ` ${name}`.padEnd(DAY_WIDTH)).join(''),
    ),
    ...Array.from({ length: WEEKS }, (_, index) => week(dayAfter(monday, 7 * index))),
  ];
}
