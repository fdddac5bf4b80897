import type { Decision } from '../../coach/decisions.js';
import { GRADES } from '../../coach/grades.js';
import type { Habit, PersonReview, Review } from '../../coach/review.js';
import type { Style } from '../../terminal/style.js';
import { padRight } from '../../terminal/width.js';
import { plural, signed } from '../../text.js';
import { axisLabels, columnChart } from './bars.js';
import { decisionHeadline, decisionReason } from './coach.js';
import { PRINCIPLE_NAMES } from './principles.js';
import { wrap } from './prose.js';
import type { Voice } from './voice.js';

const LABEL_WIDTH = 16;
const MOST_SHOWN = 3;

export const CHART_KEY = 'Skill is what choices cost, so 0 is perfect. Luck is everything else.';

export const IN_POINTS = 'This match was for stars, but the review judges every card by points.';

export function gradeLine(
  { grade, seat, choices, choicesForGrade, level }: PersonReview,
  voice: Voice,
  isSpoken = false,
): string {
  const { style } = voice;
  const who = style.strong(voice.names[seat]) + (level ? ` (${level})` : '');
  if (choices === 0) return `${who} never had a choice to make.`;
  if (grade === null) return `${who}: no grade under ${choicesForGrade} choices.`;
  const stars = GRADES.indexOf(grade) + 1;
  const meter = isSpoken
    ? `(${stars} of ${GRADES.length} stars)`
    : style.fire('*'.repeat(stars)) + style.faint('·'.repeat(GRADES.length - stars));
  return `${who}: ${style.good(grade)}  ${meter}`;
}

export const lossLine = ({ lossPerChoice, choices }: PersonReview): string =>
  choices === 0 ? '' : `${lossPerChoice.toFixed(2)} points lost a choice, over ${plural(choices, 'choice')}.`;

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

/** Luck above and choices below, on one scale, in at most `rows` rows. Rounds are added together when there are too many. */
export function luckChart({ rounds }: PersonReview, width: number, rows: number, style: Style): string[] {
  const room = width - LABEL_WIDTH - 3;
  const size = Math.ceil(rounds.length / room);
  const starts = rounds.flatMap((_, round) => (round % size === 0 ? [round] : []));
  const sum = (key: 'luck' | 'skill', from: number, count: number): number =>
    rounds.slice(from, from + count).reduce((total, round) => total + round[key], 0);
  const luck = starts.map((start) => sum('luck', start, size));
  const skill = starts.map((start) => sum('skill', start, size));
  const reach = Math.max(1, Math.min(4, Math.floor((rows - 3) / 3)));
  const unit = Math.max(1, ...[...luck, ...skill].map(Math.abs)) / reach;
  const step = Math.min(6, Math.floor(room / starts.length));
  const rowsFor = (values: number[]): number => Math.max(1, Math.ceil(-Math.min(...values) / unit));

  const labelled = (lines: string[], axis: number, label: string, total: number): string[] =>
    lines.map(
      (line, row) =>
        padRight(row === axis ? `${style.strong(label)} ${signed(total)}` : '', LABEL_WIDTH) + line,
    );
  const luckColumns = columnChart(luck, { unit, rowsUp: reach, rowsDown: rowsFor(luck), step }, style);
  const skillColumns = columnChart(skill, { unit, rowsUp: 0, rowsDown: rowsFor(skill), step }, style);
  return [
    ...labelled(luckColumns, reach, 'Luck', sum('luck', 0, rounds.length)),
    ...labelled(skillColumns, 0, 'Skill', sum('skill', 0, rounds.length)),
    padRight(style.faint('Round'), LABEL_WIDTH) +
      axisLabels(
        starts.map((start, index) => ({ at: index * step, text: String(start + 1) })),
        style,
      ),
  ];
}

export function reviewLines(
  { people, wasForBooms }: Review,
  voice: Voice,
  width: number,
  isSpoken: boolean,
): string[] {
  const lines = people.flatMap((person) => [
    gradeLine(person, voice, isSpoken),
    lossLine(person),
    ...highlightsOf(person).flatMap(({ title, decision }) =>
      wrap(
        `${title}. ${decisionHeadline(decision, voice)} ${decisionReason(decision, voice)}`,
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
      : luckChart(person, width, 12, voice.style)),
    '',
  ]);
  return [...(wasForBooms ? [...wrap(IN_POINTS, width), ''] : []), ...lines, ...wrap(CHART_KEY, width)];
}
