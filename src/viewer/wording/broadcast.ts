import { ABOUT_AS_GOOD, whySentence } from '../../coach/sentences.js';
import type { Verdict } from '../../coach/verdict.js';
import type { Play } from '../../engine/state.js';
import type { BotReason } from '../../table/snapshot.js';
import { objectName } from '../../words/phrasing.js';
import { percent } from '../../words/text.js';
import type { Voice } from './voice.js';

/** Only a finished round shows 0% or 100%. */
export const chanceText = (chance: number): string =>
  chance > 0 && chance < 0.005 ? '<1%' : percent(chance < 1 ? Math.min(chance, 0.99) : 1);

export const botReasonSentence = ({ seat, why }: BotReason, { names, style }: Voice): string =>
  `${style.seats[seat](`${names[seat]} says why:`)} ${why}`;

const PLAIN_VERDICTS = {
  forced: 'It was the only card that fitted.',
  drawn: 'It came from the stock, and a card that fits is played at once.',
  random: 'That bot picks any card that fits.',
  'stand-in': 'A bot was standing in, and chose it.',
};

/** The coach has seen only that player's hand, and says so, since a watcher may know better. */
export function verdictSentence({ seat, card }: Play, verdict: Verdict, voice: Voice): string {
  const question =
    voice.style.good(`Why did ${objectName(voice.names, seat)} play `) +
    voice.card(card) +
    voice.style.good('?');
  if (!('why' in verdict)) return `${question} ${PLAIN_VERDICTS[verdict.kind]}`;
  const { why } = verdict;
  if (why.isClose) return `${question} ${ABOUT_AS_GOOD}`;
  const other = verdict.kind === 'better' ? `The coach would have played ${voice.card(why.card)}. ` : '';
  return `${question} ${other}${whySentence(why, voice, 'afterwards')}`;
}
