export const GRADES = ['Just starting', 'Getting there', 'Sharp', 'Boom master'] as const;
export type Grade = (typeof GRADES)[number];

/**
 * By table size, the points lost a choice below which the second, third and fourth grade begin.
 * Each lies between two neighbouring bot levels, as measured by `npm run grades`.
 */
const STEPS: Record<number, readonly number[]> = {
  2: [1.5, 0.7, 0.2],
  3: [1.5, 0.7, 0.2],
  4: [1.5, 0.7, 0.2],
  5: [1.5, 0.7, 0.2],
  6: [1.5, 0.7, 0.2],
  7: [1.5, 0.7, 0.2],
};

export const gradeFor = (lossPerChoice: number, seatCount: number): Grade =>
  GRADES[STEPS[seatCount].filter((step) => lossPerChoice < step).length];
