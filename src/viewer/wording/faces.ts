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
  stuck: '-_-',
  asleep: 'z_z',
};

export type Mood = keyof typeof MOODS;

export const faceOf = (seat: number, mood: Mood, { ears }: Style): string =>
  ears[seat][0] + MOODS[mood] + ears[seat][1];

export function moodOf({ handSizes, history }: View, seat: number, turn: number | null): Mood {
  if (handSizes[seat] <= 1) return handSizes[seat] === 0 ? 'boom' : 'excited';
  const tricks = tricksOf(history);
  const own = tricks.at(-1)?.turns.find((each) => each.seat === seat);
  if (own && own.draws > 0) return own.draws >= 3 ? 'swamped' : own.card ? 'ready' : 'worried';
  if (own?.passed) return 'stuck';
  if (tricks.findLast(({ winner }) => winner !== undefined)?.winner === seat) return 'glad';
  return seat === turn ? 'ready' : 'calm';
}
