import { countHalf, lowestBit } from './bits.js';
import { type Board, NOBODY } from './board.js';
import { Counter } from './counter.js';
import type { Random } from './random.js';
import { tipsCard } from './tips.js';

/** The ways in which a seat can be imagined to play. */
export const RANDOM_STYLE = 0;
export const TIPS_STYLE = 1;
export const COUNTER_STYLE = 2;

function randomCard(low: number, high: number, random: Random): number {
  const inLow = countHalf(low);
  let skip = random.below(inLow + countHalf(high));
  // All ones when the pick lies in the high half.
  const inHigh = (inLow - 1 - skip) >> 31;
  let bits = low ^ ((low ^ high) & inHigh);
  skip -= inLow & inHigh;
  // The first three cards are skipped without a branch, which would be mispredicted half the time.
  bits &= bits + (-skip >> 31);
  bits &= bits + ((1 - skip) >> 31);
  bits &= bits + ((2 - skip) >> 31);
  for (; skip > 3; skip--) bits &= bits - 1;
  return lowestBit(bits) + (32 & inHigh);
}

/** Plays rounds to their end, each seat in its own style. */
export class Playout {
  readonly styles = new Uint8Array(7);

  constructor(
    private readonly random: Random,
    private readonly counter: Counter = new Counter(),
  ) {}

  pick(board: Board): number {
    const low = board.legalLow();
    const high = board.legalHigh();
    const style = this.styles[board.turn];
    if (style === RANDOM_STYLE || countHalf(low) + countHalf(high) === 1)
      return randomCard(low, high, this.random);
    return style === TIPS_STYLE ? tipsCard(board) : this.counter.bestCard(board);
  }

  /** `advance` and `pick` in one loop, which the compiler keeps as one piece. */
  finish(board: Board): void {
    while (board.winner === NOBODY) {
      const low = board.legalLow();
      const high = board.legalHigh();
      if ((low | high) === 0) board.drawOrPass();
      else
        board.play(
          this.styles[board.turn] === RANDOM_STYLE ? randomCard(low, high, this.random) : this.pick(board),
        );
    }
  }
}
