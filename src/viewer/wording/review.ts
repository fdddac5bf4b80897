import type { Decision } from '../../coach/decisions.js';
import { GRADES } from '../../coach/grades.js';
import type { Habit, PersonReview, Review } from '../../coach/review.js';
import { PRINCIPLE_NAMES, whySentence } from '../../coach/sentences.js';
import { sum } from '../../engine/lists.js';
import type { Style } from '../../terminal/style.js';
import { padLeft, padRight } from '../../terminal/width.js';
import { signed } from '../../text.js';
import { decisionHeadline } from './coach.js';
import { goodShare } from './marks.js';
import { wrap } from './prose.js';
import type { Voice } from './voice.js';

const LABEL_WIDTH = 6;
const CELL_WIDTH = 7;
const MOST_SHOWN = 3;

const LUCK_KEY = 'Skill is the points that choices cost, so 0 is perfect. Luck is the rest.';

const IN_POINTS = 'This match was for stars, but the review judges every card by points.';

export function choicesLine({ seat, level, decisions }: PersonReview, { style, names }: Voice): string {
  const who = style.strong(names[seat]) + (level ? ` (${level})` : '');
  return decisions.length === 0
    ? `${who}: no choices to judge.`
    : `${who}: ${goodShare(decisions)} choices were good.`;
}

function gradeLine(
  { grade, choices, choicesForGrade }: PersonReview,
  style: Style,
  isSpoken: boolean,
): string {
  if (grade === null)
    return choices === 0 ? '' : `A match with ${choicesForGrade} choices or more gets a grade too.`;
  const stars = GRADES.indexOf(grade) + 1;
  const meter = isSpoken
    ? `(${stars} of ${GRADES.length} stars)`
    : style.fire('★'.repeat(stars)) + style.faint('☆'.repeat(GRADES.length - stars));
  return `Grade: ${style.good(grade)}  ${meter}`;
}

export interface Highlight {
  readonly title: string;
  readonly decision: Decision;
}

export const highlightsOf = ({ bestPlay, mistakes }: PersonReview): Highlight[] => [
  ...(bestPlay ? [{ title: 'Best play', decision: bestPlay }] : []),
  ...mistakes.slice(0, MOST_SHOWN).map((decision) => ({ title: 'Costly', decision })),
];

export const habitSentence = ({ idea, mistakes }: Habit): string =>
  `To work on: ${PRINCIPLE_NAMES[idea].toLowerCase()} (${mistakes} mistakes).`;

export const NO_MISTAKES = 'No clear mistakes. Well played!';

/** Luck and skill in all, and then by round. Rounds are added together when there are too many. */
function luckTable({ rounds, choices }: PersonReview, width: number, style: Style): string[] {
  const roundColumns = Math.floor((width - LABEL_WIDTH) / CELL_WIDTH) - 1;
  const roundsPerColumn = Math.ceil(rounds.length / roundColumns);
  const starts = rounds.length > 1 ? [...rounds.keys()].filter((round) => round % roundsPerColumn === 0) : [];
  const groups = [rounds, ...starts.map((start) => rounds.slice(start, start + roundsPerColumn))];
  const row = (label: string, cells: readonly string[]): string =>
    padRight(label, LABEL_WIDTH) + cells.map((cell) => padLeft(cell, CELL_WIDTH)).join('');
  const figures = (key: 'luck' | 'skill'): string[] =>
    groups.map((group) => {
      const total = sum(group.map((round) => round[key]));
      return Math.abs(total) < 0.05
        ? '0'
        : style[total > 0 ? 'good' : 'alarm'](
            Math.abs(total) < 100 ? signed(total) : signed(total).slice(0, -2),
          );
    });
  const heading = row('Round', [
    'All',
    ...starts.map((start) => `${start + 1}${roundsPerColumn > 1 ? '+' : ''}`),
  ]);
  return choices === 0
    ? []
    : [
        style.faint(heading),
        row(style.strong('Luck'), figures('luck')),
        row(style.strong('Skill'), figures('skill')),
      ];
}

export function reviewLines(
  { people, wasForBooms }: Review,
  voice: Voice,
  width: number,
  isSpoken: boolean,
): string[] {
  const lines = people.flatMap((person) => [
    choicesLine(person, voice),
    gradeLine(person, voice.style, isSpoken),
    ...highlightsOf(person).flatMap(({ title, decision }) =>
      wrap(
        `${title}. ${decisionHeadline(decision, voice)} ${whySentence(decision.why, voice)}`,
        width - 4,
      ).map((line, row) => (row === 0 ? '  ' : '    ') + line),
    ),
    ...(person.choices > 0 && person.mistakes.length === 0 ? [`  ${NO_MISTAKES}`] : []),
    ...(person.habit ? wrap(habitSentence(person.habit), width - 2).map((line) => `  ${line}`) : []),
    '',
    ...(isSpoken
      ? person.rounds.map(
          ({ luck, skill }, round) => `Round ${round + 1}: luck ${signed(luck)}, skill ${signed(skill)}.`,
        )
      : luckTable(person, width, voice.style)),
    '',
  ]);
  return [...(wasForBooms ? [...wrap(IN_POINTS, width), ''] : []), ...lines, ...wrap(LUCK_KEY, width)];
}
