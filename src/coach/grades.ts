export const GRADES = ['Just starting', 'Getting there', 'Sharp', 'Boom master'] as const;
export type Grade = (typeof GRADES)[number];

/**
 * By table size, the points lost a choice below which the second, third and fourth grade begin.
 * Each lies between two neighbouring bot levels, as measured by `npm run grades`.
 */
const STEPS: Record<number, readonly number[]> = {
  2: [2.84, 1.45, 0.35],
  3: [2.1, 1.12, 0.28],
  4: [1.82, 0.69, 0.16],
  5: [1.64, 0.67, 0.21],
  6: [1.68, 0.62, 0.17],
  7: [1.64, 0.59, 0.18],
};

export const gradeFor = (lossPerChoice: number, seatCount: number): Grade =>
  GRADES[STEPS[seatCount].filter((step) => lossPerChoice < step).length];

/** By table size. From so many choices on, each level's grade is within one step of its own nine times in ten. */
export const CHOICES_FOR_A_GRADE: Record<number, number> = { 2: 19, 3: 21, 4: 9, 5: 11, 6: 14, 7: 9 };
