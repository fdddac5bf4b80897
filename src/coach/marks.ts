/** How a choice is marked, by the points that it lost. */
export type Mark = 'good' | 'fair' | 'poor';

export interface MarkedChoice {
  readonly round: number;
  readonly loss: number;
}

/** Whether a card is about as good as the best. Hints, marks and trying again all go by this. */
export const isClose = ({ loss }: { readonly loss: number }): boolean => loss < 1;

/** From here on the tutor and the commentator speak up, and a reason has a figure. */
export const isCostly = ({ loss }: { readonly loss: number }): boolean => loss >= 3;

export const markOf = (choice: MarkedChoice): Mark =>
  isClose(choice) ? 'good' : choice.loss < 4 ? 'fair' : 'poor';

export const goodCount = (choices: readonly MarkedChoice[]): number => choices.filter(isClose).length;
