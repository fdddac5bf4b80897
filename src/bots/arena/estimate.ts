import { rounded } from '../../words/text.js';

/** Enough to give a mean and its interval, however many values went in. */
export interface Sums {
  count: number;
  sum: number;
  squares: number;
  cubes: number;
}

export interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% interval, or null with fewer than two values. */
  readonly ci95: number | null;
}

export const noSums = (): Sums => ({ count: 0, sum: 0, squares: 0, cubes: 0 });

export function addSums(total: Sums, more: Sums): void {
  total.count += more.count;
  total.sum += more.sum;
  total.squares += more.squares;
  total.cubes += more.cubes;
}

export const addValue = (total: Sums, value: number): void =>
  addSums(total, { count: 1, sum: value, squares: value ** 2, cubes: value ** 3 });

/** Student's t at 97.5%: exact for the fewest degrees of freedom, then a series that is within 1%. */
const studentT = (freedom: number): number =>
  [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2;

const varianceOf = ({ count, sum, squares }: Sums): number =>
  Math.max(0, squares - (sum * sum) / count) / (count - 1);

const withWidth = ({ count, sum }: Sums, halfWidth: () => number): Estimate =>
  count < 2
    ? { mean: rounded(sum, 4), ci95: null }
    : { mean: rounded(sum / count, 4), ci95: rounded(halfWidth(), 4) };

/** Student's interval, widened by the first Cornish-Fisher term for values that are skewed, as points are. */
export const estimate = (sums: Sums): Estimate =>
  withWidth(sums, () => {
    const { count, sum, squares, cubes } = sums;
    const [mean, variance, t] = [sum / count, varianceOf(sums), studentT(count - 1)];
    const skew =
      variance < 1e-9 ? 0 : (cubes / count - (3 * mean * squares) / count + 2 * mean ** 3) / variance ** 1.5;
    return Math.sqrt(variance / count) * (t + (Math.abs(skew) * (2 * t * t + 1)) / (6 * Math.sqrt(count)));
  });

/**
 * For values from 0 to 1. A small sample of a lopsided contest often holds no upset, and so shows no
 * spread. One value from the far end is added to it, and the interval reaches as far as that sample's does.
 */
export const estimateShare = (sums: Sums): Estimate =>
  withWidth(sums, () => {
    const mean = sums.sum / sums.count;
    const upset = { ...sums };
    addValue(upset, mean < 0.5 ? 1 : 0);
    return (
      Math.abs(upset.sum / upset.count - mean) +
      studentT(sums.count) * Math.sqrt(varianceOf(upset) / upset.count)
    );
  });
