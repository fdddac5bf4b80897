import { listCards } from './bits.js';
import { type Board, NO_CARD } from './board.js';

/** What a finished round is worth to the seat that is searching. */
export type Payoff = (board: Board) => number;

interface Bounds {
  lower: number;
  upper: number;
}

const squeeze = (half: number): number => (half & 0x1fff) | ((half >> 16) << 13);

/**
 * Solves two-seat positions with an empty stock, where each player can work out the other's hand:
 * alpha-beta, with a table of the positions between tricks.
 */
export class Endgame {
  private readonly known = new Map<number, Bounds>();
  private readonly boards: Board[] = [];
  private readonly moves: Uint8Array[] = [];

  constructor(
    private readonly seat: number,
    private readonly payoff: Payoff,
    private nodesLeft: number,
  ) {}

  /** The payoff of playing a card when both play perfectly after it, or undefined if the node budget runs out. */
  valueOf(board: Board, card: number): number | undefined {
    const value = this.after(board, card, 0, -Infinity, Infinity);
    return this.nodesLeft < 0 ? undefined : value;
  }

  /** The best card of the seat on turn, in a line that has been solved already and so needs no budget. */
  pick(board: Board): number {
    const cards = new Uint8Array(52);
    const legal = [...cards.subarray(0, listCards(board.legalLow(), board.legalHigh(), cards))];
    this.nodesLeft = Infinity;
    const merits = legal.map(
      (card) => (board.turn === this.seat ? 1 : -1) * (this.valueOf(board, card) ?? 0),
    );
    return legal[merits.indexOf(Math.max(...merits))];
  }

  private after(before: Board, card: number, depth: number, alpha: number, beta: number): number {
    if (this.nodesLeft-- <= 0) return 0;
    if (depth === this.boards.length) {
      this.boards.push(before.clone());
      this.moves.push(new Uint8Array(52));
    }
    const board = this.boards[depth];
    board.copyFrom(before);
    board.play(card);
    if (!board.advance()) return this.payoff(board);
    if (board.led !== NO_CARD) return this.search(board, depth, alpha, beta);

    // Cards never change hands here, so the cards played and the leader name the position.
    const key = (squeeze(board.playedLow) * 2 ** 26 + squeeze(board.playedHigh)) * 2 + board.turn;
    const bounds = this.known.get(key) ?? { lower: -Infinity, upper: Infinity };
    if (bounds.lower >= beta || bounds.lower === bounds.upper) return bounds.lower;
    if (bounds.upper <= alpha) return bounds.upper;
    const value = this.search(board, depth, alpha, beta);
    if (value > alpha) bounds.lower = Math.max(bounds.lower, value);
    if (value < beta) bounds.upper = Math.min(bounds.upper, value);
    this.known.set(key, bounds);
    return value;
  }

  private search(board: Board, depth: number, alpha: number, beta: number): number {
    const moves = this.moves[depth];
    const isOurs = board.turn === this.seat;
    let best = isOurs ? -Infinity : Infinity;
    for (let index = listCards(board.legalLow(), board.legalHigh(), moves) - 1; index >= 0; index--) {
      const value = isOurs
        ? this.after(board, moves[index], depth + 1, Math.max(alpha, best), beta)
        : this.after(board, moves[index], depth + 1, alpha, Math.min(beta, best));
      best = isOurs ? Math.max(best, value) : Math.min(best, value);
      if (isOurs ? best >= beta : best <= alpha) break;
    }
    return best;
  }
}
