import type { TurningPoint, Verdict } from '../../coach/broadcast.js';
import { principleSentence } from '../../coach/sentences.js';
import { tricksOf } from '../../engine/trick.js';
import type { BotReason } from '../../table/snapshot.js';
import { capitalised, percent } from '../../text.js';
import { possessive } from '../../words/phrasing.js';
import { turnSentence } from './play.js';
import type { Voice } from './voice.js';

/** Only a finished round shows 0% or 100%. */
export const chanceText = (chance: number): string =>
  chance > 0 && chance < 0.005 ? '<1%' : percent(chance < 1 ? Math.min(chance, 0.99) : 1);

export const botReasonSentence = ({ seat, why }: BotReason, { names, style }: Voice): string =>
  `${style.seats[seat](`${names[seat]} says why:`)} ${why}`;

export function verdictSentence({ why, loss }: Verdict, voice: Voice): string {
  const { style, card, names } = voice;
  const reason = principleSentence(why, voice, true);
  if (loss === undefined) return `${style.good('Why')} ${names[why.seat]}'s ${card(why.card)}? ${reason}`;
  const gap = loss > 0 ? `about ${Math.round(loss)} points ` : '';
  return `${style.alarm('Costly!')} ${card(why.card)} was ${gap}better for ${names[why.seat]} than ${card(why.other)}. ${reason}`.trimEnd();
}

export const swingSentence = ({ seat, from, to }: TurningPoint, { names }: Voice): string =>
  `${capitalised(possessive(names, seat))} chance went from ${chanceText(from)} to ${chanceText(to)}.`;

export function turningSentence(point: TurningPoint, voice: Voice): string {
  const tricks = tricksOf(point.view.history);
  const trick = tricks[tricks.length - 1];
  const turn = turnSentence(trick.turns[trick.turns.length - 1], trick, voice);
  return `Turning point, in trick ${tricks.length}: ${turn} ${swingSentence(point, voice)}`;
}
