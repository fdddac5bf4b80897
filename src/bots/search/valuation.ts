import type { Card } from '../../engine/card.js';
import { sum } from '../../engine/lists.js';
import type { View } from '../../engine/view.js';
import type { Thinking } from '../../runtime/thinking.js';
import type { Board } from './board.js';
import { type Counts, countOut, MEASURES, noCounts, rivalOf } from './counts.js';
import { Endgame, type Payoff } from './endgame.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { COUNTER_STYLE, Playout } from './playout.js';
import type { Random } from './random.js';
import { Sampler } from './sampler.js';

const DEALS_A_BATCH = 24;
/** With fewer, nothing could be said about the error. */
const FEWEST_BATCHES = 4;
const SOLVER_NODES = 100_000;
// A budget is in ordinary playouts. Reading choices and playing out very large hands are charged to it too.
const READS_A_PLAYOUT = 16;
const ORDINARY_HAND = 9;

export interface Option {
  readonly card: Card;
  /** The mean payoff. */
  readonly value: number;
  /** The mean of each measure, if the search counts them. */
  readonly counts: Counts;
  /** The mean payoff in each batch of deals. All options meet the same deals. Empty when the value is exact. */
  readonly batches: readonly number[];
}

export interface Search {
  readonly payoff: Payoff;
  readonly random: Random;
  readonly playouts: number;
  /** Stop spending on a card once it is clearly behind. That finds the best one sooner, but leaves the rest rough. */
  readonly dropsLosers: boolean;
  /** Count what happens after each card, which takes a little longer. */
  readonly isCounting?: boolean;
}

/** How far one option is ahead of another on the deals that both met, and the standard error of that. */
export function gapBetween(one: Option, other: Option): { gap: number; error: number } {
  const count = Math.min(one.batches.length, other.batches.length);
  if (count < 2) return { gap: one.value - other.value, error: 0 };
  let total = 0;
  let squares = 0;
  for (let batch = 0; batch < count; batch++) {
    const gap = one.batches[batch] - other.batches[batch];
    total += gap;
    squares += gap * gap;
  }
  const variance = Math.max(0, squares - (total * total) / count) / (count - 1);
  return { gap: total / count, error: Math.sqrt(variance / count) };
}

/** Values the legal cards of a view, best first. */
export function* valueOptions(view: View, search: Search): Thinking<Option[]> {
  const evidence = gatherEvidence(view);
  return solve(view, evidence, search) ?? (yield* sample(view, evidence, search));
}

const bestFirst = (one: Option, other: Option): number => other.value - one.value;

function solve(view: View, evidence: Evidence, { payoff, isCounting }: Search): Option[] | undefined {
  if (view.handSizes.length > 2 || view.stockSize > 0) return undefined;
  const board = evidence.board.clone();
  board.setHand(1 - view.seat, evidence.unseenLow, evidence.unseenHigh);
  const values = new Endgame(view.seat, payoff, SOLVER_NODES);
  const booms = new Endgame(view.seat, (end) => Number(end.winner === view.seat), SOLVER_NODES);
  const options: Option[] = [];
  for (const card of view.legal) {
    const value = values.valueOf(board, board.numbering.numberOf(card));
    const goesOut = booms.valueOf(board, board.numbering.numberOf(card));
    if (value === undefined || goesOut === undefined) return undefined;
    options.push({ card, value, counts: { ...noCounts(), goesOut }, batches: [] });
  }
  for (const { card, counts } of isCounting ? options : []) {
    const { goesOut } = counts;
    const line = board.clone();
    line.play(board.numbering.numberOf(card));
    countOut(line, view.seat, 1 - view.seat, values, counts);
    counts.goesOut = goesOut;
  }
  return options.sort(bestFirst);
}

class Tally implements Option {
  value = 0;
  payoffs = 0;
  readonly totals = noCounts();
  readonly batches: number[] = [];

  constructor(
    readonly card: Card,
    readonly number: number,
  ) {}

  get counts(): Counts {
    const means = noCounts();
    for (const measure of MEASURES)
      means[measure] = this.totals[measure] / (this.batches.length * DEALS_A_BATCH);
    return means;
  }

  closeBatch(): void {
    const count = this.batches.push(this.payoffs / DEALS_A_BATCH);
    this.value += (this.batches[count - 1] - this.value) / count;
    this.payoffs = 0;
  }
}

function* sample(view: View, evidence: Evidence, search: Search): Thinking<Option[]> {
  const { payoff, random } = search;
  const sampler = new Sampler(evidence, random, true);
  const playout = new Playout(random);
  const deal: Board = evidence.board.clone();
  const trial: Board = evidence.board.clone();
  const steps = 4 + 2 * deal.seatCount;
  const rival = rivalOf(view.seat, view.handSizes);
  const dropped: Tally[] = [];
  const racing = view.legal.map((card) => new Tally(card, deal.numbering.numberOf(card)));

  const cost = Math.max(1, sum(view.handSizes) / (ORDINARY_HAND * deal.seatCount));

  for (
    let spent = 0, batch = 0;
    batch < FEWEST_BATCHES || spent + sampler.choicesRead / READS_A_PLAYOUT < search.playouts;
    batch++
  ) {
    for (let dealt = 0; dealt < DEALS_A_BATCH; dealt++) {
      sampler.deal(deal, steps);
      for (let seat = 0; seat < deal.seatCount; seat++) {
        playout.styles[seat] = seat === view.seat ? COUNTER_STYLE : sampler.styleOf(seat);
      }
      for (const tally of racing) {
        trial.copyFrom(deal);
        trial.play(tally.number);
        if (search.isCounting) countOut(trial, view.seat, rival, playout, tally.totals);
        else playout.finish(trial);
        tally.payoffs += payoff(trial);
      }
    }
    spent += cost * DEALS_A_BATCH * racing.length;
    for (const tally of racing) tally.closeBatch();
    racing.sort(bestFirst);
    if (search.dropsLosers) {
      dropped.unshift(...dropLosers(racing));
      if (racing.length === 1) break;
    }
    yield;
  }
  return [...racing, ...dropped];
}

function dropLosers(racing: Tally[]): Tally[] {
  const losers: Tally[] = [];
  const batches = racing[0].batches.length;
  for (let index = racing.length - 1; index > 0 && batches >= 6; index--) {
    const { gap, error } = gapBetween(racing[0], racing[index]);
    // The error of a few batches is itself rough, so early on the bar is higher.
    if (gap >= (2.2 + 6 / batches) * error) losers.unshift(...racing.splice(index, 1));
  }
  return losers;
}
