import type { Comment, RoundOdds, Verdict } from '../../coach/broadcast.js';
import { principleSentence } from '../../coach/sentences.js';
import { tricksOf } from '../../engine/trick.js';
import type { BotReason } from '../../table/snapshot.js';
import { percent, YOU } from '../../text.js';
import { suitPlural } from '../../words/cards.js';
import { doing } from '../../words/phrasing.js';
import { turnSentence } from './play.js';
import type { Voice } from './voice.js';

/** Only a finished round shows 0% or 100%. */
export const chanceText = (chance: number): string =>
  chance > 0 && chance < 0.005 ? '<1%' : percent(chance < 1 ? Math.min(chance, 0.99) : 1);

export function commentSentence(comment: Comment, voice: Voice): string {
  const { seat } = comment;
  switch (comment.kind) {
    case 'swing': {
      const verb = comment.to > comment.from ? 'climb' : 'drop';
      return `A swing: ${doing(voice, seat, `${verb}s`, verb)} from ${chanceText(comment.from)} to ${chanceText(comment.to)}.`;
    }
    case 'near-boom':
      return `${doing(voice, seat, 'is', 'are')} one card from a Boom.`;
    case 'gap':
      return `A lead into a gap: ${doing(voice, comment.lacking, 'has', 'have')} no ${suitPlural(comment.suit)}.`;
  }
}

export const botReasonSentence = ({ seat, why }: BotReason, { names, style }: Voice): string =>
  `${style.seats[seat](`${names[seat]} says why:`)} ${why}`;

export function verdictSentence({ why, loss }: Verdict, voice: Voice): string {
  const { style, card, names } = voice;
  const reason = principleSentence(why, voice);
  if (loss === undefined) return `${style.good('Why')} ${names[why.seat]}'s ${card(why.card)}? ${reason}`;
  const gap = loss > 0 ? `about ${Math.round(loss)} points ` : '';
  return `${style.alarm('Costly!')} ${card(why.card)} was ${gap}better for ${names[why.seat]} than ${card(why.other)}. ${reason}`.trimEnd();
}

export function turningSentence({ turningPoint: { seat, from, to, view } }: RoundOdds, voice: Voice): string {
  const tricks = tricksOf(view.history);
  const trick = tricks[tricks.length - 1];
  const turn = turnSentence(trick.turns[trick.turns.length - 1], trick, voice);
  const whose = voice.names[seat] === YOU ? 'Your' : `${voice.names[seat]}'s`;
  return `Turning point, in trick ${tricks.length}: ${turn} ${whose} chance went from ${chanceText(from)} to ${chanceText(to)}.`;
}
