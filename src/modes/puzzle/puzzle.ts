import type { MatchState } from '../../engine/state.js';
import { namesOf, parseLineup } from '../../match/lineup.js';
import type { Ending, Scenario } from '../../match/table/mode.js';
import { changePerson, loadProgress, personIn } from '../../storage/progress.js';
import { nextPuzzle, type Puzzle } from './collection.js';
import { type Idea, ideasIn, ownTurns } from './ideas.js';
import { afterCard, puzzlePosition, SOLVER, Solver } from './solver.js';

function ideaSentence(idea: Idea, names: readonly string[]): string {
  switch (idea.kind) {
    case 'duck':
      return `You lost a trick on purpose: playing {${idea.spurned}} would have taken it, but only {${idea.card}} wins in the end.`;
    case 'rank':
      return `A rank is as good as a suit: you kept {${idea.card}}, and it matched {${idea.led}}.`;
    case 'pass':
      return `Lead what someone lacks: ${names[idea.seat]} could not follow {${idea.card}}, passed, and fell a card behind.`;
    case 'order':
      return `The order is everything: {${idea.card}} had to go first, and {${idea.last}} could wait for last.`;
  }
}

/** The others play perfectly. After a card that cannot win, the table plays on by itself to show why. */
export function puzzleScenario(puzzle: Puzzle, name: string): Scenario {
  const position = puzzlePosition(puzzle.hands);
  const solver = new Solver();
  const seats = parseLineup(puzzle.hands.map((_, seat) => (seat === SOLVER ? name : 'bot:hard')));
  const names = namesOf(seats);
  const wrongCard = (state: MatchState): string =>
    `{${ownTurns(position, state).find(({ before, card }) => !solver.wins(afterCard(before, card)))?.card}}`;

  const solved = (end: MatchState): Ending => {
    const ideas = ideasIn(position, end, solver);
    const idea = ideas.find(({ kind }) => kind === puzzle.idea) ?? ideas[0];
    const progress = changePerson(
      name,
      ({ puzzles }) => puzzles.includes(puzzle.id) || puzzles.push(puzzle.id),
    );
    const next = puzzleScenario(nextPuzzle(personIn(progress, name).puzzles, puzzle), name);
    return {
      text: `Solved! ${ideaSentence(idea, names)}`,
      label: 'next puzzle',
      next,
      notice: progress.notice,
    };
  };

  const scenario: Scenario = {
    title: `Puzzle ${puzzle.id}`,
    subject: `Level ${puzzle.level}`,
    kind: 'puzzle',
    seats,
    position,
    reply: (state) =>
      state.round.turn === SOLVER && solver.wins(state) ? undefined : solver.bestCard(state),
    say: ({ round }) =>
      round.history.length === 0
        ? 'Go out first. There is no stock, and the others are all against you. Only one lead wins: which?'
        : undefined,
    narration: (state) =>
      solver.wins(state) ? undefined : `After ${wrongCard(state)} the others can beat you. Watch how.`,
    hint(state) {
      const card = solver.bestCard(state);
      return { card, text: `Try {${card}}.` };
    },
    ending(state) {
      if (state.round.turn !== null) return undefined;
      const { winner } = state.results[0];
      if (winner === SOLVER) return solved(state);
      return {
        text: `${names[winner]} went out first. It went wrong with ${wrongCard(state)}.`,
        label: 'try again',
        next: scenario,
      };
    },
  };
  return scenario;
}

export const nextPuzzleScenario = (name: string): Scenario =>
  puzzleScenario(nextPuzzle(personIn(loadProgress(), name).puzzles), name);
