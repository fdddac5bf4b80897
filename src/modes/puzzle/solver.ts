import type { Card } from '../../engine/card.js';
import { remembered } from '../../engine/lists.js';
import { type Action, forcedAction, reduce, type Step } from '../../engine/reducer.js';
import { makeRules } from '../../engine/rules.js';
import { type MatchState, newMatch } from '../../engine/state.js';
import { legalCards } from '../../engine/trick.js';

export const SOLVER = 0;

/** No stock, and the first seat to lead. */
export function puzzlePosition(hands: readonly (readonly Card[])[]): MatchState {
  const start = newMatch(hands.length, makeRules(hands.length, { rounds: 1, deal: hands[SOLVER].length }));
  return { ...start, round: { ...start.round, hands, turn: SOLVER } };
}

export const optionsIn = ({ round }: MatchState): Card[] =>
  legalCards(round.hands[round.turn ?? SOLVER], round.trick);

const take = (state: MatchState, action: Action): MatchState => (reduce(state, action) as Step).state;

/** The position after a legal card and the passes that follow it. */
export function afterCard(state: MatchState, card: Card): MatchState {
  return afterPasses(take(state, { type: 'play', seat: state.round.turn ?? SOLVER, card }));
}

function afterPasses(state: MatchState): MatchState {
  const pass = forcedAction(state.round);
  return pass ? afterPasses(take(state, pass)) : state;
}

/** Exact play with all hands face up, on the reducer: the first seat must go out first, and the others are all against it. */
export class Solver {
  /** How many positions it has looked at. */
  work = 0;
  private readonly won = new Map<string, boolean>();
  private readonly needed = new Map<string, number>();

  wins(position: MatchState): boolean {
    const state = afterPasses(position);
    const { turn, hands } = state.round;
    if (turn === null) return hands[SOLVER].length === 0;
    const isWin = (card: Card): boolean => this.wins(afterCard(state, card));
    return this.remembered(this.won, state, () =>
      turn === SOLVER ? optionsIn(state).some(isWin) : optionsIn(state).every(isWin),
    );
  }

  winningCards(state: MatchState): Card[] {
    return optionsIn(state).filter((card) => this.wins(afterCard(state, card)));
  }

  /** Whether the first seat has a choice here, and just one card wins. */
  isOnlyMove(state: MatchState): boolean {
    return (
      state.round.turn === SOLVER && optionsIn(state).length > 1 && this.winningCards(state).length === 1
    );
  }

  /** In a won position: how many only-moves the easiest win needs, against the most testing defence. */
  onlyMoves(state: MatchState): number {
    if (state.round.turn === null) return 0;
    return this.remembered(
      this.needed,
      state,
      () => Number(this.isOnlyMove(state)) + this.onlyMoves(afterCard(state, this.bestCard(state))),
    );
  }

  /** For whoever is on turn: a card that wins for their side, or else the most testing one. */
  bestCard(state: MatchState): Card {
    const isSolver = state.round.turn === SOLVER;
    const winning = this.winningCards(state);
    const options = optionsIn(state);
    if (isSolver ? winning.length === 0 : winning.length < options.length)
      return options.find((card) => !winning.includes(card)) as Card;
    const merits = winning.map((card) => (isSolver ? -1 : 1) * this.onlyMoves(afterCard(state, card)));
    return winning[merits.indexOf(Math.max(...merits))];
  }

  /** Between tricks, the hands and the leader are the whole position. */
  private remembered<Value>(known: Map<string, Value>, { round }: MatchState, find: () => Value): Value {
    this.work++;
    if (round.trick.length > 0) return find();
    return remembered(known, `${round.turn} ${round.hands.join(' ')}`, find);
  }
}
