import { forcedAction } from '../../src/engine/reducer.js';
import { legalCards } from '../../src/engine/trick.js';
import { perform } from '../../src/match/loop.js';
import { after } from './positions.js';

/** Plain minimax on the reducer. It shares nothing with the solver. */
export function goesOutFirst(state) {
  const { turn, hands, trick } = state.round;
  if (turn === null) return state.results[0].winner === 0;
  const pass = forcedAction(state.round);
  if (pass) return goesOutFirst(perform(state, pass).state);
  return legalCards(hands[turn], trick)[turn === 0 ? 'some' : 'every']((card) =>
    goesOutFirst(after(state, card)),
  );
}
