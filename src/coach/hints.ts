/* What the coach says to someone who is choosing a card. */

import { type Card, SUITS, suitOf } from '../engine/card.js';
import { winningPlay } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import { followers, suitNoun, suitPlural } from '../words/cards.js';
import { objectName, type Phrasing } from '../words/phrasing.js';
import { capitalised, numberWord, percent, signed } from '../words/text.js';
import { type Advice, ratingOf } from './advice.js';
import { isClose, type MarkedCard, markOf } from './marks.js';
import { toSeat, whySentence } from './sentences.js';
import { whyBetter } from './why.js';

/** Every card that may be played, best first, with its figures. Only the protocol gives it, and no screen shows it. */
export interface Ranking {
  readonly rows: {
    readonly card: Card;
    readonly goesOut: string;
    /** Empty where points decide nothing. */
    readonly points: string;
    readonly remark: string;
  }[];
  /** What "best" means in this match. */
  readonly note: string;
}

/** The hand shows which card it must be, so this is about what comes after it. */
function whatComesNext(
  { legal: [card], hand, trick, seat, rules, handSizes }: View,
  voice: Phrasing,
): string {
  if (hand.length === 1) return 'It is your last card, so shout "Boom!"';
  const best = winningPlay([...trick, { seat, card }], rules.aces).seat;
  const isLastToPlay = trick.length === handSizes.length - 1;
  if (best === seat)
    return isLastToPlay ? 'It wins the trick, so you lead next.' : 'If nobody beats it, you lead next.';
  const left = hand.filter((each) => each !== card);
  if (left.length === 1) return `Then you need someone to lead ${followers(left[0])}.`;
  const lacking = SUITS.filter((suit) => !left.some((each) => suitOf(each) === suit));
  if (lacking.includes(suitOf(card)))
    return `It is your last ${suitNoun(suitOf(card))}, so the next one may make you draw.`;
  return lacking.length > 0
    ? `You have no ${suitPlural(lacking[0])}, so try to win a trick soon.`
    : `${capitalised(objectName(voice.names, best))} is winning, but you still have every suit.`;
}

export function hintSentence({ cards, why }: Advice, view: View, voice: Phrasing): string {
  const [best, ...others] = cards;
  const order = `${view.trick.length === 0 ? 'Lead' : 'Play'} ${voice.card(best.card)}`;
  if (!why) return `${order}. ${whatComesNext(view, voice)}`;
  const close = others.filter(isClose);
  if (close.length === others.length)
    return `${order} or ${others.length > 1 ? 'any other' : voice.card(others[0].card)}. They are about as good as each other.`;
  const rivals =
    close.length > 1
      ? `${capitalised(numberWord(close.length))} others are`
      : close.length > 0 && `${voice.card(close[0].card)} is`;
  return `${order}. ${whySentence(why, toSeat(why.seat, voice), 'now')}${rivals ? ` ${rivals} about as good.` : ''}`;
}

/** They agree with the marks that the review will give. */
export const marksOf = ({ cards }: Advice): MarkedCard[] =>
  cards.map((rated, index) => ({ card: rated.card, mark: index === 0 ? 'best' : markOf(rated) }));

export const rankingOf = ({ cards, isForBooms }: Advice): Ranking => ({
  rows: cards.map((rated, index) => ({
    card: rated.card,
    goesOut: percent(rated.counts.goesOut),
    points: isForBooms ? '' : signed(rated.points),
    remark: index === 0 ? 'best' : isClose(rated) ? 'close call' : '',
  })),
  note: isForBooms
    ? 'Only stars count in this match, so the best card is the one that goes out first most often.'
    : 'The best card ends the round the most points ahead of the others, on average.',
});

export function secondThought(advice: Advice, card: Card, view: View, voice: Phrasing): string {
  const [best] = advice.cards;
  const why = whySentence(whyBetter(view, best, ratingOf(advice, card)), toSeat(view.seat, voice), 'now');
  return `Think again? ${capitalised(voice.card(best.card))} is better. ${why}`;
}
