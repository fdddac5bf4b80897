/* Reasons in words. They name their player, so for the one who is reading, pass a voice from `toSeat`. */

import { BOOM_WORTH } from '../bots/search/stakes.js';
import { suitOf } from '../engine/card.js';
import { capitalised, listed, percent, plural, YOU } from '../text.js';
import { suitNoun, suitPlural } from '../words/cards.js';
import { objectName, type Phrasing, possessive } from '../words/phrasing.js';
import { PRINCIPLES, type Reason } from './principles.js';
import type { Why } from './why.js';

export const PRINCIPLE_NAMES: Record<Reason['idea'], string> = {
  block: 'Block a last card',
  gap: 'Lead what others lack',
  scarce: 'Lead what is hard to follow',
  cover: 'Keep every suit covered',
  save: 'Save top cards for the end',
  control: 'Fight for the lead near the end',
  shed: 'Shed points before someone goes out',
};

/** Points do not count in a match for stars, so there is then no call to shed them. */
export const principleList = (isForBooms = false): string =>
  listed(
    PRINCIPLES.filter((idea) => !isForBooms || idea !== 'shed').map((idea) =>
      PRINCIPLE_NAMES[idea].toLowerCase(),
    ),
  );

export const toSeat = (seat: number, voice: Phrasing): Phrasing => ({
  ...voice,
  names: voice.names.with(seat, YOU),
});

/** "Ann has" or "you have", in the middle of a sentence. */
const does = ({ names }: Phrasing, seat: number, third: string, second: string): string =>
  `${objectName(names, seat)} ${names[seat] === YOU ? second : third}`;

const beaters = (count: number, card: string): string =>
  count === 0
    ? `nobody else can beat ${card}`
    : `only ${plural(count, 'unseen card beats', 'unseen cards beat')} ${card}`;

function factOf(reason: Reason, { card, other }: Why, voice: Phrasing, isPast: boolean): string {
  const has = (seat: number): string =>
    isPast ? does(voice, seat, 'had', 'had') : does(voice, seat, 'has', 'have');
  const [one, two] = [voice.card(card), voice.card(other)];
  const isShort = ({ seat, size }: { seat: number; size: number }): string =>
    `${has(seat)} ${plural(size, 'card')} left`;
  switch (reason.idea) {
    case 'block': {
      const last = `${possessive(voice.names, reason.seat)} last card`;
      if (reason.suit) return `${last} must be a ${suitNoun(reason.suit)}`;
      return reason.isSureToFit ? `${last} is sure to fit ${two}` : `${last} cannot fit ${one}`;
    }
    case 'save':
      // A higher card may lie in this very trick, so the claim is about a later one.
      return `it is still early, and ${reason.beatenBy === 0 ? `${two} will win when it is led` : `${beaters(reason.beatenBy, two)} when it is led`}`;
    case 'scarce':
      return `${plural(reason.fitting[0], 'unseen card fits', 'unseen cards fit')} ${one}, against ${reason.fitting[1]} for ${two}`;
    case 'gap':
      return `${has(reason.seat)} no ${suitPlural(suitOf(card))}`;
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

/** The principle, and the fact on the table that makes it apply. `isPast` is for after the card, when the hands have changed. */
export const principleSentence = (why: Why, voice: Phrasing, isPast = false): string =>
  why.reason ? `${PRINCIPLE_NAMES[why.reason.idea]}: ${factOf(why.reason, why, voice, isPast)}.` : '';

/** What goes better with the card than with the other. */
function claimOf({ measure, isFavoured, seat, rival }: Why, voice: Phrasing): string {
  if (!isFavoured) return 'the others are left with more points';
  const claims: Record<Why['measure'], string> = {
    takesTrick: `${does(voice, seat, 'takes', 'take')} this trick more often`,
    goesOut: `${does(voice, seat, 'goes', 'go')} out first more often`,
    draws: `${does(voice, seat, 'draws', 'draw')} fewer cards in the rest of the round`,
    rivalDraws: `${does(voice, rival, 'draws', 'draw')} more cards in the rest of the round`,
    pointsLeft: `${does(voice, seat, 'ends', 'end')} the round with fewer points`,
  };
  return claims[measure];
}

/** How the search tells the cards apart, with its figures only if the gap is large. */
function comparisonOf(why: Why, voice: Phrasing): string {
  const [one, two] = [voice.card(why.card), voice.card(why.other)];
  if (why.gap === 'close') return 'there is little to choose between the cards.';
  const claim = `after ${one} ${claimOf(why, voice)}`;
  const isChance = why.measure === 'takesTrick' || why.measure === 'goesOut';
  const [better, worse] = why.values.map((value) => (isChance ? percent(value) : Math.round(value)));
  if (why.gap === 'small' || better === worse) return `${claim} than after ${two}.`;
  return `${claim}: about ${better}, against ${worse} after ${two}.`;
}

/** The principle and its fact. The search is quoted only where there is no principle, or the gap is large. */
export function whySentence(why: Why, voice: Phrasing): string {
  const comparison = comparisonOf(why, voice);
  if (why.reason)
    return principleSentence(why, voice) + (why.gap === 'large' ? ` ${capitalised(comparison)}` : '');
  return capitalised(
    why.givesUpTrick ? `${voice.card(why.other)} could take this trick, but ${comparison}` : comparison,
  );
}

/** A loss or a gain, in what the match is played for. */
export const worthText = (points: number, isForBooms: boolean): string =>
  isForBooms ? `${percent(points / BOOM_WORTH)} of a star` : `${points.toFixed(1)} points`;

/** What to look for, with no card named. */
export const nudgeSentence = (why: Why, voice: Phrasing): string =>
  why.reason ? `${PRINCIPLE_NAMES[why.reason.idea]}.` : `Look for a card after which ${claimOf(why, voice)}.`;
