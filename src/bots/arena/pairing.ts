/* Some deals between two bots of a tournament. Each starts afresh, so the outcome does not depend on which worker plays them. */
import { handPoints } from '../../engine/card.js';
import { makeRules } from '../../engine/rules.js';
import { marginOf } from '../../engine/scoring.js';
import { newMatch, nextDealer, type RoundResult } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { perform, playRound, type Seat } from '../../match/loop.js';
import { botSeed, shuffledDeck } from '../../match/seed.js';
import { messageOf } from '../../runtime/errors.js';
import { createBot, isLevel } from '../levels.js';
import { cluesIn, ModuleBot } from '../module.js';
import { addValue, noSums, type Sums } from './estimate.js';

/** A bot is withdrawn after so many forfeits in a row. A late answer counts for several, since everyone waits for it. */
export const MOST_STRIKES = 10;
const STRIKES_FOR_LATENESS = 3;

export interface Pairing {
  readonly seed: string;
  /** Each bot's place in the tournament, and its level or its file. */
  readonly sides: readonly { readonly entrant: number; readonly level: string }[];
  readonly first: number;
  readonly count: number;
  /** By entrant, shared between the threads. Once either side is out, the deals count for nobody and are dropped. */
  readonly withdrawn: Uint8Array;
}

export interface Showing {
  readonly won: Sums;
  readonly margin: Sums;
  forfeits: number;
  choices: number;
  ms: number;
  firstError?: string;
  isOut?: boolean;
}

export const noShowing = (): Showing => ({ won: noSums(), margin: noSums(), forfeits: 0, choices: 0, ms: 0 });

/** With the place in the bot's own code, or the last thing that it said. */
function errorLine(error: unknown): string {
  const clue = cluesIn(error)?.stack[0];
  return clue ? `${messageOf(error)} (${clue})` : messageOf(error);
}

class Side implements Seat {
  readonly showing = noShowing();
  private bot: Seat | undefined;
  private strikes = 0;

  constructor(
    private readonly level: string,
    private readonly seed: string,
  ) {}

  async start(): Promise<void> {
    const { level, seed } = this;
    try {
      this.bot ??= isLevel(level) ? createBot(level, { seed }) : await ModuleBot.load(level, 'quiet');
    } catch (error) {
      this.showing.firstError ??= errorLine(error);
      this.showing.isOut = true;
    }
  }

  async choose(view: View): Promise<Awaited<ReturnType<Seat['choose']>>> {
    const started = performance.now();
    const answer = await (this.bot as Seat).choose(view);
    this.showing.ms += performance.now() - started;
    this.showing.choices++;
    return answer;
  }

  noteFinished(): void {
    this.strikes = 0;
  }

  /** A module that fails has been ended already. */
  noteForfeit(error: unknown): void {
    this.bot = undefined;
    this.showing.forfeits++;
    this.showing.firstError ??= errorLine(error);
    this.strikes += cluesIn(error)?.isLate ? STRIKES_FOR_LATENESS : 1;
    this.showing.isOut = this.strikes >= MOST_STRIKES;
  }

  async close(): Promise<void> {
    if (this.bot instanceof ModuleBot) await this.bot.close();
  }
}

const START = newMatch(2, makeRules(2));

/** A bot that fails loses the round, with the points that are in its hand. */
async function playDeal(seed: string, index: number, seats: readonly Side[]): Promise<RoundResult> {
  let { state } = perform(START, {
    type: 'deal',
    dealer: nextDealer(START),
    deck: shuffledDeck(seed, index),
  });
  try {
    const end = await playRound(state, {
      seats,
      onStep(step) {
        state = step.state;
      },
    });
    for (const side of seats) side.noteFinished();
    return end.results[0];
  } catch (error) {
    if (!cluesIn(error)) throw error;
    const { turn, hands } = state.round;
    const failed = turn as number;
    seats[failed].noteForfeit(error);
    return {
      winner: 1 - failed,
      points: hands.map((hand, seat) => (seat === failed ? handPoints(hand) : 0)),
    };
  }
}

/** Each deal is played from both seats, and counts as one value. */
export async function playPairing({
  seed,
  sides: entered,
  first,
  count,
  withdrawn,
}: Pairing): Promise<Showing[]> {
  const sides = entered.map(({ entrant, level }) => new Side(level, botSeed(seed, entrant)));
  const isOff = (): boolean =>
    entered.some(({ entrant }) => Atomics.load(withdrawn, entrant)) ||
    sides.some(({ showing }) => showing.isOut);
  const playBothWays = async (index: number): Promise<void> => {
    let [won, margin] = [0, 0];
    for (const seats of [sides, sides.toReversed()]) {
      if (!isOff()) await Promise.all(sides.map((side) => side.start()));
      if (isOff()) return;
      const result = await playDeal(seed, index, seats);
      const seat = seats.indexOf(sides[0]);
      won += Number(result.winner === seat) / 2;
      margin += marginOf(result, seat, START.rules) / 2;
    }
    for (const [position, { showing }] of sides.entries()) {
      addValue(showing.won, position === 0 ? won : 1 - won);
      addValue(showing.margin, position === 0 ? margin : -margin);
    }
  };
  try {
    for (let index = first; index < first + count; index++) await playBothWays(index);
  } finally {
    await Promise.all(sides.map((side) => side.close()));
  }
  return sides.map(({ showing }) => showing);
}
