import type { Go } from '../../match/table/mode.js';
import { PUZZLES } from '../../modes/puzzle/collection.js';
import { puzzleTable } from '../../modes/puzzle/puzzle.js';
import type { Item } from './command.js';

/** Every puzzle, with a tick for each that is solved. */
export const puzzleItems = (name: string, solved: readonly string[], go: Go, tick = '✓'): Item[] =>
  PUZZLES.map((puzzle) => {
    const { id, level, hands } = puzzle;
    return {
      label:
        `${id.padStart(3)}  Level ${level}  ${hands.length} seats, ${hands[0].length} cards  ${solved.includes(id) ? tick : ''}`.trimEnd(),
      run: () => go(puzzleTable(name, puzzle)),
    };
  });
