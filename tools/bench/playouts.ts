/* Prints how many whole random four-seat rounds the bitboard plays in a second, shuffle and deal included. */

import { Board } from '../../src/bots/search/board.js';
import { Playout } from '../../src/bots/search/playout.js';
import { Random } from '../../src/bots/search/random.js';
import { PACK } from '../../src/engine/card.js';
import { makeRules } from '../../src/engine/rules.js';
import { dealWholePack } from '../deal.js';

const BATCHES = 2000;
const ROUNDS_A_BATCH = 1000;

function playBatch(board: Board, playout: Playout, random: Random): void {
  for (let round = 0; round < ROUNDS_A_BATCH; round++) {
    random.shuffle(board.stock, 52);
    dealWholePack(board, 0);
    playout.finish(board);
  }
}

const random = new Random(1);
const playout = new Playout(random);
const board = new Board(4, makeRules(4));
board.stock.set(PACK.map(board.numbering.numberOf));
const start = performance.now();
for (let batch = 0; batch < BATCHES; batch++) playBatch(board, playout, random);
console.log((1000 * BATCHES * ROUNDS_A_BATCH) / (performance.now() - start));
