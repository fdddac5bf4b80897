import type { Board } from './board.js';

/** The engine's `marginOf`, for a board whose round is over. */
export function marginOnBoard(board: Board, seat: number): number {
  const others = board.seatCount - 1;
  let total = 0;
  for (let each = 0; each <= others; each++) total += board.pointsIn(each);
  if (board.rules.scoring === 'collect') return board.winner === seat ? total : -total / others;
  const own = board.pointsIn(seat);
  return (total - own) / others - own;
}
