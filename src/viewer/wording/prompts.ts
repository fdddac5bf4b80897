import { type Card, type Hands, sortHand } from '../../engine/card.js';
import { tricksOf } from '../../engine/trick.js';
import type { View } from '../../engine/view.js';
import { addressed, nameAndVerb, objectName } from '../../words/phrasing.js';
import { plural } from '../../words/text.js';
import type { Remark, ViewerState } from '../state.js';
import { coachSays } from './coach.js';
import { awaitedPhones } from './hosting.js';
import { MARKS_KEY, signOf } from './marks.js';
import { choosePrompt, drawPrompt, trickSentence, turnSentences, waitingSentence } from './play.js';
import { remarkSentence } from './remarks.js';
import type { Voice } from './voice.js';

export const SHOW_BUTTON = 'Show my hand';

export const terminalRemark = (remark: Remark, view: View, voice: Voice): string =>
  remark.kind === 'script' ? coachSays(remark.text, voice) : remarkSentence(remark, view, voice);

export const handoverPrompt = (seat: number, names: readonly string[], keys: string): string =>
  `Pass the keyboard to ${objectName(names, seat)}, then press ${keys}.`;

export const stayPrompt = (seat: number, voice: Voice): string =>
  addressed(voice, seat, 'keep the keyboard, and press Space.');

export const shoutPrompt = (seat: number, voice: Voice): string =>
  addressed(voice, seat, 'last card! Shout "Boom!" and press Enter.');

/** The seat that the host's table is waiting for in vain, if there is one. */
export const awayOnTurn = ({ isHost, turn, away, waitingFor }: ViewerState): number | undefined =>
  isHost ? waitingFor.find((seat) => seat === turn && away.includes(seat)) : undefined;

/** What the table asks of a person. It is empty for a prompt that is drawn large, where the covered hand would be. */
function question(state: ViewerState, voice: Voice): string {
  const { prompt, coaching, view } = state;
  const missing = awayOnTurn(state);
  if (missing !== undefined)
    return `${nameAndVerb(voice, missing, 'is', 'are')} away. Press Esc to let a bot play, or to free the seat.`;
  if (prompt?.kind === 'handover' && state.attendance?.awaited.includes(prompt.seat))
    return `${awaitedPhones([voice.names[prompt.seat]])} Wake it, or Space shows the cards here.`;
  if (!prompt && state.devices.length > 0) return waitingSentence(state, voice);
  if (coaching) return coachSays(coaching, voice);
  if (!prompt || (prompt.kind !== 'choose' && prompt.kind !== 'draw')) return '';
  const own = { ...view, seat: prompt.seat };
  if (prompt.kind === 'draw') return state.hidesHands ? '' : voice.style.strong(drawPrompt(own, voice));
  const isLast = view.handSizes[prompt.seat] === 1 && !state.terms.shows.puzzle;
  return isLast
    ? voice.style.fire(shoutPrompt(prompt.seat, voice))
    : voice.style.strong(choosePrompt(own, voice));
}

/** With more cards than this, there may be room under each only for a sign. */
const FEW_CARDS = 7;

/** What the full screen asks or answers. A remark about a card takes the question's place. */
export function tablePrompt(state: ViewerState, voice: Voice): string {
  const { remark, view, cursor } = state;
  if (remark?.kind === 'already-picked') return 'That card is picked. Press Enter to play it.';
  if (!remark) return question(state, voice);
  const said = terminalRemark(remark, view, voice);
  if (remark.kind === 'warning' && cursor) return `${said} Enter plays ${voice.card(cursor)} anyway.`;
  if (remark.kind === 'must-draw') return `${said} Press Enter to draw.`;
  if (remark.kind === 'hint')
    return state.marks && view.hand.length > FEW_CARDS
      ? `${signOf('best')} is best, ${MARKS_KEY}`
      : coachSays(remark.text, voice);
  if (remark.kind === 'needs-space' || remark.kind === 'needs-enter') return voice.style.accent(said);
  return ['undone', 'last-round', 'playing-on', 'resting', 'back', 'on-device'].includes(remark.kind)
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
