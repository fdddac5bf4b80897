import { tricksOf } from '../../engine/trick.js';
import type { View } from '../../engine/view.js';
import type { Style } from '../../terminal/style.js';

const MOODS = {
  calm: '._.',
  ready: 'o_o',
  glad: '^_^',
  excited: '^o^',
  boom: '*O*',
  worried: 'O_O',
  swamped: '@_@',
  caught: 'T_T',
  stuck: '-_-',
  asleep: 'z_z',
};

export type Mood = keyof typeof MOODS;

export const faceOf = (seat: number, mood: Mood, { ears }: Style): string =>
  ears[seat][0] + MOODS[mood] + ears[seat][1];

/** From this many cards on, a hand is a full one to be caught with. */
const FULL_HAND = 4;

export const moodAtBoom = (cardsLeft: number): Mood =>
  cardsLeft === 0 ? 'boom' : cardsLeft >= FULL_HAND ? 'caught' : 'stuck';

export function moodOf({ handSizes, history }: View, seat: number, turn: number | null): Mood {
  if (handSizes.includes(0)) return moodAtBoom(handSizes[seat]);
  if (handSizes[seat] === 1) return 'excited';
  const tricks = tricksOf(history);
  const own = tricks.at(-1)?.turns.find((each) => each.seat === seat);
  if (own && own.draws > 0) return own.draws >= 3 ? 'swamped' : own.card ? 'ready' : 'worried';
  if (own?.passed) return 'stuck';
  if (tricks.findLast(({ winner }) => winner !== undefined)?.winner === seat) return 'glad';
  return seat === turn ? 'ready' : 'calm';
}
