import { sum } from '../../engine/lists.js';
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

/** What going out is worth where only Booms count: a point is then two chances in a hundred. */
const BOOM_WORTH = 50;

export const roundPayoff = ({ seat, rules }: View): Payoff =>
  rules.booms ? (board) => (board.winner === seat ? BOOM_WORTH : 0) : (board) => marginOnBoard(board, seat);

/** Where only Booms count, a seat wants to go out, and failing that for nobody who is close to the match to. */
function boomsPayoff({ seat, scores, rules, round = 0, booms = scores.map(() => 0) }: View): Payoff {
  const chanceAfter = (winner: number): number => {
    const after = booms.with(winner, booms[winner] + 1);
    const toGo = Math.min((rules.booms ?? 0) - Math.max(...after), (rules.rounds ?? Infinity) - 1 - round);
    if (toGo <= 0) return Number(finalStanding({ rules, scores, booms: after }).winners.includes(seat));
    return 1 / sum(after.map((count) => Math.exp((count - after[seat]) / Math.sqrt(toGo))));
  };
  const worths = booms.map((_, winner) => BOOM_WORTH * (chanceAfter(winner) + Number(winner === seat)));
  return (board) => worths[board.winner];
}

/**
 * What the end of a round is worth to a seat that wants the match. Far from its end that is its
 * margin, and a bonus for going out. In the last rounds, the chance of winning the match takes over.
 */
export function matchPayoff(view: View): Payoff {
  const { seat, scores, rules, round } = view;
  if (rules.booms) return boomsPayoff(view);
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
      const { winners, losers } = finalStanding({ rules, scores: after });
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
