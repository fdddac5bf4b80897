import type { MatchState } from '../../engine/state.js';
import { parseLineup } from '../../match/lineup.js';
import { newRecord } from '../../match/record.js';
import { Match } from '../../match/table/match.js';
import type { Destination, Ending, Mode, Script } from '../../match/table/mode.js';
import { toTable } from '../../match/table/table.js';
import { changePerson, loadProgress, personIn } from '../../storage/progress.js';
import { SCRIPTED_TERMS, scriptedIntro } from '../standard.js';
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
export function puzzleMode(puzzle: Puzzle, name: string, notice?: string): Mode {
  const position = puzzlePosition(puzzle.hands);
  const solver = new Solver();
  const seats = parseLineup(puzzle.hands.map((_, seat) => (seat === SOLVER ? name : 'bot:hard')));
  const match = new Match(newRecord(seats, position.rules), { position, notice });
  const { names } = match;
  const [title, subject] = [`Puzzle ${puzzle.id}`, `Level ${puzzle.level}`];
  let following = puzzle;
  const wrongCard = (state: MatchState): string =>
    `{${ownTurns(position, state).find(({ before, card }) => !solver.wins(afterCard(before, card)))?.card}}`;

  const solved = (end: MatchState): Ending => {
    const ideas = ideasIn(position, end, solver);
    const idea = ideas.find(({ kind }) => kind === puzzle.idea) ?? ideas[0];
    const progress = changePerson(
      name,
      ({ puzzles }) => puzzles.includes(puzzle.id) || puzzles.push(puzzle.id),
    );
    following = nextPuzzle(personIn(progress, name).puzzles, puzzle);
    match.fileNotice = progress.notice;
    return { text: `Solved! ${ideaSentence(idea, names)}`, label: 'next puzzle' };
  };

  const script: Script = {
    reply: (state) =>
      state.round.turn === SOLVER && solver.wins(state) ? undefined : solver.bestCard(state),
    say: ({ round }) =>
      round.history.length === 0
        ? 'Go out first. There is no stock, and the others are all against you. Only one lead wins: which?'
        : undefined,
    narration: (state) =>
      solver.wins(state) ? undefined : `After ${wrongCard(state)} the others can beat you. Watch how.`,
    hint: (state) => solver.bestCard(state),
    ending(state) {
      if (state.round.turn !== null) return undefined;
      const { winner } = state.results[0];
      if (winner === SOLVER) return solved(state);
      return {
        text: `${names[winner]} went out first. It went wrong with ${wrongCard(state)}.`,
        label: 'try again',
      };
    },
  };
  return {
    match,
    terms: {
      title,
      subject,
      intro: [...scriptedIntro(`${title}: ${subject}`), ...(notice ? [notice] : [])],
      allows: { ...SCRIPTED_TERMS.allows, tracker: false },
      shows: { ...SCRIPTED_TERMS.shows, scores: false, hands: true },
    },
    script,
    list: { to: 'puzzles', name },
    next: () => toTable(puzzleMode(following, name)),
  };
}

/** That puzzle, or else the first that this person has not solved. */
export function puzzleTable(name: string, puzzle?: Puzzle): Destination {
  const progress = loadProgress();
  return toTable(puzzleMode(puzzle ?? nextPuzzle(personIn(progress, name).puzzles), name, progress.notice));
}
