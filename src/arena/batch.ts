import type { Bot } from '../engine/bot.js';
import { type Rules, rotated } from '../engine/rules.js';
import { marginOf, resultOf } from '../engine/scoring.js';
import { type MatchState, newMatch, nextDealer } from '../engine/state.js';
import type { BotEntry } from '../match/lineup.js';
import { perform, playOn, playRound } from '../match/loop.js';
import { seedFor, shuffledDeck } from '../match/seed.js';
import { addValue, noSums, type Sums } from './estimate.js';

export interface Contest {
  readonly entries: readonly BotEntry[];
  readonly rules: Rules;
  readonly seed: string;
  /** What is played from every seat and counted as one value: a deal, or the deals of a whole match. */
  readonly unit: 'deal' | 'match';
}

export interface Batch {
  readonly contest: Contest;
  readonly first: number;
  readonly count: number;
}

export const MEASURES = ['won', 'points', 'margin'] as const;
export type Measure = (typeof MEASURES)[number];
export type Totals = Record<Measure, Sums>;

export const noTotals = (): Totals => ({ won: noSums(), points: noSums(), margin: noSums() });

/** Returns a function that plays one unit, with the bots moved round by some seats. A head start moves with its bot. */
function prepare(
  { entries, rules, seed, unit }: Contest,
  index: number,
): (seats: Bot[], shift: number) => Promise<MatchState> {
  const startFor = (shift: number): MatchState =>
    newMatch(entries.length, rules.headStart ? rotated(rules, shift) : rules);
  if (unit === 'match') {
    const matchSeed = seedFor(seed, `match ${index}`);
    return (seats, shift) => playOn(startFor(shift), (round) => shuffledDeck(matchSeed, round), { seats });
  }
  const deck = shuffledDeck(seed, index);
  return (seats, shift) => {
    const start = startFor(shift);
    return playRound(perform(start, { type: 'deal', dealer: nextDealer(start), deck }).state, { seats });
  };
}

/** Plays each unit of a batch from every seat, so that the luck of the cards falls on all bots alike. */
export async function playBatch({ contest, first, count }: Batch, bots: readonly Bot[]): Promise<Totals[]> {
  const seatCount = bots.length;
  const totals = bots.map(noTotals);
  const seatings = bots.map((_, shift) => bots.map((_bot, seat) => bots[(seat + shift) % seatCount]));

  for (let index = first; index < first + count; index++) {
    const play = prepare(contest, index);
    const means = bots.map(() => ({ won: 0, points: 0, margin: 0 }));
    for (let shift = 0; shift < seatCount; shift++) {
      const end = await play(seatings[shift], shift);
      const winners = contest.unit === 'match' ? resultOf(end).winners : [end.results[0].winner];
      const share = 1 / (seatCount * end.results.length);
      for (let seat = 0; seat < seatCount; seat++) {
        const mean = means[(seat + shift) % seatCount];
        if (winners.includes(seat)) mean.won += 1 / (seatCount * winners.length);
        for (const result of end.results) {
          mean.points += share * result.points[seat];
          mean.margin += share * marginOf(result, seat, contest.rules);
        }
      }
    }
    means.forEach((mean, entry) => {
      for (const measure of MEASURES) addValue(totals[entry][measure], mean[measure]);
    });
  }
  return totals;
}
