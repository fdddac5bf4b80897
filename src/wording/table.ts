import { tricksOf } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import type { Remark, Table } from '../game/table.js';
import { plural } from '../text.js';
import { coachSays, hintSentence, secondThought } from './coach.js';
import { choosePrompt, drawPrompt, refusal, trickSentence, turnSentences } from './play.js';
import { objectName, type Voice } from './voice.js';

export function remarkSentence(remark: Remark, view: View, voice: Voice): string {
  switch (remark.kind) {
    case 'refused':
      return refusal(remark.wish, view, voice);
    case 'hint':
      return hintSentence(remark.advice, voice);
    case 'warning':
      return secondThought(remark.advice, remark.card, view, voice);
    case 'coach':
      return coachSays(remark.text, voice);
    case 'nothing-picked':
      return 'No card is picked. Choose one with ← or →.';
    case 'must-draw':
      return 'No card of yours fits. Press Enter to draw.';
    case 'undone':
      return 'Taken back.';
    case 'nothing-to-undo':
      return 'There is no choice to take back in this round.';
    case 'undo-is-for-one':
      return 'Undo is only for one person against bots.';
  }
}

export const handoverPrompt = (seat: number, names: readonly string[], keys: string): string =>
  `Pass the keyboard to ${objectName(names, seat)}, then press ${keys}.`;

/** What the full screen asks or answers. `names` are not cut short, as a voice's are. */
export function tablePrompt(
  { request, remark, coaching, view }: Table,
  voice: Voice,
  names: readonly string[],
): string {
  const { style } = voice;
  const said = remark && remarkSentence(remark, view, voice);
  if (remark?.kind === 'warning') return `${said} Enter plays ${voice.card(remark.card)} anyway.`;
  if (said && remark.kind !== 'undone') return said;
  const lead = said ? `${said} ` : '';
  if (coaching) return lead + coachSays(coaching, voice);
  if (request?.kind === 'handover') return lead + style.accent(handoverPrompt(request.seat, names, 'Space'));
  if (request?.kind === 'draw') return lead + style.strong(drawPrompt(view, voice));
  return request?.kind === 'choose' ? lead + style.strong(choosePrompt(view, voice)) : lead;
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
