import { sum } from './lists.js';
import type { Rules } from './rules.js';
import type { MatchState, RoundResult } from './state.js';

/** Seat numbers in rising order. Both lists are empty until the match is finished. */
export interface Standing {
  readonly winners: number[];
  readonly losers: number[];
}

export interface MatchResult extends Standing {
  readonly finished: boolean;
  readonly scores: readonly number[];
  readonly rounds: readonly RoundResult[];
}

/** What a round adds to one seat's score. */
export function gainOf({ winner, points }: RoundResult, seat: number, rules: Rules): number {
  if (rules.scoring === 'penalty') return points[seat];
  return seat === winner ? sum(points) : 0;
}

/** By how many points a seat did better in a round than the average of the others. */
export function marginOf(result: RoundResult, seat: number, rules: Rules): number {
  const gains = result.points.map((_, each) => gainOf(result, each, rules));
  const lead = gains[seat] - (sum(gains) - gains[seat]) / (gains.length - 1);
  return rules.scoring === 'collect' ? lead : -lead;
}

export const addRound = (scores: readonly number[], result: RoundResult, rules: Rules): number[] =>
  scores.map((score, seat) => score + gainOf(result, seat, rules));

/** All that decides who is ahead. A view is one too. */
export interface Scoreboard {
  readonly rules: Rules;
  readonly scores: readonly number[];
  /** How many times each seat has gone out. It is given only under the rule `booms`, where it decides the match. */
  readonly booms?: readonly number[];
}

export const boomsBySeat = ({ scores, results }: MatchState): number[] =>
  scores.map((_, seat) => results.filter(({ winner }) => winner === seat).length);

export const scoreboardOf = (state: MatchState): Scoreboard => ({
  rules: state.rules,
  scores: state.scores,
  booms: state.rules.booms ? boomsBySeat(state) : undefined,
});

export function isFinished(state: MatchState): boolean {
  const { rules, scores, results } = state;
  if (results.length === rules.rounds) return true;
  return rules.booms ? boomsBySeat(state).includes(rules.booms) : Math.max(...scores) >= rules.target;
}

/** By seat. More is better, whatever the rules count. */
const meritsOf = ({ rules, scores, booms }: Scoreboard): readonly number[] =>
  booms ?? (rules.scoring === 'collect' ? scores : scores.map((score) => 0 - score));

/** By seat, counted from 1. Seats that are level share a place. */
export function placesOf(board: Scoreboard): number[] {
  const merits = meritsOf(board);
  return merits.map((own) => 1 + merits.filter((other) => other > own).length);
}

/** Seats from the first place to the last. */
export function ranking(board: Scoreboard): number[] {
  const merits = meritsOf(board);
  return merits.map((_, seat) => seat).sort((a, b) => merits[b] - merits[a]);
}

/** Who wins and who loses a match that ends here. */
export function finalStanding(board: Scoreboard): Standing {
  const { rules, scores, booms } = board;
  const order = ranking(board);
  if (booms) return { winners: order.filter((seat) => booms[seat] === booms[order[0]]), losers: [] };
  const seatsWhere = (test: (score: number) => boolean): number[] =>
    scores.flatMap((score, seat) => (test(score) ? [seat] : []));
  const best = scores[order[0]];
  const worst = scores[order[order.length - 1]];
  const isBust = rules.scoring === 'penalty' && worst >= rules.target;
  return {
    winners: seatsWhere((score) => score === best),
    losers: seatsWhere((score) => (isBust ? score >= rules.target : score === worst && score !== best)),
  };
}

export function resultOf(state: MatchState): MatchResult {
  const finished = isFinished(state);
  const standing = finished ? finalStanding(scoreboardOf(state)) : { winners: [], losers: [] };
  return { finished, scores: state.scores, ...standing, rounds: state.results };
}
