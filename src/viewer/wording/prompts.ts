import { type Card, type Hands, sortHand } from '../../engine/card.js';
import { tricksOf } from '../../engine/trick.js';
import type { View } from '../../engine/view.js';
import { addressed, doing, objectName } from '../../phrasing.js';
import { plural } from '../../text.js';
import type { Remark, ViewerState } from '../state.js';
import { coachSays, hintSentence, secondThought } from './coach.js';
import { choosePrompt, drawPrompt, refusal, trickSentence, turnSentences, waitingSentence } from './play.js';
import type { Voice } from './voice.js';

export const SHOW_BUTTON = 'Show my hand';

export function remarkSentence(remark: Remark, view: View, voice: Voice): string {
  switch (remark.kind) {
    case 'refused':
      return refusal(remark.pattern, view, voice);
    case 'hint':
      return hintSentence(remark.advice, voice);
    case 'warning':
      return secondThought(remark.advice, remark.card, view, voice);
    case 'coach':
      return coachSays(remark.text, voice);
    case 'nothing-picked':
      return 'No card is picked. Choose one with ← or →.';
    case 'must-draw':
      return 'No card fits. Press Enter to draw.';
    case 'needs-space':
      return voice.style.accent('Space, the long key, shows the hand. So does the button at the top.');
    case 'undone':
      return 'Taken back.';
    case 'nothing-to-undo':
      return 'There is no choice to take back in this round.';
    case 'too-late-to-undo':
      return 'A card comes back only until something else happens.';
    case 'not-allowed':
      return remark.text;
    case 'resting':
      return `A bot now plays for ${objectName(voice.names, remark.seat)}.`;
    case 'back':
      return `${doing(voice, remark.seat, 'is', 'are')} playing again.`;
    case 'last-round':
      return 'This is the last round.';
    case 'playing-on':
      return 'The match goes on to its end.';
  }
}

export const handoverPrompt = (seat: number, names: readonly string[], keys: string): string =>
  `Pass the keyboard to ${objectName(names, seat)}, then press ${keys}.`;

export const stayPrompt = (seat: number, voice: Voice): string =>
  addressed(voice, seat, 'keep the keyboard, and press Space.');

export const shoutPrompt = (seat: number, voice: Voice): string =>
  addressed(voice, seat, 'last card! Shout "Boom!" and press Enter.');

/** What the table asks of a person, unless it is said in the hand's place. */
function question(state: ViewerState, voice: Voice): string {
  const { prompt, coaching, view } = state;
  if (!prompt && state.devices.length > 0) return waitingSentence(state, voice);
  if (coaching) return coachSays(coaching, voice);
  if (!prompt || (prompt.kind !== 'choose' && prompt.kind !== 'draw')) return '';
  const own = { ...view, seat: prompt.seat };
  if (prompt.kind === 'draw') return state.hidesHands ? '' : voice.style.strong(drawPrompt(own, voice));
  const isLast = view.handSizes[prompt.seat] === 1 && !state.terms.shows.spread;
  return isLast
    ? voice.style.fire(shoutPrompt(prompt.seat, voice))
    : voice.style.strong(choosePrompt(own, voice));
}

/** What the full screen asks or answers. A remark about a card takes the question's place. */
export function tablePrompt(state: ViewerState, voice: Voice): string {
  const { remark, view } = state;
  if (!remark) return question(state, voice);
  const said = remarkSentence(remark, view, voice);
  if (remark.kind === 'warning') return `${said} Enter plays ${voice.card(remark.card)} anyway.`;
  return ['undone', 'last-round', 'playing-on', 'resting', 'back'].includes(remark.kind)
    ? `${said} ${question(state, voice)}`
    : said;
}

/** The last trick that was finished, a sentence at a time. */
export function lastTrickSentences({ history }: View, voice: Voice): string[] {
  const trick = tricksOf(history).findLast(({ winner }) => winner !== undefined);
  if (trick?.winner === undefined) return ['There is no last trick yet in this round.'];
  return [...turnSentences(trick, voice), trickSentence(trick, trick.winner, voice)];
}

export const tableSentences = ({ trick, handSizes, stockSize }: View, { names, card }: Voice): string[] => [
  `This trick: ${trick.map((play) => `${names[play.seat]}, ${card(play.card)}`).join('; ') || 'no card yet'}.`,
  `Cards in hand: ${handSizes.map((size, seat) => `${names[seat]} ${size}`).join(', ')}.`,
  `The stock has ${plural(stockSize, 'card')}.`,
];

export const handWords = (hand: readonly Card[], { rules }: View, voice: Voice): string =>
  sortHand(hand, rules.aces).map(voice.card).join(', ');

export const openHandSentences = (hands: Hands, view: View, voice: Voice): string[] =>
  hands.map((hand, seat) => `  ${voice.names[seat]}: ${handWords(hand, view, voice)}.`);
