import { basename } from 'node:path';
import { LEVELS } from '../../bots/levels.js';
import { nameKey } from '../../match/lineup.js';
import { PUZZLES } from '../../modes/puzzle/collection.js';
import type { Form, PersonProgress, PersonStats, Stats } from '../../storage/stats.js';
import type { Style } from '../../terminal/style.js';
import { cleanText, percent, plural } from '../../text.js';
import { columnChart } from './bars.js';
import { type Topic, topicLines, wrap } from './prose.js';

const POINTS_A_ROW = 12;
const FORM_KEY =
  ' Form runs from old to new: W won, L lost, · in between, * helped by a hint, the tutor, an undo or open hands, + a head start. A shorter bar means fewer points a round.';

const RESULT_WORDS = { won: 'won', lost: 'lost', middle: 'in between' };

function formChart(recent: readonly Form[], style: Style): string[] {
  const points = recent.map((form) => -form.meanPoints);
  const marks = { won: style.good('W'), lost: style.alarm('L'), middle: style.faint('·') };
  return [
    recent
      .map(({ result, helped, headStart }) => marks[result] + (headStart ? '+' : helped ? '*' : ' '))
      .join(''),
    ...columnChart(
      points,
      {
        unit: POINTS_A_ROW,
        rowsUp: 0,
        rowsDown: Math.min(4, Math.ceil(-Math.min(...points) / POINTS_A_ROW)),
        step: 2,
      },
      style,
    ).slice(1),
  ];
}

function personLines(person: PersonStats, width: number, style: Style, isSpoken: boolean): string[] {
  const { name, matches, wins, helped, booms, rounds, meanPoints, bestStreak, against, recent } = person;
  const levels = [...LEVELS, 'module'].filter((level) => against[level]);
  const topics: Topic[] = [
    [
      'Matches',
      `${matches} played, ${wins} won (${percent(wins / matches)})${helped > 0 ? `, ${helped} helped` : ''}${person.headStarts > 0 ? `, ${person.headStarts} with a head start` : ''}`,
    ],
    ['Streak', bestStreak === 0 ? 'No win yet' : `Best: ${plural(bestStreak, 'win')} in a row`],
    ['Booms', `${booms} in ${plural(rounds, 'round')}`],
    ['Points', `${meanPoints.toFixed(1)} a round`],
  ];
  if (levels.length > 0) {
    topics.push([
      'Bots',
      levels.map((level) => `${level}: won ${against[level].wins} of ${against[level].matches}`).join(', '),
    ]);
  }
  if (isSpoken) {
    const form = recent.map(({ result }) => RESULT_WORDS[result]).join(', ');
    return [name, ...topicLines([...topics, ['Form', `${form}, from old to new`]], width, style)];
  }
  const indent = 9;
  const chart = formChart(recent.slice(-Math.floor((width - indent) / 2)), style);
  return [
    style.strong(name),
    ...topicLines(topics, width, style),
    ...chart.map(
      (line, row) => (row === 0 ? style.accent('Form'.padEnd(indent)) : ' '.repeat(indent)) + line,
    ),
  ];
}

function progressLines(
  { puzzlesSolved, dailyDeals, dailyStreak, lossPerChoice }: PersonProgress,
  width: number,
  style: Style,
  isSpoken: boolean,
): string[] {
  const indent = 9;
  const losses = lossPerChoice.slice(-Math.floor((width - indent) / 3));
  const figures = (isSpoken || losses.length < 3 ? losses : [losses[0], losses[losses.length - 1]]).map(
    (loss) => loss.toFixed(2),
  );
  const topics: Topic[] = [
    ['Puzzles', `${puzzlesSolved} of ${PUZZLES.length} solved`],
    ['Daily', `${dailyDeals} played. Streak: ${plural(dailyStreak, 'day')}`],
  ];
  if (losses.length === 0) return topicLines(topics, width, style);
  topics.push([
    'Skill',
    `Points lost a choice, from old to new: ${figures.join(isSpoken || losses.length < 3 ? ', ' : ' … ')}. Lower is better.`,
  ]);
  const chart = isSpoken
    ? []
    : columnChart(losses, { unit: Math.max(0.5, ...losses) / 3, rowsUp: 3, rowsDown: 0, step: 3 }, style);
  return [...topicLines(topics, width, style), ...chart.map((line) => ' '.repeat(indent) + line)];
}

export function statsLines(
  { people, progress, matches, unfinished, skipped, notices }: Stats,
  width: number,
  style: Style,
  isSpoken = false,
): string[] {
  const summary =
    people.length === 0
      ? 'No finished matches yet. Play one to the end, and the record starts here.'
      : `From ${plural(matches, 'finished match', 'finished matches')}.${isSpoken ? '' : FORM_KEY}`;
  const notes = [
    summary,
    ...(unfinished > 0
      ? [`Not counted: ${plural(unfinished, 'unfinished match', 'unfinished matches')}.`]
      : []),
    ...skipped.map(({ path, problem }) => `Skipped ${cleanText(basename(path))}: ${problem}.`),
  ];
  return [
    ...notices.flatMap((notice) => [...wrap(notice, width), '']),
    ...[...new Set([...people, ...progress].map(({ name }) => nameKey(name)))].flatMap((key) => {
      const isTheirs = ({ name }: { name: string }): boolean => nameKey(name) === key;
      const [person, own] = [people.find(isTheirs), progress.find(isTheirs)];
      return [
        ...(person ? personLines(person, width, style, isSpoken) : [style.strong(own?.name ?? '')]),
        ...(own ? progressLines(own, width, style, isSpoken) : []),
        '',
      ];
    }),
    ...notes.flatMap((note) => wrap(note, width)),
  ];
}
