import { type Action, forcedAction, reduce, type Step } from '../engine/reducer.js';
import { isFinished } from '../engine/scoring.js';
import type { Deal, MatchState } from '../engine/state.js';
import { type ExplainingBot, type View, viewOf } from '../engine/view.js';

/** A person or a bot. Either is handed its own view and nothing else. */
export interface Seat extends ExplainingBot {
  /** Draws are forced, but a person likes to turn each card over: the loop waits for this first. */
  beforeDraw?(view: View, signal?: AbortSignal): Promise<unknown>;
}

export interface PlayOptions {
  readonly seats: readonly Seat[];
  /** The loop waits for a promise from this, which is how a screen sets the pace. */
  readonly onStep?: (step: Step) => unknown;
  /** Stops the loop, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Applies an action that has to be legal. */
export function perform(state: MatchState, action: Action): Step {
  const outcome = reduce(state, action);
  if (outcome.ok) return outcome;
  const deed = action.type === 'play' ? `play ${String(action.card)}` : action.type;
  throw new Error(`Seat ${state.round.turn} may not ${deed} (${outcome.error}).`);
}

/** Plays a dealt round to its Boom. Only promises are awaited, because each await costs as much as a move. */
export async function playRound(
  start: MatchState,
  { seats, onStep, signal }: PlayOptions,
): Promise<MatchState> {
  let state = start;
  while (state.round.turn !== null) {
    const seat = state.round.turn;
    const player = seats[seat];
    let action = forcedAction(state.round);
    if (!action) {
      const answer = player.choose(viewOf(state, seat), signal);
      const given = typeof answer === 'string' ? answer : await answer;
      // A bot in JavaScript can return anything at all, and the reducer is left to refuse it.
      action = { type: 'play', seat, card: typeof given === 'string' ? given : (given?.card ?? given) };
    } else if (action.type === 'draw' && player.beforeDraw) {
      await player.beforeDraw(viewOf(state, seat), signal);
    }
    signal?.throwIfAborted();
    const step = perform(state, action);
    state = step.state;
    const shown = onStep?.(step);
    if (shown) await shown;
  }
  return state;
}

/** Plays a match from any point to its end. */
export async function playOn(
  start: MatchState,
  nextDeal: (state: MatchState) => Deal,
  table: PlayOptions,
): Promise<MatchState> {
  let state = await playRound(start, table);
  while (!isFinished(state)) {
    table.signal?.throwIfAborted();
    const { dealer, deck } = nextDeal(state);
    const step = perform(state, { type: 'deal', dealer, deck });
    await table.onStep?.(step);
    state = await playRound(step.state, table);
  }
  return state;
}
