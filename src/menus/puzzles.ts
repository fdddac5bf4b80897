import { PUZZLES, type Puzzle } from '../modes/puzzle/collection.js';
import { puzzleTable } from '../modes/puzzle/puzzle.js';
import type { Person } from '../storage/progress-format.js';
import type { DestinationTo } from '../table/destination.js';
import type { Menu } from './menu.js';
import type { Services } from './services.js';

function puzzleFacts({ id, level, hands }: Puzzle, { puzzles, cleanPuzzles = [] }: Person): string {
  const mark = cleanPuzzles.includes(id) ? '  solved cleanly' : puzzles.includes(id) ? '  solved' : '';
  return `Level ${level}  ${hands.length} seats, ${hands[0].length} cards${mark}`;
}

/** Every puzzle, with the cursor on the one that is being played. */
export function puzzlesMenu({ family }: Services, { name, current }: DestinationTo<'puzzles'>): Menu {
  const { person, notice } = family.progress.of(name);
  return {
    page: ({ go }) => ({
      title: 'Puzzles',
      aside: `${person.puzzles.length} of ${PUZZLES.length} solved`,
      notice,
      groups: [
        PUZZLES.map((puzzle) => ({
          id: puzzle.id,
          label: puzzle.id.padStart(3),
          aside: puzzleFacts(puzzle, person),
          verb: 'play',
          run: () => go(puzzleTable(family, name, puzzle)),
        })),
      ],
      start: current,
    }),
  };
}
