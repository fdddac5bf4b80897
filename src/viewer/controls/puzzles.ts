import { Match } from '../../match/table/match.js';
import { PUZZLES } from '../../modes/puzzle/collection.js';
import { puzzleScenario } from '../../modes/puzzle/puzzle.js';
import type { Item } from './command.js';
import type { Go } from './destination.js';

/** Every puzzle, with a tick for each that is solved. */
export const puzzleItems = (name: string, solved: readonly string[], go: Go, tick = '✓'): Item[] =>
  PUZZLES.map((puzzle) => {
    const { id, level, hands } = puzzle;
    return {
      label:
        `${id.padStart(3)}  Level ${level}  ${hands.length} seats, ${hands[0].length} cards  ${solved.includes(id) ? tick : ''}`.trimEnd(),
      run: () => go({ to: 'table', match: Match.of(puzzleScenario(puzzle, name)) }),
    };
  });
