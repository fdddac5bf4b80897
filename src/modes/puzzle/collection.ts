import type { Card } from '../../engine/card.js';
import type { Idea } from './ideas.js';
import found from './puzzles.json' with { type: 'json' };

export interface Puzzle {
  /** Progress is stored under it, so it never changes. */
  readonly id: string;
  /** How many only-moves the win needs. The last level has that many or more. */
  readonly level: number;
  readonly idea: Idea['kind'];
  readonly hands: readonly (readonly Card[])[];
  /** The one lead that wins. */
  readonly solution: Card;
}

/** From the easiest. `npm run puzzles` finds them. */
export const PUZZLES = found.map(({ hands, ...puzzle }) => ({
  ...puzzle,
  hands: hands.map((hand) => hand.split(' ')),
})) as readonly Puzzle[];

/** The first unsolved one after `last`, going round. When all are solved, it is simply the next. */
export function nextPuzzle(solved: readonly string[], last?: Puzzle): Puzzle {
  const from = last ? PUZZLES.indexOf(last) + 1 : 0;
  const order = [...PUZZLES.slice(from), ...PUZZLES.slice(0, from)];
  return order.find(({ id }) => !solved.includes(id)) ?? order[0];
}
