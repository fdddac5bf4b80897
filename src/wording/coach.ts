import { type Advice, isClose, ratingOf } from '../coach/advice.js';
import type { Decision } from '../coach/decisions.js';
import { type Reason, reasonFor } from '../coach/reasons.js';
import { type Card, suitOf } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { capitalised, percent, plural, signed } from '../text.js';
import { suitNoun, suitPlural } from './cards.js';
import type { Voice } from './voice.js';

function reasonSentence(reason: Reason, card: Card, voice: Voice): string {
  const suit = suitOf(card);
  switch (reason.kind) {
    case 'goes-out':
      return 'It is your last card. Boom!';
    case 'only-card':
      return 'It is the only card that fits.';
    case 'sure-winner':
      return `Nobody can beat it, so you lead ${reason.thenOut ? 'your last card ' : ''}next.`;
    case 'lacks-suit':
      return `${voice.names[reason.seat]} could not follow ${suitPlural(suit)} before, and has none now.`;
    case 'scarce-suit':
      return reason.count === 0
        ? `Nobody else has any ${suitPlural(suit)}.`
        : `Only ${plural(reason.count, `other ${suitNoun(suit)} is`, `other ${suitPlural(suit)} are`)} still out there, so it is hard to follow.`;
    case 'long-suit':
      return `You have ${reason.count} ${suitPlural(suit)}, so you can spare one.`;
    case 'beats-table':
      return 'It beats the cards played so far, so you may get the lead.';
    case 'keeps-suit':
      return `It keeps your only ${suitNoun(reason.suit)}, in case ${suitPlural(reason.suit)} are led.`;
    case 'keeps-winner':
      return `It saves ${voice.card(reason.kept)}, which nobody can beat when ${suitPlural(suitOf(reason.kept))} are led.`;
    case 'leads-higher':
      return `It is higher than ${voice.card(reason.than)}, and a high lead is harder to beat.`;
    case 'sheds-points':
      return `It gets ${reason.points} points out of your hand.`;
    case 'keeps-higher':
      return `It saves the higher card, ${voice.card(reason.kept)}, for a later trick.`;
    case 'keeps-long-suit':
      return `It keeps your ${reason.count} ${suitPlural(reason.suit)} together for later.`;
    case 'tested':
      return 'It did well when the rest of the round was tried out.';
  }
}

export function hintSentence({ cards, reason }: Advice, voice: Voice): string {
  const [best, second] = cards;
  const closeCall = second && isClose(second) ? ` It is a close call with ${voice.card(second.card)}.` : '';
  return `Try ${voice.card(best.card)}. ${reasonSentence(reason, best.card, voice)}${closeCall}`;
}

export const RANKING_NOTE = 'The best card ends the round the most points ahead of the others, on average.';

export interface RankedRow {
  readonly card: Card;
  readonly goesOut: string;
  readonly points: string;
  readonly remark: string;
}

export const rankedRows = ({ cards }: Advice): RankedRow[] =>
  cards.map((rated, place) => ({
    card: rated.card,
    goesOut: percent(rated.goesOut),
    points: signed(rated.points),
    remark: place === 0 ? 'best' : isClose(rated) ? 'close call' : '',
  }));

export function secondThought(advice: Advice, card: Card, view: View, voice: Voice): string {
  const best = advice.cards[0].card;
  const why = reasonSentence(reasonFor(view, best, card), best, voice);
  const gap = Math.round(ratingOf(advice, card).loss);
  return `Think again? ${capitalised(voice.card(best))} looks about ${gap} points better. ${why}`;
}

export function decisionHeadline({ round, played, best, loss, gain }: Decision, voice: Voice): string {
  const outcome =
    loss > 0
      ? `cost ${loss.toFixed(1)} points, ${voice.card(best)} was better`
      : `beat the rest by ${gain.toFixed(1)} points`;
  return `Round ${round + 1}: ${voice.card(played)} ${outcome}.`;
}

export const decisionReason = ({ reason, best }: Decision, voice: Voice): string =>
  `Why ${voice.card(best)}? ${reasonSentence(reason, best, voice)}`;

/** Shows the cards that a scenario's text names in braces. */
export const coachSays = (text: string, voice: Voice): string =>
  `${voice.style.good('Coach:')} ${capitalised(
    text.replace(/(Your |The )?\{(\w+)\}/g, (_, article: string | undefined, card: Card) =>
      article ? article + voice.card(card).replace(/^the /, '') : voice.card(card),
    ),
  )}`;
