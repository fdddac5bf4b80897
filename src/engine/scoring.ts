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

export const isFinished = ({ rules, scores, results }: MatchState): boolean =>
  results.length === rules.rounds || scores.some((score) => score >= rules.target);

/** Seats from the best score to the worst. */
export function ranking(scores: readonly number[], rules: Rules): number[] {
  const direction = rules.scoring === 'penalty' ? 1 : -1;
  return scores.map((_, seat) => seat).sort((a, b) => direction * (scores[a] - scores[b]));
}

/** Who wins and who loses a match that ends on these scores. */
export function finalStanding(scores: readonly number[], rules: Rules): Standing {
  const seatsWhere = (test: (score: number) => boolean): number[] =>
    scores.flatMap((score, seat) => (test(score) ? [seat] : []));
  const order = ranking(scores, rules);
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
  const standing = finished ? finalStanding(state.scores, state.rules) : { winners: [], losers: [] };
  return { finished, scores: state.scores, ...standing, rounds: state.results };
}
