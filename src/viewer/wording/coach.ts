import type { Decision } from '../../coach/decisions.js';
import { isClose, markOf } from '../../coach/marks.js';
import { ABOUT_AS_GOOD, whySentence } from '../../coach/sentences.js';
import { fillCards, type Phrasing } from '../../words/phrasing.js';
import { capitalised } from '../../words/text.js';
import { MARK_WORDS } from './marks.js';
import type { Voice } from './voice.js';

/** With `keepsSecret` it does not name the better card, for someone who will try again. */
export function decisionHeadline(decision: Decision, voice: Phrasing, keepsSecret = false): string {
  const better = keepsSecret || isClose(decision) ? '' : `, and ${voice.card(decision.best)} was better`;
  return `${capitalised(voice.card(decision.played))} was ${MARK_WORDS[markOf(decision)]}${better}.`;
}

/** Why the better card was better, or why the card that was played was good. */
export const decisionReason = ({ why }: Decision, voice: Phrasing): string =>
  why.isClose ? ABOUT_AS_GOOD : whySentence(why, voice, 'afterwards');

/** What a script says, with the cards that it names in braces. */
export const coachSays = (text: string, voice: Voice): string =>
  `${voice.style.good('Coach:')} ${fillCards(text, voice)}`;
