import { basename } from 'node:path';
import { LEVELS } from '../../bots/levels.js';
import { sum } from '../../engine/lists.js';
import { type LeagueRow, leagueOf } from '../../family/league.js';
import type { People } from '../../family/people.js';
import type { Form } from '../../family/player-record.js';
import type { PersonProgress, PersonStats, Stats } from '../../family/stats.js';
import { PUZZLES } from '../../modes/puzzle/collection.js';
import type { Style } from '../../terminal/style.js';
import { clip, padLeft, padRight } from '../../terminal/width.js';
import { cleanText, plural } from '../../words/text.js';
import { flow, wrap } from './prose.js';
import { placeName } from './scores.js';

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

/** A table over these sentences has the matches and the Booms already. */
function recordSentences(person: PersonStats, hasTable: boolean): (string | false)[] {
  const { matches, wins, helped, headStarts, booms, rounds, meanPoints, bestStreak, against, recent } =
    person;
  const inMatches = (count: number): string => plural(count, 'match', 'matches');
  const recentWins = recent.filter(({ result }) => result === 'won').length;
  return [
    !hasTable && `Won ${wins} of ${inMatches(matches)}.`,
    !hasTable && `Went out in ${booms} of ${plural(rounds, 'round')}.`,
    recent.length < matches && `Won ${recentWins} of the last ${recent.length}.`,
    bestStreak > 1 && `Once won ${bestStreak} in a row.`,
    person.starMatches < matches &&
      `Was left with ${meanPoints < 0.5 ? 'hardly any points' : `about ${plural(Math.round(meanPoints), 'point')}`} a round.`,
    ...[...LEVELS, 'module'].map(
      (level) =>
        level in against &&
        `Against ${level === 'module' ? 'bots from files' : `${level} bots`}, won ${against[level].wins} of ${against[level].matches}.`,
    ),
    helped > 0 && `Had help in ${inMatches(helped)}.`,
    headStarts > 0 && `Had a head start in ${inMatches(headStarts)}.`,
  ];
}

/** In points a choice. A smaller change between reviews is no change. */
const CHANGE_IN_SKILL = 0.3;

function skillSentence(losses: readonly number[]): string | false {
  const half = losses.length >> 1;
  const gain = (sum(losses.slice(0, half)) - sum(losses.slice(-half))) / half;
  if (half === 0) return losses.length > 0 && 'Has had one match reviewed.';
  return `In the reviews, chooses ${gain > CHANGE_IN_SKILL ? 'better than' : gain < -CHANGE_IN_SKILL ? 'less well than' : 'about as well as'} before.`;
}

function progressSentences({
  puzzlesSolved,
  dailyDeals,
  dailyStreak,
  lossPerChoice,
}: PersonProgress): (string | false)[] {
  return [
    puzzlesSolved > 0 && `Solved ${puzzlesSolved} of ${PUZZLES.length} puzzles.`,
    dailyDeals > 0 &&
      `Played ${plural(dailyDeals, 'daily deal')}${dailyStreak > 0 ? `, with a streak of ${plural(dailyStreak, 'day')}` : ''}.`,
    skillSentence(lossPerChoice),
  ];
}

/** All that is known of one person. */
function personLines(
  { name, record, progress }: LeagueRow,
  width: number,
  style: Style,
  hasTable: boolean,
): string[] {
  const sentences = [
    ...(record ? recordSentences(record, hasTable) : []),
    ...(progress ? progressSentences(progress) : []),
  ];
  const form = hasTable && record && record.recent.length > 1 ? `  ${formMarks(record.recent, style)}` : '';
  return [
    clip(style.strong(name) + form, width),
    ...flow(
      sentences.filter((each) => each !== false),
      width - 2,
    ).map((line) => `  ${line}`),
    '',
  ];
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
  /** A screen reader gives a table as a run of bare numbers. */
  mayHaveTable: boolean,
): string[] {
  const league = leagueOf(stats, people);
  const hasTable = mayHaveTable && stats.people.length > 1;
  return [
    ...stats.notices.flatMap((notice) => [...wrap(notice, width), '']),
    ...(hasTable ? [...leagueLines(league, style), ''] : []),
    ...league.flatMap((row) => personLines(row, width, style, hasTable)),
    ...statsNotes(stats).flatMap((note) => wrap(note, width)),
  ];
}
