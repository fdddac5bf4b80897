import type { Decision } from '../../coach/decisions.js';
import { worthText } from '../../coach/sentences.js';
import { fillCards, type Phrasing } from '../../words/phrasing.js';
import type { Voice } from './voice.js';

/** With `keepsSecret` it does not name the better card, for someone who will try again. */
export function decisionHeadline(
  { round, played, best, loss, gain, isForBooms }: Decision,
  voice: Phrasing,
  keepsSecret = false,
): string {
  const outcome =
    loss > 0
      ? `cost ${worthText(loss, isForBooms)}${keepsSecret ? '' : `, ${voice.card(best)} was better`}`
      : `was ${worthText(gain, isForBooms)} above average`;
  return `Round ${round + 1}: ${voice.card(played)} ${outcome}.`;
}

/** What a script says, with the cards that it names in braces. */
export const coachSays = (text: string, voice: Voice): string =>
  `${voice.style.good('Coach:')} ${fillCards(text, voice)}`;
