import { basename } from 'node:path';
import { LEVELS } from '../../engine/bot.js';
import type { Form, PersonStats, Stats } from '../../storage/stats.js';
import { cleanText, percent, plural } from '../../text.js';
import { style } from '../style.js';
import type { Topic } from '../wording/rules.js';
import { columnChart } from './bars.js';
import { topicLines, wrap } from './prose.js';

function formChart(recent: readonly Form[]): string[] {
  const points = recent.map((form) => -form.meanPoints);
  const unit = Math.max(1, -Math.min(...points)) / 2;
  const marks = { won: style.good('W'), lost: style.alarm('L'), middle: style.faint('·') };
  return [
    recent.map(({ result, helped }) => marks[result] + (helped ? '*' : ' ')).join(''),
    ...columnChart(points, { unit, rowsUp: 0, rowsDown: 2, step: 2 }).slice(1),
  ];
}

function personLines(person: PersonStats, width: number): string[] {
  const { name, matches, wins, helped, booms, rounds, meanPoints, bestStreak, against, recent } = person;
  const levels = [...LEVELS, 'module'].filter((level) => against[level]);
  const topics: Topic[] = [
    [
      'Matches',
      `${matches} played, ${wins} won (${percent(wins / matches)})${helped > 0 ? `, ${helped} helped` : ''}`,
    ],
    ['Streak', `${plural(bestStreak, 'win')} in a row at best`],
    ['Booms', `${booms} in ${plural(rounds, 'round')}`],
    ['Points', `${meanPoints.toFixed(1)} a round`],
  ];
  if (levels.length > 0) {
    topics.push([
      'Bots',
      levels.map((level) => `${level}: won ${against[level].wins} of ${against[level].matches}`).join(', '),
    ]);
  }
  const indent = 9;
  const chart = formChart(recent.slice(-Math.floor((width - indent) / 2)));
  return [
    style.strong(name),
    ...topicLines(topics, width),
    ...chart.map(
      (line, row) => (row === 0 ? style.accent('Form'.padEnd(indent)) : ' '.repeat(indent)) + line,
    ),
  ];
}

export function statsLines({ people, matches, unfinished, skipped }: Stats, width: number): string[] {
  const summary =
    people.length === 0
      ? 'No finished matches yet. Play one to the end, and the record starts here.'
      : `From ${plural(matches, 'finished match', 'finished matches')}. Form runs from old to new: W won, L lost, * helped by hints or undo. Bars show points a round.`;
  const notes = [
    summary,
    ...(unfinished > 0
      ? [`Not counted: ${plural(unfinished, 'unfinished match', 'unfinished matches')}.`]
      : []),
    ...skipped.map(({ path, problem }) => `Skipped ${cleanText(basename(path))}: ${problem}.`),
  ];
  return [
    ...people.flatMap((person) => [...personLines(person, width), '']),
    ...notes.flatMap((note) => wrap(note, width)),
  ];
}
