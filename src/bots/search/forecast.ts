import type { Hands } from '../../engine/card.js';
import type { View } from '../../engine/view.js';
import type { Thinking } from '../../runtime/thinking.js';
import { listCards } from './bits.js';
import type { Board } from './board.js';
import { gatherEvidence } from './evidence.js';
import { COUNTER_STYLE, Playout, RANDOM_STYLE, TIPS_STYLE } from './playout.js';
import { type Random, randomFor } from './random.js';
import { Sampler } from './sampler.js';

const DEALS = 600;
const DEALS_A_SLICE = 50;
const STYLES = new Map<string, number>([
  ['random', RANDOM_STYLE],
  ['easy', TIPS_STYLE],
  ['medium', COUNTER_STYLE],
  ['hard', COUNTER_STYLE],
]);
/** How a person or a module plays is not known, so each deal tries the next of these. */
const GUESSES = [COUNTER_STYLE, TIPS_STYLE, RANDOM_STYLE];

/** What is known to someone who watches. There is no stock in it, so its order can make no difference. */
export interface Sight {
  /** An onlooker's. */
  readonly view: View;
  readonly hands?: Hands;
  readonly levels: readonly string[];
}

/** Returns a function that writes one more possible deal onto a board. */
function dealerFor({ view, hands }: Sight, random: Random): { board: Board; deal: (board: Board) => void } {
  const evidence = gatherEvidence(view);
  const { board } = evidence;
  if (!hands) {
    const sampler = new Sampler(evidence, random, false);
    return { board, deal: (onto) => sampler.deal(onto, evidence.slots.length) };
  }
  let { unseenLow, unseenHigh } = evidence;
  for (const [seat, hand] of hands.entries()) {
    for (const card of hand) board.give(seat, board.numbering.numberOf(card));
    unseenLow &= ~board.low(seat);
    unseenHigh &= ~board.high(seat);
  }
  listCards(unseenLow, unseenHigh, board.stock);
  const deal = (onto: Board): void => {
    random.shuffle(board.stock, board.stockSize);
    onto.copyFrom(board);
  };
  return { board, deal };
}

/** Each seat's chance of going out first. One sight always gives the same chances. */
export function* forecast(sight: Sight): Thinking<number[]> {
  const { view, levels } = sight;
  if (view.handSizes.includes(0)) return view.handSizes.map((size) => Number(size === 0));
  const random = randomFor(0, view);
  const { board, deal } = dealerFor(sight, random);
  const playout = new Playout(random);
  const trial = board.clone();
  const booms = view.handSizes.map(() => 0);
  for (let dealt = 0; dealt < DEALS; dealt++) {
    if (dealt % DEALS_A_SLICE === 0) yield;
    for (const seat of booms.keys())
      playout.styles[seat] = STYLES.get(levels[seat]) ?? GUESSES[(dealt + seat) % GUESSES.length];
    deal(trial);
    playout.finish(trial);
    booms[trial.winner]++;
  }
  // A sample never proves a Boom certain, or impossible.
  return booms.map((count) => (count + 0.5) / (DEALS + 0.5 * booms.length));
}
