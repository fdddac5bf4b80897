/*
 * Sets the card counter's weights by self-play: npm run tune [-- ROUNDS]
 *
 * At each of the learner's choices, every legal card is played out on the same deal, and the
 * weights move towards the cards that did better (a policy gradient, with Adam). Its opponents are
 * a mix of itself, tips players and random players, so that it is not fitted to any one of them.
 * Deals come from the playout generator, which the arena never uses.
 */

import { writeFileSync } from 'node:fs';
import { countHalf, NUMBERINGS } from '../src/bots/search/bits.js';
import { Board } from '../src/bots/search/board.js';
import { Counter } from '../src/bots/search/counter.js';
import { FEATURES, SITUATIONS } from '../src/bots/search/features.js';
import { COUNTER_STYLE, Playout, RANDOM_STYLE, TIPS_STYLE } from '../src/bots/search/playout.js';
import { Random } from '../src/bots/search/random.js';
import { marginOnBoard } from '../src/bots/search/stakes.js';
import { PACK } from '../src/engine/card.js';
import { makeRules } from '../src/engine/rules.js';
import { dealWholePack } from './deal.js';

const ROUNDS = Number(process.argv[2] ?? 5_400_000);
const ROUNDS_A_STEP = 3000;
const TABLE_SIZES = [2, 2, 3, 4, 4, 5, 6, 7, 7];
/** In points for each seat at the table: the larger it is, the rarer a Boom. */
const GOING_OUT_BONUS = 4;
/** In points. It keeps the weights small enough to describe a player who sometimes errs. */
const LOOSENESS = 0.25;
const LEARNER = 0;

const weights = new Float64Array(SITUATIONS.length * FEATURES.length);
const gradient = new Float64Array(weights.length);
const momentum = new Float64Array(weights.length);
const spread = new Float64Array(weights.length);
const random = new Random(1);
const learner = new Counter(weights);
const playout = new Playout(random, new Counter(weights));
const worth = new Float64Array(52);

function learnFrom(board: Board, trial: Board): void {
  learner.weighChances(board, 1);
  const { features, scores: chances } = learner;
  let expected = 0;
  for (let index = 0; index < features.count; index++) {
    worth[index] = 0;
    if (chances[index] < 1e-4) continue;
    trial.copyFrom(board);
    trial.play(features.cards[index]);
    playout.finish(trial);
    const reward =
      marginOnBoard(trial, LEARNER) + (trial.winner === LEARNER ? GOING_OUT_BONUS * board.seatCount : 0);
    worth[index] = reward - LOOSENESS * Math.log(chances[index]);
    expected += chances[index] * worth[index];
  }
  const row = features.situation * FEATURES.length;
  for (let index = 0; index < features.count; index++) {
    const push = chances[index] * (worth[index] - expected);
    for (let feature = 0; feature < FEATURES.length; feature++) {
      gradient[row + feature] += push * features.values[index * FEATURES.length + feature];
    }
  }
}

function playRound(board: Board, trial: Board): void {
  const luck = random.fraction();
  playout.styles.fill(luck < 0.55 ? COUNTER_STYLE : luck < 0.9 ? TIPS_STYLE : RANDOM_STYLE);
  playout.styles[LEARNER] = COUNTER_STYLE;
  random.shuffle(board.stock, 52);
  dealWholePack(board, random.below(board.seatCount));
  while (board.advance()) {
    const hasChoice = countHalf(board.legalLow()) + countHalf(board.legalHigh()) > 1;
    if (board.turn === LEARNER && hasChoice) learnFrom(board, trial);
    board.play(playout.pick(board));
  }
}

function stepWeights(step: number, rate: number): void {
  for (let index = 0; index < weights.length; index++) {
    momentum[index] = 0.9 * momentum[index] + 0.1 * gradient[index];
    spread[index] = 0.99 * spread[index] + 0.01 * gradient[index] ** 2;
    const scale = Math.sqrt(spread[index] / (1 - 0.99 ** step)) + 1e-6;
    weights[index] += (rate * momentum[index]) / (1 - 0.9 ** step) / scale;
  }
  gradient.fill(0);
}

const tables = TABLE_SIZES.map((seatCount) => {
  const board = new Board(seatCount, makeRules(seatCount));
  board.stock.set(PACK.map(NUMBERINGS.high.numberOf));
  return { board, trial: board.clone() };
});
const steps = Math.ceil(ROUNDS / ROUNDS_A_STEP);
for (let step = 1; step <= steps; step++) {
  for (let round = 0; round < ROUNDS_A_STEP; round++) {
    const { board, trial } = tables[round % tables.length];
    playRound(board, trial);
  }
  stepWeights(step, 0.15 * (1 - step / steps));
  if (step % 200 === 0) console.error(`step ${step} of ${steps}`);
}

const rows = SITUATIONS.map((situation, index) => {
  const row = weights.slice(index * FEATURES.length, (index + 1) * FEATURES.length);
  return `  "${situation}": [${Array.from(row, (weight) => Number(weight.toFixed(2))).join(', ')}]`;
});
writeFileSync(new URL('../src/bots/search/weights.json', import.meta.url), `{\n${rows.join(',\n')}\n}\n`);
