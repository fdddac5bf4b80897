import type { MatchState } from '../../engine/state.js';
import type { Family } from '../../family/family.js';
import { againstBots } from '../../match/lineup.js';
import { newRecord } from '../../match/record.js';
import type { Destination } from '../../table/destination.js';
import type { Ending, Game, Script } from '../../table/mode.js';
import { matchOf } from '../../table/start.js';
import { toTable } from '../../table/table.js';
import { ideaThenCard, SCRIPTED_TERMS, scriptedIntro } from '../standard.js';
import { levelEarned, nextPuzzle, PUZZLES, type Puzzle } from './collection.js';
import { ideasIn, NUDGES, refutationIn } from './ideas.js';
import { puzzlePosition, SOLVER, Solver } from './solver.js';

/**
 * The others play perfectly. After a card that cannot win, the table plays on by itself to show why,
 * and then comes back to that choice, which is `position`.
 */
export function puzzleMode(
  family: Family,
  puzzle: Puzzle,
  name: string,
  notice?: string,
  position?: MatchState,
): Game {
  const start = puzzlePosition(puzzle.hands);
  const solver = new Solver();
  const seats = family.people.seated(againstBots(name, puzzle.hands.length - 1, 'hard'));
  const match = matchOf(family, newRecord(seats, start.rules), { position: position ?? start, notice });
  const { names } = match;
  const [title, subject] = [`Puzzle ${puzzle.id} of ${PUZZLES.length}`, `Level ${puzzle.level}`];
  let following = (): Game => puzzleMode(family, puzzle, name);
  let isSpoilt = position !== undefined;

  /** It is stored at once, so that quitting and starting again is no clean solve either. */
  const spoil = (): void => {
    if (isSpoilt) return;
    isSpoilt = true;
    match.fileNotice = family.progress.change(name, (person) => {
      person.helpedPuzzles = [...new Set([...(person.helpedPuzzles ?? []), puzzle.id])];
    }).notice;
  };

  const solved = (end: MatchState): Ending => {
    const ideas = ideasIn(start, end, solver, names);
    const idea = ideas.find(({ kind }) => kind === puzzle.idea) ?? ideas[0];
    const before = family.progress.of(name).person;
    const isClean = !isSpoilt && ![...before.puzzles, ...(before.helpedPuzzles ?? [])].includes(puzzle.id);
    const progress = family.progress.change(name, (own, all) => {
      if (all.some(({ puzzles }) => puzzles.includes(puzzle.id))) return;
      own.puzzles.push(puzzle.id);
      if (isClean) own.cleanPuzzles = [...(own.cleanPuzzles ?? []), puzzle.id];
    });
    const after = progress.person;
    following = () => puzzleMode(family, nextPuzzle(after, puzzle), name);
    match.fileNotice = progress.notice;
    const promotion = levelEarned(after) > levelEarned(before) ? ` On to level ${levelEarned(after)}!` : '';
    return {
      text: `Solved!${isClean ? ' A clean one.' : ''} ${idea.text}${promotion}`,
      label: 'next puzzle',
    };
  };

  const beaten = (end: MatchState): Ending => {
    const { before, card, reply } = refutationIn(start, end, solver);
    const winner = names[end.results[0].winner];
    following = () => puzzleMode(family, puzzle, name, undefined, before);
    const cause = reply
      ? `${names[reply.seat]} followed {${card}} with {${reply.card}}`
      : `Nobody had to follow {${card}}`;
    return { text: `${cause}, and ${winner} went out first. Back to that choice.`, label: 'try again' };
  };

  const nextHint = ideaThenCard(NUDGES[puzzle.idea], (state) => solver.bestCard(state));
  const script: Script = {
    reply: (state) =>
      state.round.turn === SOLVER && solver.wins(state) ? undefined : solver.bestCard(state),
    say({ round }) {
      if (round.history.length === position?.round.history.length)
        return 'Here it is again. Find a card that wins.';
      return round.history.length === 0
        ? 'Go out first. There is no stock, and the others are all against you. Only one lead wins: which?'
        : undefined;
    },
    narration: (state) =>
      solver.wins(state)
        ? undefined
        : `After {${refutationIn(start, state, solver).card}} the others can beat you. Watch how.`,
    hint(state) {
      spoil();
      return nextHint(state);
    },
    ending(state) {
      if (!solver.wins(state)) spoil();
      if (state.round.turn !== null) return undefined;
      return state.results[0].winner === SOLVER ? solved(state) : beaten(state);
    },
  };
  return {
    match,
    terms: {
      title,
      subject,
      intro: [...scriptedIntro(`${title}: ${subject}`), ...(notice ? [notice] : [])],
      allows: { ...SCRIPTED_TERMS.allows, tracker: false },
      shows: {
        ...SCRIPTED_TERMS.shows,
        scores: false,
        story: position !== undefined,
        hands: true,
        puzzle: true,
      },
    },
    script,
    list: { to: 'puzzles', name, current: puzzle.id },
    skip: { to: 'next puzzle', name, after: puzzle.id },
    next: () => toTable(following()),
  };
}

/** That puzzle, or else the next for this person. */
export function puzzleTable(family: Family, name: string, puzzle?: Puzzle): Destination {
  const { person, notice } = family.progress.of(name);
  return toTable(puzzleMode(family, puzzle ?? nextPuzzle(person), name, notice));
}
