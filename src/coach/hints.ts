/* What the coach says to someone who is choosing a card. */
import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { capitalised, listed, percent, signed } from '../text.js';
import type { Phrasing } from '../words/phrasing.js';
import { type Advice, ratingOf } from './advice.js';
import { isClose } from './marks.js';
import { PRINCIPLE_NAMES, principleSentence, toSeat, whySentence } from './sentences.js';
import { whyBetter } from './why.js';

/** Every card that may be played, best first, ready to show. */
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

const MOST_NAMED = 2;

export function hintSentence({ cards, why }: Advice, voice: Phrasing): string {
  const [best, ...others] = cards;
  const close = others.filter(isClose).map(({ card }) => voice.card(card));
  const rivals = close.length > MOST_NAMED ? `${close.length} other cards` : listed(close);
  const closeCall = rivals && ` It is a close call with ${rivals}.`;
  const reason = why ? whySentence(why, toSeat(why.seat, voice)) : 'It is the only card that fits.';
  return `Try ${voice.card(best.card)}. ${reason}${closeCall}`;
}

export const briefHint = ({ cards, why }: Advice): string =>
  `Try {${cards[0].card}}.${why?.reason ? ` ${PRINCIPLE_NAMES[why.reason.idea]}.` : ''}`;

export const rankingOf = ({ cards, isForBooms }: Advice): Ranking => ({
  rows: cards.map((rated, place) => ({
    card: rated.card,
    goesOut: percent(rated.counts.goesOut),
    points: isForBooms ? '' : signed(rated.points),
    remark: place === 0 ? 'best' : isClose(rated) ? 'close call' : '',
  })),
  note: isForBooms
    ? 'Only stars count in this match, so the best card is the one that goes out first most often.'
    : 'The best card ends the round the most points ahead of the others, on average.',
});

export function secondThought(advice: Advice, card: Card, view: View, voice: Phrasing): string {
  const best = advice.cards[0].card;
  const found = whyBetter(view, advice.cards[0], ratingOf(advice, card));
  const why = (found.reason ? principleSentence : whySentence)(found, toSeat(view.seat, voice));
  const gap = Math.round(ratingOf(advice, card).loss);
  const edge = advice.isForBooms ? 'is likelier to get you out first' : `looks about ${gap} points better`;
  return `Think again? ${capitalised(voice.card(best))} ${edge}. ${why}`;
}
