import type { Decision } from '../../coach/decisions.js';
import { CHOICES_FOR_A_GRADE } from '../../coach/grades.js';
import type { Habit, PersonReview, Review } from '../../coach/review.js';
import { PRINCIPLE_NAMES } from '../../coach/sentences.js';
import { capitalised, listed } from '../../words/text.js';
import { decisionHeadline, decisionReason } from './coach.js';
import { goodShare } from './marks.js';
import { wrap } from './prose.js';
import type { Voice } from './voice.js';

const MOST_SHOWN = 3;

/** In points of a round's margin. Less than this either way is ordinary luck. */
const LUCKY = 8;

export function choicesLine({ seat, level, decisions }: PersonReview, { style, names }: Voice): string {
  const who = style.strong(names[seat]) + (level ? ` (${level})` : '');
  return decisions.length === 0
    ? `${who}: no choices to judge.`
    : `${who}: ${goodShare(decisions)} choices were good.`;
}

function gradeLine({ grade, choices }: PersonReview, { style, names }: Voice): string {
  if (grade) return `Grade: ${style.good(grade)}.`;
  return choices === 0
    ? ''
    : `A match with ${CHOICES_FOR_A_GRADE[names.length]} choices or more gets a grade too.`;
}

const highlightsOf = ({ bestPlay, mistakes }: PersonReview): Decision[] => [
  ...(bestPlay && !bestPlay.why.isClose ? [bestPlay] : []),
  ...mistakes.slice(0, MOST_SHOWN),
];

export const habitSentence = ({ idea }: Habit): string =>
  `Next time: ${PRINCIPLE_NAMES[idea].toLowerCase()}.`;

export const choiceHeading = ({ round, trick }: Decision): string =>
  `Round ${round + 1} · Trick ${trick + 1}`;

export const NO_MISTAKES = 'No clear mistakes. Well played!';

function luckSentence({ rounds }: PersonReview): string {
  const where = (sign: number): string | false => {
    const numbers = rounds.flatMap(({ luck }, round) => (sign * luck >= LUCKY ? String(round + 1) : []));
    return numbers.length > 0 && `in ${numbers.length > 1 ? 'rounds' : 'round'} ${listed(numbers)}`;
  };
  const parts = [where(1) && `kind ${where(1)}`, where(-1) && `unkind ${where(-1)}`].filter(Boolean);
  return parts.length > 0 ? `The cards were ${parts.join(', and ')}.` : '';
}

function highlightSentence(decision: Decision, voice: Voice): string {
  const verdict =
    decision.loss > 0
      ? decisionHeadline(decision, voice)
      : `${capitalised(voice.card(decision.played))} was the best play of all.`;
  return `Round ${decision.round + 1}, trick ${decision.trick + 1}: ${verdict} ${decisionReason(decision, voice)}`;
}

/** Luck goes by points, so a match for stars leaves it out. */
export const reviewLines = ({ people, wasForBooms }: Review, voice: Voice, width: number): string[] =>
  people.flatMap((person) => {
    const sentences = [
      gradeLine(person, voice),
      ...highlightsOf(person).map((decision) => highlightSentence(decision, voice)),
      person.choices > 0 && person.mistakes.length === 0 && NO_MISTAKES,
      person.habit && habitSentence(person.habit),
      !wasForBooms && luckSentence(person),
    ];
    const lines = sentences.flatMap((sentence) =>
      sentence ? wrap(sentence, width - 4).map((line, row) => (row === 0 ? '  ' : '    ') + line) : [],
    );
    return [choicesLine(person, voice), ...lines, ''];
  });
