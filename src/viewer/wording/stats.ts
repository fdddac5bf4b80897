import { basename } from 'node:path';
import { LEVELS } from '../../bots/levels.js';
import type { LeagueRow } from '../../family/league.js';
import { leagueOf } from '../../family/league.js';
import type { People } from '../../family/people.js';
import type { Form } from '../../family/player-record.js';
import type { PersonStats, Stats } from '../../family/stats.js';
import { PUZZLES } from '../../modes/puzzle/collection.js';
import type { Style } from '../../terminal/style.js';
import { padLeft, padRight } from '../../terminal/width.js';
import { cleanText, percent, plural } from '../../text.js';
import { type Topic, topicLines, wrap } from './prose.js';
import { placeName } from './scores.js';

const RESULT_WORDS = { won: 'won', lost: 'lost', middle: 'did not win' };
const NAME_WIDTH = 18;

const formMarks = (recent: readonly Form[], style: Style): string =>
  recent.map(({ result }) => (result === 'won' ? style.fire('★') : style.faint('·'))).join(' ');

/** A heading, and a line for each person who has finished a match. */
function leagueLines(rows: readonly LeagueRow[], style: Style): string[] {
  const line = (place: string, name: string, figures: readonly unknown[]): string =>
    padRight(place, 5) +
    padRight(name, NAME_WIDTH) +
    figures.map((figure) => padLeft(String(figure), 8)).join('');
  const placeOf = ({ place }: LeagueRow): string =>
    place ? style[place === 1 ? 'fire' : 'faint'](placeName(place)) : '';
  return [
    line('', '', ['Won', 'Played', 'Booms']),
    ...rows.flatMap(({ record, ...row }) =>
      record ? [line(placeOf(row), row.name, [record.wins, record.matches, record.booms])] : [],
    ),
  ];
}

function recordTopics(person: PersonStats, style: Style, isSpoken: boolean): (Topic | false)[] {
  const { matches, wins, helped, headStarts, booms, rounds, meanPoints, bestStreak, against, recent } =
    person;
  const levels = [...LEVELS, 'module'].filter((level) => against[level]);
  const tally = [
    `${matches} played`,
    `${wins} won (${percent(wins / matches)})`,
    helped > 0 && `${helped} helped`,
    headStarts > 0 && `${headStarts} with a head start`,
  ];
  const recentWins = recent.filter(({ result }) => result === 'won').length;
  const inOrder = isSpoken
    ? recent.map(({ result }) => RESULT_WORDS[result]).join(', ')
    : formMarks(recent, style);
  const form =
    recentWins > 0
      ? `Won ${recentWins} of the last ${recent.length}: ${inOrder}, from old to new`
      : `No win in the last ${recent.length}`;
  return [
    ['Matches', tally.filter(Boolean).join(', ')],
    bestStreak > 1 && ['Best run', `${bestStreak} wins in a row`],
    ['Booms', `${booms} in ${plural(rounds, 'round')}`],
    person.starMatches < matches && ['Points', `${meanPoints.toFixed(1)} a round`],
    levels.length > 0 && [
      'Bots',
      levels.map((level) => `${level}: won ${against[level].wins} of ${against[level].matches}`).join(', '),
    ],
    recent.length > 1 && ['Form', form],
  ];
}

/** All that is known of one person. */
function personLines(
  { record, progress }: LeagueRow,
  width: number,
  style: Style,
  isSpoken: boolean,
): string[] {
  const { puzzlesSolved = 0, dailyDeals = 0, dailyStreak = 0, lossPerChoice = [] } = progress ?? {};
  const losses = lossPerChoice.map((loss) => loss.toFixed(2));
  const topics: (Topic | false)[] = [
    ...(record ? recordTopics(record, style, isSpoken) : []),
    puzzlesSolved > 0 && ['Puzzles', `${puzzlesSolved} of ${PUZZLES.length} solved`],
    dailyDeals > 0 && [
      'Daily',
      `${dailyDeals} played${dailyStreak > 0 ? `. Streak: ${plural(dailyStreak, 'day')}` : ''}`,
    ],
    losses.length > 0 && [
      'Skill',
      `Points lost a choice${losses.length > 1 ? ', from old to new' : ''}: ${losses.join(', ')}. Lower is better.`,
    ],
  ];
  return topicLines(
    topics.filter((topic) => topic !== false),
    width,
    style,
  );
}

const statsNotes = ({ people, matches, unfinished, skipped }: Stats): string[] => [
  people.length === 0
    ? 'No finished matches yet. Play one to the end, and the record starts here.'
    : `From ${plural(matches, 'finished match', 'finished matches')}.`,
  ...(unfinished > 0
    ? [`Not counted: ${plural(unfinished, 'unfinished match', 'unfinished matches')}.`]
    : []),
  ...skipped.map(({ path, problem }) => `Skipped ${cleanText(basename(path))}: ${problem}.`),
];

export function statsLines(
  stats: Stats,
  people: People,
  width: number,
  style: Style,
  isSpoken: boolean,
): string[] {
  const league = leagueOf(stats, people);
  return [
    ...stats.notices.flatMap((notice) => [...wrap(notice, width), '']),
    ...(isSpoken || stats.people.length < 2 ? [] : [...leagueLines(league, style), '']),
    ...league.flatMap((row) => [style.strong(row.name), ...personLines(row, width, style, isSpoken), '']),
    ...statsNotes(stats).flatMap((note) => wrap(note, width)),
  ];
}
