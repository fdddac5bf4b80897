import type { Board } from './board.js';
import { FEATURES, Features, SITUATIONS } from './features.js';
import tunedWeights from './weights.json' with { type: 'json' };

const TUNED = Float32Array.from(
  SITUATIONS.flatMap(
    (situation) => (tunedWeights as Record<string, number[]>)[situation] ?? FEATURES.map(() => 0),
  ),
);

/** The card-counting strategy: a weighted sum of each legal card's features. `npm run tune` sets the weights. */
export class Counter {
  readonly features = new Features();
  /** One for each of `features.cards`. */
  readonly scores = new Float64Array(52);

  constructor(readonly weights: Float32Array = TUNED) {}

  bestCard(board: Board): number {
    const { features, weights, scores } = this;
    features.measure(board);
    const row = features.situation * FEATURES.length;
    let best = 0;
    for (let index = 0; index < features.count; index++) {
      let score = 0;
      for (let feature = 0; feature < FEATURES.length; feature++) {
        score += weights[row + feature] * features.values[index * FEATURES.length + feature];
      }
      scores[index] = score;
      if (score > scores[best]) best = index;
    }
    return features.cards[best];
  }

  /** Turns `scores` into the chances that a player like this one picks each card. A lower `sharpness` is a looser player. */
  weighChances(board: Board, sharpness: number): void {
    const { features, scores } = this;
    const top = scores[features.cards.indexOf(this.bestCard(board))];
    let total = 0;
    for (let index = 0; index < features.count; index++) {
      scores[index] = Math.exp((scores[index] - top) * sharpness);
      total += scores[index];
    }
    for (let index = 0; index < features.count; index++) scores[index] /= total;
  }
}
