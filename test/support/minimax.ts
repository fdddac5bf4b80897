import { forcedAction } from '../../src/engine/reducer.js';
import { marginOf } from '../../src/engine/scoring.js';
import { perform } from '../../src/match/loop.js';
import { after, choicePoints, turnView } from './positions.js';

/** A two-seat position's margin for a seat under perfect play, by brute force on the reducer. */
function exactMargin(state, seat) {
  if (state.round.turn === null) return marginOf(state.results.at(-1), seat, state.rules);
  const forced = forcedAction(state.round);
  if (forced) return exactMargin(perform(state, forced).state, seat);
  const values = turnView(state).legal.map((card) => exactMargin(after(state, card), seat));
  return state.round.turn === seat ? Math.max(...values) : Math.min(...values);
}

/** Small two-seat positions with no stock, in which the choice matters, each with the exact value of its cards. */
export function solvedEndgames(count) {
  const found = [];
  for (let seed = 0; found.length < count; seed++) {
    const house = { deal: 26, aces: seed % 2 ? 'low' : 'high', scoring: seed % 3 ? 'penalty' : 'collect' };
    const state = choicePoints(2, seed, house).find((each) => each.round.hands.flat().length <= 10);
    if (!state) continue;
    const view = turnView(state);
    const values = new Map(view.legal.map((card) => [card, exactMargin(after(state, card), view.seat)]));
    if (new Set(values.values()).size > 1) found.push({ view, values, best: Math.max(...values.values()) });
  }
  return found;
}
