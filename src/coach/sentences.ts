/* Reasons in words. They name their player, so for the one who is reading, pass a voice from `toSeat`. */

import { suitOf } from '../engine/card.js';
import { suitNoun, suitPlural } from '../words/cards.js';
import { objectName, type Phrasing, possessive } from '../words/phrasing.js';
import { capitalised, listed, numberWord, YOU } from '../words/text.js';
import { PRINCIPLES, type Reason } from './principles.js';
import type { Why } from './why.js';

export const PRINCIPLE_NAMES: Record<Reason['idea'], string> = {
  block: 'Block a last card',
  gap: 'Lead what others do not have',
  scarce: 'Lead what is hard to follow',
  cover: 'Keep one of every suit',
  save: 'Save top cards for the end',
  control: 'Win tricks near the end',
  shed: 'Get rid of points before someone goes out',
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

/** A hint is read with the card beside it. Afterwards, the card has to be named, and the hands have changed. */
export type Telling = 'now' | 'afterwards';

/** The parts that a reason is made of, in the right tense. */
interface Parts {
  readonly it: string;
  readonly other: string;
  /** "Ann", or "you". */
  name(seat: number): string;
  whose(seat: number): string;
  has(seat: number): string;
  is(seat: number): string;
  either(now: string, afterwards: string): string;
}

function partsOf({ card, other }: Why, voice: Phrasing, telling: Telling): Parts {
  const either = (now: string, afterwards: string): string => (telling === 'now' ? now : afterwards);
  const name = (seat: number): string => objectName(voice.names, seat);
  const isYou = (seat: number): boolean => voice.names[seat] === YOU;
  return {
    it: either('it', voice.card(card)),
    other: voice.card(other),
    name,
    whose: (seat) => possessive(voice.names, seat),
    has: (seat) => `${name(seat)} ${either(isYou(seat) ? 'have' : 'has', 'had')}`,
    is: (seat) => `${name(seat)} ${isYou(seat) ? either('are', 'were') : either('is', 'was')}`,
    either,
  };
}

const FEW = 3;

/** The fact on the table that makes a principle apply. */
function factOf(reason: Reason, why: Why, { it, other, name, whose, has, is, either }: Parts): string {
  const suit = suitOf(why.card);
  const [can, was] = [either('can', 'could'), either('is', 'was')];
  switch (reason.idea) {
    case 'block': {
      const last = `${whose(reason.seat)} last card`;
      if (reason.suit)
        return either(
          `${last} must be a ${suitNoun(reason.suit)}, so do not lead ${other}`,
          `${last} had to be a ${suitNoun(reason.suit)}`,
        );
      return reason.isSureToFit
        ? `${other} ${either('would let', 'was sure to let')} ${name(reason.seat)} out`
        : `${last} ${either('cannot', 'could not')} fit ${it}`;
    }
    case 'gap':
      return `${has(reason.seat)} no ${suitPlural(suit)}`;
    case 'scarce':
      return why.inSuit >= FEW
        ? `${has(why.seat)} ${numberWord(why.inSuit)} ${suitPlural(suit)}, so ${it} ${was} hard to follow`
        : `${it} ${was} harder to follow than ${other}`;
    case 'cover':
      return reason.suit
        ? either(
            `keep ${other}, ${whose(why.seat)} only ${suitNoun(reason.suit)}`,
            `${other} was ${whose(why.seat)} only ${suitNoun(reason.suit)}, so it was one to keep`,
          )
        : either(`keep ${other}, which fits more leads`, `${other} fitted more leads, so it was one to keep`);
    case 'save':
      return either(
        `save ${other} to win a trick near the end`,
        `${other} was one to save for a trick near the end`,
      );
    case 'control': {
      const [risk, otherRisk] = reason.beatenBy;
      const edge =
        risk <= FEW
          ? `${risk === 0 ? 'nobody' : 'few cards'} ${can} beat ${it}`
          : otherRisk === null
            ? `${it} ${either('may', 'could')} win the trick`
            : `${it} ${was} harder to beat than ${other}`;
      return `${is(reason.seat)} nearly out, and ${edge}`;
    }
    case 'shed':
      return `${is(reason.seat)} nearly out, ${either('so get rid of points', `and ${it} counts more points than ${other}`)}`;
  }
}

/** What the search found to go better with the card, where no principle says why. */
function findingOf({ measure, isFavoured, seat, rival }: Why, { it, name, either }: Parts): string {
  const likely = `${it} ${either('will probably', 'was likely to')}`;
  if (!isFavoured) return `${likely} leave the others with more points`;
  const findings: Record<Why['measure'], string> = {
    takesTrick: `${it} ${either('has', 'had')} a better chance to win the trick`,
    goesOut: `${it} ${either('gives', 'gave')} ${name(seat)} a better chance to go out first`,
    draws: `${likely} save ${name(seat)} some draws`,
    rivalDraws: `${likely} make ${name(rival)} draw more`,
    pointsLeft: `${likely} leave ${name(seat)} with fewer points`,
  };
  return findings[measure];
}

/** One short sentence, with no figures. */
export function whySentence(why: Why, voice: Phrasing, telling: Telling): string {
  const parts = partsOf(why, voice, telling);
  if (why.reason) return `${capitalised(factOf(why.reason, why, parts))}.`;
  const waiver = why.givesUpTrick && telling === 'now' ? 'let this trick go: ' : '';
  return `${capitalised(waiver + findingOf(why, parts))}.`;
}

export const ABOUT_AS_GOOD = 'The cards were about as good as each other.';

const NUDGES: Record<Why['measure'], string> = {
  takesTrick: 'Try to win this trick.',
  goesOut: 'Think which cards you want at the end.',
  draws: 'Keep the cards that will save you from drawing.',
  rivalDraws: 'Try to make the others draw.',
  pointsLeft: 'Think which points you could be caught with.',
};

/** What to look for, with no card named. */
export const nudgeSentence = ({ reason, measure }: Why): string =>
  reason ? `${PRINCIPLE_NAMES[reason.idea]}.` : NUDGES[measure];
