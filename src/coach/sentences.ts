/* Reasons in words. They name their player, so for the one who is reading, pass a voice from `toSeat`. */

import { suitOf } from '../engine/card.js';
import { capitalised, plural, rounded, YOU } from '../text.js';
import { suitNoun, suitPlural } from '../words/cards.js';
import { objectName, type Phrasing } from '../words/phrasing.js';
import type { Reason } from './principles.js';
import type { Why } from './why.js';

export const PRINCIPLE_NAMES: Record<Reason['idea'], string> = {
  save: 'Save top cards for the end',
  scarce: 'Lead what is hard to follow',
  gap: 'Lead what others lack',
  cover: 'Keep every suit covered',
  control: 'Fight for the lead near the end',
  shed: 'Shed points before someone goes out',
};

export const toSeat = (seat: number, voice: Phrasing): Phrasing => ({
  ...voice,
  names: voice.names.with(seat, YOU),
});

/** "Ann has" or "you have", in the middle of a sentence. */
const does = ({ names }: Phrasing, seat: number, third: string, second: string): string =>
  `${objectName(names, seat)} ${names[seat] === YOU ? second : third}`;

const beaters = (count: number, card: string): string =>
  count === 0
    ? `nothing can beat ${card}`
    : `only ${plural(count, 'unseen card beats', 'unseen cards beat')} ${card}`;

function factOf(reason: Reason, { card, other }: Why, voice: Phrasing): string {
  const [one, two] = [voice.card(card), voice.card(other)];
  const isShort = ({ seat, size }: { seat: number; size: number }): string =>
    `${does(voice, seat, 'has', 'have')} ${plural(size, 'card')} left`;
  switch (reason.idea) {
    case 'save':
      return `it is still early, and ${beaters(reason.beatenBy, two)}`;
    case 'scarce':
      return `${plural(reason.fitting[0], 'unseen card fits', 'unseen cards fit')} ${one}, against ${reason.fitting[1]} for ${two}`;
    case 'gap':
      return `${does(voice, reason.seat, 'has', 'have')} no ${suitPlural(suitOf(card))}`;
    case 'cover':
      return reason.suit
        ? `${one} keeps ${two}, the last ${suitNoun(reason.suit)} in the hand`
        : `keeping ${two} answers ${reason.more} more leads`;
    case 'control': {
      const [risk, otherRisk] = reason.beatenBy;
      return `${isShort(reason)}, and ${otherRisk === null && risk > 0 ? `${one} could win this trick` : beaters(risk, one)}`;
    }
    case 'shed':
      return `${isShort(reason)}, and ${one} counts ${reason.more} more than ${two}`;
  }
}

/** The principle, and the fact on the table that makes it apply. */
export const principleSentence = (why: Why, voice: Phrasing): string =>
  why.reason ? `${PRINCIPLE_NAMES[why.reason.idea]}: ${factOf(why.reason, why, voice)}.` : '';

/** Two chances, out of ten, or out of a hundred where that would make them the same. */
function howOften(values: readonly number[]): string[] {
  const inWords = (outOf: number): string[] =>
    values.map((chance) => {
      const times = Math.round(chance * outOf);
      if (times === 0) return chance === 0 ? 'never' : 'hardly ever';
      if (times === outOf) return chance === 1 ? 'every time' : 'nearly always';
      return `${plural(times, 'time')} in ${outOf}`;
    });
  return new Set(inWords(10)).size > 1 ? inWords(10) : inWords(100);
}

function figureOf({ card, other, figure: { measure, values }, seat, rival }: Why, voice: Phrasing): string {
  const [one, two] = [voice.card(card), voice.card(other)];
  const [often, seldom] = howOften(values);
  const decimals = new Set(values.map(Math.round)).size > 1 ? 0 : 1;
  const [more, less] = values.map((value) => rounded(value, decimals));
  const after = (deed: string, noun: string): string =>
    `after ${one} ${deed} about ${plural(more, noun)}, and after ${two} about ${less}.`;
  switch (measure) {
    case 'takesTrick':
      return `${one} takes this trick ${often}, and ${two} ${seldom}.`;
    case 'goesOut':
      return `after ${one} ${does(voice, seat, 'goes', 'go')} out first ${often}, and after ${two} ${seldom}.`;
    case 'draws':
    case 'rivalDraws':
      return after(does(voice, measure === 'draws' ? seat : rival, 'draws', 'draw'), 'card');
    case 'pointsLeft':
      return after(`${does(voice, seat, 'is', 'are')} left with`, 'point');
  }
}

/** The principle if there is one, and then the figure. With `isGap`, the cards are known to differ, so even a slight figure is given. */
export function whySentence(why: Why, voice: Phrasing, isGap = true): string {
  const { card, other, size, reason, givesUpTrick } = why;
  const isMeasured = size === 'clear' || (size === 'slight' && (isGap || givesUpTrick));
  const figure = isMeasured
    ? figureOf(why, voice)
    : `after ${voice.card(card)} the others are left with more points.`;
  if (reason) return `${principleSentence(why, voice)} ${isMeasured ? capitalised(figure) : ''}`.trimEnd();
  if (givesUpTrick) return `${capitalised(voice.card(other))} could take this trick, but ${figure}`;
  return isMeasured || isGap ? capitalised(figure) : 'There is little to choose between the cards.';
}

const AIMS: Record<Why['measure'], string> = {
  takesTrick: 'Think about who takes this trick.',
  draws: 'Think about how to draw less later.',
  rivalDraws: 'Think about how to make the others draw.',
  goesOut: 'Think about which card is best kept for last.',
  pointsLeft: 'Think about the points that will be left in the hand.',
};

/** What to look for, with no card named. */
export const nudgeSentence = ({ reason, measure }: Why): string =>
  reason ? `${PRINCIPLE_NAMES[reason.idea]}.` : AIMS[measure];
