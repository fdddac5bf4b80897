import { sum } from '../../engine/lists.js';
import { type Rules, rotated } from '../../engine/rules.js';
import { marginOf, resultOf } from '../../engine/scoring.js';
import { type MatchState, newMatch, nextDealer } from '../../engine/state.js';
import type { ExplainingBot } from '../../engine/view.js';
import type { BotEntry } from '../../match/lineup.js';
import { type PlayOptions, perform, playOn, playRound } from '../../match/loop.js';
import { type MatchRecord, newRecord, recordStep } from '../../match/record.js';
import { seededDeals, seedFor, shuffledDeck } from '../../match/seed.js';
import { addValue, noSums, type Sums } from './estimate.js';

const MOST_KEPT = 10;

/** A round or a match of the first bot's. */
export interface Kept {
  /** By how many points a round it did better than the other bots did with the same cards, from the same seat. */
  readonly edge: number;
  /** Its own margin, a round. */
  readonly margin: number;
  readonly record: MatchRecord;
}

/** The worst first. Among equals the earlier stays ahead, so the outcome does not depend on the number of jobs. */
export const worstOf = (kept: readonly Kept[]): Kept[] =>
  kept.toSorted((one, other) => one.edge - other.edge).slice(0, MOST_KEPT);

export interface Contest {
  readonly entries: readonly BotEntry[];
  readonly rules: Rules;
  readonly seed: string;
  /** What is played from every seat and counted as one value: a deal, or the deals of a whole match. */
  readonly unit: 'deal' | 'match';
  /** Whether the first bot's worst are recorded. */
  readonly keeps?: boolean;
}

export interface Batch {
  readonly contest: Contest;
  readonly first: number;
  readonly count: number;
}

export const FIGURES = ['won', 'points', 'margin'] as const;
export type Figure = (typeof FIGURES)[number];
export type Totals = Record<Figure, Sums>;

export interface Outcome {
  readonly totals: Totals[];
  readonly worst: Kept[];
}

export const noTotals = (): Totals => ({ won: noSums(), points: noSums(), margin: noSums() });

/** A head start moves round with its bot. */
const rulesFor = ({ rules }: Contest, shift: number): Rules =>
  rules.headStart ? rotated(rules, shift) : rules;

const matchSeed = ({ seed }: Contest, index: number): string => seedFor(seed, `match ${index}`);

function recordFor(contest: Contest, index: number, shift: number): MatchRecord {
  const { entries, unit } = contest;
  const seats = [...entries.slice(shift), ...entries.slice(0, shift)];
  const rules = { ...rulesFor(contest, shift), ...(unit === 'deal' && { rounds: 1 }) };
  return newRecord(seats, rules, matchSeed(contest, index));
}

/** Returns a function that plays one unit, with the bots moved round by some seats. */
function prepare(
  contest: Contest,
  index: number,
): (table: PlayOptions, shift: number) => Promise<MatchState> {
  const startFor = (shift: number): MatchState => newMatch(contest.entries.length, rulesFor(contest, shift));
  if (contest.unit === 'match') {
    const seed = matchSeed(contest, index);
    return (table, shift) => playOn(startFor(shift), seededDeals(seed), table);
  }
  const deck = shuffledDeck(contest.seed, index);
  return (table, shift) => {
    const start = startFor(shift);
    const dealt = perform(start, { type: 'deal', dealer: nextDealer(start), deck });
    table.onStep?.(dealt);
    return playRound(dealt.state, table);
  };
}

/** `ends` are one unit as it went with the bots moved round by each number of seats. */
function keptFrom(records: readonly MatchRecord[], ends: readonly MatchState[]): Kept[] {
  return records.map((record, shift) => {
    const seat = (ends.length - shift) % ends.length;
    const margins = ends.map(
      ({ results, rules }) => sum(results.map((result) => marginOf(result, seat, rules))) / results.length,
    );
    return {
      edge: margins[shift] - (sum(margins) - margins[shift]) / (ends.length - 1),
      margin: margins[shift],
      record,
    };
  });
}

/** Plays each unit of a batch from every seat, so that the luck of the cards falls on all bots alike. */
export async function playBatch(
  { contest, first, count }: Batch,
  bots: readonly ExplainingBot[],
): Promise<Outcome> {
  const seatCount = bots.length;
  const totals = bots.map(noTotals);
  let worst: Kept[] = [];
  const seatings = bots.map((_, shift) => bots.map((_bot, seat) => bots[(seat + shift) % seatCount]));

  for (let index = first; index < first + count; index++) {
    const play = prepare(contest, index);
    const means = bots.map(() => ({ won: 0, points: 0, margin: 0 }));
    const records = contest.keeps ? bots.map((_, shift) => recordFor(contest, index, shift)) : [];
    const ends: MatchState[] = [];
    for (let shift = 0; shift < seatCount; shift++) {
      const record = records.at(shift);
      const end = await play(
        { seats: seatings[shift], onStep: record && ((step) => recordStep(record, step)) },
        shift,
      );
      const winners = contest.unit === 'match' ? resultOf(end).winners : [end.results[0].winner];
      ends.push(end);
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
    if (contest.keeps) worst = worstOf([...worst, ...keptFrom(records, ends)]);
    means.forEach((mean, entry) => {
      for (const measure of FIGURES) addValue(totals[entry][measure], mean[measure]);
    });
  }
  return { totals, worst };
}
