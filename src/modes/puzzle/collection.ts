import type { Card } from '../../engine/card.js';
import type { Person } from '../../storage/progress-format.js';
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

const CLEAN_FOR_A_LEVEL = 3;
const TOP_LEVEL = Math.max(...PUZZLES.map(({ level }) => level));

/** One above the highest level at which three were solved at the first try, with no hint. */
export function levelEarned({ cleanPuzzles = [] }: Person): number {
  const levels = PUZZLES.filter(({ id }) => cleanPuzzles.includes(id)).map(({ level }) => level);
  const passed = levels.findLast(
    (level) => levels.filter((each) => each === level).length >= CLEAN_FOR_A_LEVEL,
  );
  return Math.min(TOP_LEVEL, (passed ?? 0) + 1);
}

/** The first unsolved one after `last`, and not below the level earned, going round. When all are solved, it is simply the next. */
export function nextPuzzle(person: Person, last?: Puzzle): Puzzle {
  const earned = PUZZLES.findIndex(({ level }) => level === levelEarned(person));
  const afterLast = last ? PUZZLES.indexOf(last) + 1 : 0;
  const from = Math.max(afterLast, person.puzzles.length < PUZZLES.length ? earned : 0);
  const order = [...PUZZLES.slice(from), ...PUZZLES.slice(0, from)];
  return order.find(({ id }) => !person.puzzles.includes(id)) ?? order[0];
}
