export const GRADES = ['Just starting', 'Getting there', 'Sharp', 'Boom master'] as const;
export type Grade = (typeof GRADES)[number];

/**
 * By table size, the points lost a choice below which the second, third and fourth grade begin.
 * Each lies between two neighbouring bot levels, as measured by `npm run grades`.
 */
const STEPS: Record<number, readonly number[]> = {
  2: [2.58, 1.23, 0.29],
  3: [2.16, 1.23, 0.29],
  4: [1.85, 0.66, 0.13],
  5: [1.68, 0.78, 0.28],
  6: [1.49, 0.53, 0.17],
  7: [1.32, 0.4, 0.18],
};

export const gradeFor = (lossPerChoice: number, seatCount: number): Grade =>
  GRADES[STEPS[seatCount].filter((step) => lossPerChoice < step).length];
