import { rounded } from '../text.js';

/** Enough to give a mean and its interval, however many values went in. */
export interface Sums {
  count: number;
  sum: number;
  squares: number;
}

export interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% interval, or null with fewer than two values. */
  readonly ci95: number | null;
}

export const noSums = (): Sums => ({ count: 0, sum: 0, squares: 0 });

export function addSums(total: Sums, more: Sums): void {
  total.count += more.count;
  total.sum += more.sum;
  total.squares += more.squares;
}

export const addValue = (total: Sums, value: number): void =>
  addSums(total, { count: 1, sum: value, squares: value * value });

/** Student's t at 97.5%: exact for the fewest degrees of freedom, then a series that is within 1%. */
const studentT = (freedom: number): number =>
  [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2;

export function estimate({ count, sum, squares }: Sums): Estimate {
  if (count < 2) return { mean: rounded(sum, 4), ci95: null };
  const variance = Math.max(0, squares - (sum * sum) / count) / (count - 1);
  return {
    mean: rounded(sum / count, 4),
    ci95: rounded(studentT(count - 1) * Math.sqrt(variance / count), 4),
  };
}
