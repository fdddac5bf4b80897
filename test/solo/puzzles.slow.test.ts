import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/levels.js';
import { viewOf } from '../../src/engine/view.js';
import { PUZZLES } from '../../src/modes/puzzle/collection.js';
import { puzzlePosition, Solver } from '../../src/modes/puzzle/solver.js';
import { after } from '../support/positions.js';
import { goesOutFirst } from '../support/puzzles.js';

test.each([1, 2, 3, 4, 5])(
  'at level %i exactly one lead wins, by the stated number of only-moves',
  (level) => {
    for (const { hands, solution } of PUZZLES.filter((puzzle) => puzzle.level === level)) {
      const start = puzzlePosition(hands);
      expect(new Set(hands.flat()).size).toBe(hands.flat().length);
      expect(Math.max(...hands.map((hand) => hand.length))).toBeLessThanOrEqual(7);
      expect(hands[0].filter((card) => goesOutFirst(after(start, card)))).toEqual([solution]);
      expect(Math.min(5, new Solver().onlyMoves(start))).toBe(level);
      if (level > 1) expect(createBot('easy').choose(viewOf(start, 0))).not.toBe(solution);
    }
  },
);
