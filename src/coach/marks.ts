/** How a choice is marked, by the points that it lost. */
export type Mark = 'good' | 'fair' | 'poor';

export interface MarkedChoice {
  readonly round: number;
  readonly loss: number;
}

export const markOf = ({ loss }: MarkedChoice): Mark => (loss < 1 ? 'good' : loss < 4 ? 'fair' : 'poor');

export const goodCount = (choices: readonly MarkedChoice[]): number =>
  choices.filter((choice) => markOf(choice) === 'good').length;
