import type { MatchRecord } from '../../match/record.js';

const MOST_KEPT = 10;

/** A round or a match, and the margin a round that the first bot had in it. */
export interface Kept {
  readonly margin: number;
  readonly record: MatchRecord;
}

/** The worst first. Among equals the earlier stays ahead, so the outcome does not depend on the number of jobs. */
export const worstOf = (kept: readonly Kept[]): Kept[] =>
  kept.toSorted((one, other) => one.margin - other.margin).slice(0, MOST_KEPT);
