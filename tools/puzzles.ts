/* Finds the puzzles among seeded random deals, and writes src/modes/puzzle/puzzles.json: npm run puzzles */
import { writeFileSync } from 'node:fs';
import { byTips } from '../src/bots/search/strategies.js';
import { type Card, sortHand } from '../src/engine/card.js';
import { viewOf } from '../src/engine/view.js';
import { shuffledDeck } from '../src/match/seed.js';
import type { Puzzle } from '../src/modes/puzzle/collection.js';
import { IDEAS, ideasIn } from '../src/modes/puzzle/ideas.js';
import { afterCard, puzzlePosition, SOLVER, Solver } from '../src/modes/puzzle/solver.js';

/** For each level, the tables that are dealt in turn: seats and cards a hand. */
const TABLES = [
  [
    [2, 2],
    [2, 3],
    [3, 3],
  ],
  [
    [2, 4],
    [3, 3],
    [3, 4],
    [4, 4],
  ],
  [
    [2, 5],
    [3, 5],
    [4, 5],
  ],
  [
    [2, 6],
    [3, 6],
    [4, 6],
  ],
  [
    [2, 7],
    [3, 7],
  ],
];
const A_LEVEL = 25;
/** Of one level's puzzles, at most so many share an idea, or a table. */
const MOST_OF_AN_IDEA = [9, 9, 9, 9, 13];
const MOST_OF_A_TABLE = [9, 8, 11, 12, 20];
/** In positions. More would keep a player waiting for the others' cards. */
const MOST_WORK = 60_000;

type Found = Omit<Puzzle, 'id'>;

function examine(
  hands: Card[][],
  level: number,
  isWanted: (idea: Puzzle['idea']) => boolean,
): Found | undefined {
  const start = puzzlePosition(hands);
  const solver = new Solver();
  if (level > 1 && solver.wins(afterCard(start, byTips(viewOf(start, SOLVER))))) return undefined;
  const [solution, second] = solver.winningCards(start);
  if (!solution || second || solver.work > MOST_WORK) return undefined;
  if (Math.min(solver.onlyMoves(start), TABLES.length) !== level || solver.work > MOST_WORK) return undefined;
  let end = start;
  while (end.round.turn !== null) end = afterCard(end, solver.bestCard(end));
  const kinds = ideasIn(start, end, solver).map(({ kind }) => kind);
  // The plain order of the cards is the idea only where there is no other.
  const idea = IDEAS.find(
    (kind) => kinds.includes(kind) && isWanted(kind) && (kind !== 'order' || kinds.length === 1),
  );
  return idea && { level, idea, hands, solution };
}

const all = TABLES.flatMap((tables, index) => {
  const level = index + 1;
  const found: Found[] = [];
  const count = (isSame: (puzzle: Found) => boolean): number => found.filter(isSame).length;
  for (let deal = 0; found.length < A_LEVEL; deal++) {
    const [seats, size] = tables[deal % tables.length];
    if (count(({ hands }) => hands.length === seats && hands[0].length === size) >= MOST_OF_A_TABLE[index])
      continue;
    const deck = shuffledDeck(`puzzles ${level}`, deal);
    const hands = Array.from({ length: seats }, (_, seat) =>
      sortHand(deck.slice(seat * size, (seat + 1) * size), 'high'),
    );
    const puzzle = examine(
      hands,
      level,
      (kind) => count(({ idea }) => idea === kind) < MOST_OF_AN_IDEA[index],
    );
    if (puzzle) found.push(puzzle);
  }
  console.error(
    `Level ${level}: ${IDEAS.map((kind) => `${kind} ${count(({ idea }) => idea === kind)}`).join(', ')}`,
  );
  return found.sort((one, other) => one.hands.flat().length - other.hands.flat().length);
});

const lines = all.map(({ hands, ...puzzle }, place) =>
  JSON.stringify({ id: String(place + 1), ...puzzle, hands: hands.map((hand) => hand.join(' ')) }),
);
writeFileSync(new URL('../src/modes/puzzle/puzzles.json', import.meta.url), `[\n${lines.join(',\n')}\n]\n`);
