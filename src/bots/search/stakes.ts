import { finalStanding } from '../../engine/scoring.js';
import type { View } from '../../engine/view.js';
import type { Board } from './board.js';
import type { Payoff } from './endgame.js';

/** The engine's `marginOf`, for a board whose round is over. */
export function marginOnBoard(board: Board, seat: number): number {
  const others = board.seatCount - 1;
  let total = 0;
  for (let each = 0; each <= others; each++) total += board.pointsIn(each);
  if (board.rules.scoring === 'collect') return board.winner === seat ? total : -total / others;
  const own = board.pointsIn(seat);
  return (total - own) / others - own;
}

/** In points, by table size. It trades a little margin for more Booms, where the arena shows that to be cheap. */
const GOING_OUT_BONUS = [0, 0, 24, 32, 36, 30, 24, 18];
/** What winning the match is worth, in points. */
const MATCH_WORTH = 150;
// Typical for one seat in one round, from self-play.
const POINTS_A_ROUND = 18;
const SPREAD_A_ROUND = 14;

export const roundPayoff =
  ({ seat }: View): Payoff =>
  (board) =>
    marginOnBoard(board, seat);

/**
 * What the end of a round is worth to a seat that wants the match. Far from its end that is its
 * margin, and a bonus for going out. In the last rounds, the chance of winning the match takes over.
 */
export function matchPayoff({ seat, scores, rules, round }: View): Payoff {
  const seatCount = scores.length;
  const isPenalty = rules.scoring === 'penalty';
  const pace = isPenalty ? POINTS_A_ROUND : 1.5 * POINTS_A_ROUND;
  const swing = isPenalty ? SPREAD_A_ROUND : SPREAD_A_ROUND * Math.sqrt(seatCount);
  // A view that another program built may have no round.
  const roundsAfter =
    rules.rounds === 1 ? 0 : rules.rounds && round !== undefined ? rules.rounds - 1 - round : Infinity;
  const roundsLeft = Math.min(roundsAfter, (rules.target - Math.max(...scores)) / pace);
  const urgency = Math.min(1, Math.max(0, 1.5 - roundsLeft / 6));
  const after = [...scores];

  const chanceOfMatch = (): number => {
    const toGo = rules.target - Math.max(...after);
    if (toGo <= 0 || roundsAfter <= 0) {
      const { winners, losers } = finalStanding(after, rules);
      return winners.includes(seat) ? 1 : losers.includes(seat) ? -0.1 : 0;
    }
    const doubt = (isPenalty ? 1 : -1) * swing * Math.sqrt(Math.min(roundsAfter, toGo / pace) + 0.5);
    let rivals = 0;
    for (const score of after) rivals += Math.exp((after[seat] - score) / doubt);
    return 1 / rivals;
  };

  return (board) => {
    const margin = marginOnBoard(board, seat) + (board.winner === seat ? GOING_OUT_BONUS[seatCount] : 0);
    if (urgency === 0) return margin;
    for (let each = 0; each < seatCount; each++) after[each] = scores[each];
    for (let each = 0; each < seatCount; each++)
      after[isPenalty ? each : board.winner] += board.pointsIn(each);
    return (1 - 0.95 * urgency) * margin + urgency * MATCH_WORTH * chanceOfMatch();
  };
}
