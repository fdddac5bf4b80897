import type { Board } from '../src/bots/search/board.js';

/** Starts a round on the bitboard from all 52 cards in its `stock`. */
export function dealWholePack(board: Board, leader: number): void {
  board.begin(leader);
  const { stock, stockSize, seatCount } = board;
  if (stockSize > 52 - board.rules.deal * seatCount) {
    for (let turn = 0, place = 51; place >= stockSize; turn++) {
      const seat = (leader + turn) % seatCount;
      if (turn < board.size(seat) * seatCount) board.give(seat, stock[place--]);
    }
    return;
  }
  // Without a head start, a seat's cards lie evenly spaced.
  for (let first = 51, seat = leader; first > 51 - seatCount; first--, seat = board.leftOf(seat)) {
    let low = 0;
    let high = 0;
    for (let place = first; place >= stockSize; place -= seatCount) {
      const card = stock[place];
      low |= (1 << card) & ((card >> 5) - 1);
      high |= (1 << card) & -(card >> 5);
    }
    board.setHand(seat, low, high);
  }
}
