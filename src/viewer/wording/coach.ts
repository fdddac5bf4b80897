import { type Advice, isClose, ratingOf } from '../../coach/advice.js';
import type { Decision } from '../../coach/decisions.js';
import { nudgeSentence, principleSentence, toSeat, whySentence } from '../../coach/sentences.js';
import { whyBetter } from '../../coach/why.js';
import type { Card } from '../../engine/card.js';
import type { View } from '../../engine/view.js';
import type { ReasonWords } from '../../modes/retry.js';
import type { Phrasing } from '../../phrasing.js';
import { capitalised, percent, signed } from '../../text.js';
import type { Voice } from './voice.js';

/** For a script, whose text names its cards in braces. */
export const reasonWordsIn = (voice: Phrasing): ReasonWords => ({
  explain: (why) => whySentence(why, { ...voice, card: (card) => `{${card}}` }),
  nudge: nudgeSentence,
});

export function hintSentence({ cards, why }: Advice, voice: Phrasing): string {
  const [best, second] = cards;
  const closeCall = second && isClose(second) ? ` It is a close call with ${voice.card(second.card)}.` : '';
  const reason = why
    ? whySentence(why, toSeat(why.seat, voice), !isClose(ratingOf({ cards }, why.other)))
    : 'It is the only card that fits.';
  return `Try ${voice.card(best.card)}. ${reason}${closeCall}`;
}

export const rankingNote = ({ isForBooms }: Advice): string =>
  isForBooms
    ? 'Only stars count in this match, so the best card is the one that goes out first most often.'
    : 'The best card ends the round the most points ahead of the others, on average.';

export interface RankedRow {
  readonly card: Card;
  readonly goesOut: string;
  /** Empty where points decide nothing. */
  readonly points: string;
  readonly remark: string;
}

export const rankedRows = ({ cards, isForBooms }: Advice): RankedRow[] =>
  cards.map((rated, place) => ({
    card: rated.card,
    goesOut: percent(rated.counts.goesOut),
    points: isForBooms ? '' : signed(rated.points),
    remark: place === 0 ? 'best' : isClose(rated) ? 'close call' : '',
  }));

export function secondThought(advice: Advice, card: Card, view: View, voice: Phrasing): string {
  const best = advice.cards[0].card;
  const found = whyBetter(view, advice.cards[0], ratingOf(advice, card));
  const why = (found.reason ? principleSentence : whySentence)(found, toSeat(view.seat, voice));
  const gap = Math.round(ratingOf(advice, card).loss);
  const edge = advice.isForBooms ? 'is likelier to get you out first' : `looks about ${gap} points better`;
  return `Think again? ${capitalised(voice.card(best))} ${edge}. ${why}`;
}

/** With `keepsSecret` it does not name the better card, for someone who will try again. */
export function decisionHeadline(
  { round, played, best, loss, gain }: Decision,
  voice: Phrasing,
  keepsSecret = false,
): string {
  const outcome =
    loss > 0
      ? `cost ${loss.toFixed(1)} points${keepsSecret ? '' : `, ${voice.card(best)} was better`}`
      : `was ${gain.toFixed(1)} points above average`;
  return `Round ${round + 1}: ${voice.card(played)} ${outcome}.`;
}

export const decisionReason = ({ why }: Decision, voice: Phrasing): string => whySentence(why, voice);

/** Shows the cards that a script's text names in braces. */
export const coachSays = (text: string, voice: Voice): string =>
  `${voice.style.good('Coach:')} ${capitalised(
    text
      .replace(
        /(Your |The )?\{(10[SHCD]|[2-9JQKA][SHCD])\}/g,
        (_, article: string | undefined, card: Card) =>
          article ? article + voice.card(card).replace(/^the /, '') : voice.card(card),
      )
      .replace(/([.!?] )the /g, '$1The '),
  )}`;
