import type { Decision } from '../../coach/decisions.js';
import { CHOICES_FOR_A_GRADE, GRADES } from '../../coach/grades.js';
import type { Habit, PersonReview, Review } from '../../coach/review.js';
import { PRINCIPLE_NAMES, whySentence } from '../../coach/sentences.js';
import { signed } from '../../text.js';
import { decisionHeadline } from './coach.js';
import { goodShare } from './marks.js';
import { wrap } from './prose.js';
import type { Voice } from './voice.js';

const MOST_SHOWN = 3;

const LUCK_KEY = 'Skill is the points that choices cost, so 0 is perfect. Luck is the rest.';

export function choicesLine({ seat, level, decisions }: PersonReview, { style, names }: Voice): string {
  const who = style.strong(names[seat]) + (level ? ` (${level})` : '');
  return decisions.length === 0
    ? `${who}: no choices to judge.`
    : `${who}: ${goodShare(decisions)} choices were good.`;
}

function gradeLine({ grade, choices }: PersonReview, { style, names }: Voice): string {
  if (grade) return `Grade: ${style.good(grade)} (${GRADES.indexOf(grade) + 1} of ${GRADES.length} stars)`;
  return choices === 0
    ? ''
    : `A match with ${CHOICES_FOR_A_GRADE[names.length]} choices or more gets a grade too.`;
}

export const highlightsOf = ({ bestPlay, mistakes }: PersonReview): Decision[] => [
  ...(bestPlay ? [bestPlay] : []),
  ...mistakes.slice(0, MOST_SHOWN),
];

export const titleOf = ({ loss }: Decision): string => (loss > 0 ? 'Costly' : 'Best play');

export const habitSentence = ({ idea, mistakes }: Habit): string =>
  `To work on: ${PRINCIPLE_NAMES[idea].toLowerCase()} (${mistakes} mistakes).`;

export const NO_MISTAKES = 'No clear mistakes. Well played!';

const luckLines = ({ rounds }: PersonReview): string[] =>
  rounds.map(({ luck, skill }, round) => `Round ${round + 1}: luck ${signed(luck)}, skill ${signed(skill)}.`);

/** Luck and skill are in points, so a match for stars leaves them out. */
export function reviewLines({ people, wasForBooms }: Review, voice: Voice, width: number): string[] {
  const lines = people.flatMap((person) => [
    choicesLine(person, voice),
    gradeLine(person, voice),
    ...highlightsOf(person).flatMap((decision) =>
      wrap(
        `${titleOf(decision)}. ${decisionHeadline(decision, voice)} ${whySentence(decision.why, voice)}`,
        width - 4,
      ).map((line, row) => (row === 0 ? '  ' : '    ') + line),
    ),
    ...(person.choices > 0 && person.mistakes.length === 0 ? [`  ${NO_MISTAKES}`] : []),
    ...(person.habit ? wrap(habitSentence(person.habit), width - 2).map((line) => `  ${line}`) : []),
    '',
    ...(wasForBooms ? [] : [...luckLines(person), '']),
  ]);
  return wasForBooms ? lines : [...lines, ...wrap(LUCK_KEY, width)];
}
