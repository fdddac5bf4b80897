import { type Board, NO_CARD, NOBODY } from './board.js';

/** What the coach counts in the rest of a round, to say how two cards differ. */
export const MEASURES = ['takesTrick', 'draws', 'rivalDraws', 'goesOut', 'pointsLeft'] as const;

export type Measure = (typeof MEASURES)[number];
export type Counts = Record<Measure, number>;

export const noCounts = (): Counts => ({ takesTrick: 0, draws: 0, rivalDraws: 0, goesOut: 0, pointsLeft: 0 });

/** The other seat with the fewest cards, and among equals the first to the left. */
export function rivalOf(seat: number, handSizes: readonly number[]): number {
  const others = handSizes.map((_, step) => (seat + step) % handSizes.length).slice(1);
  return others.reduce((rival, other) => (handSizes[other] < handSizes[rival] ? other : rival));
}

/** Plays a round out from just after a seat's card, and adds what happened to `counts`. */
export function countOut(
  board: Board,
  seat: number,
  rival: number,
  picker: { pick(board: Board): number },
  counts: Counts,
): void {
  let isFirstTrick = true;
  while (board.winner === NOBODY) {
    const { turn, stockSize } = board;
    if (isFirstTrick && board.led === NO_CARD) {
      isFirstTrick = false;
      if (turn === seat) counts.takesTrick++;
    }
    if ((board.legalLow() | board.legalHigh()) !== 0) board.play(picker.pick(board));
    else {
      board.drawOrPass();
      if (turn === seat) counts.draws += stockSize - board.stockSize;
      else if (turn === rival) counts.rivalDraws += stockSize - board.stockSize;
    }
  }
  if (board.winner === seat) counts.goesOut++;
  counts.pointsLeft += board.pointsIn(seat);
}
