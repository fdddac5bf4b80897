import type { Board } from './board.js';
import { FEATURE_COUNT, FEATURES, Features, SITUATIONS } from './features.js';
import tunedWeights from './weights.json' with { type: 'json' };

const TUNED = Float64Array.from(
  SITUATIONS.flatMap(
    (situation) => (tunedWeights as Record<string, number[]>)[situation] ?? FEATURES.map(() => 0),
  ),
);

/** The card-counting strategy: a weighted sum of each legal card's features. `npm run tune` sets the weights. */
export class Counter {
  readonly features = new Features();
  /** One for each of `features.cards`. */
  readonly scores = new Float64Array(52);

  constructor(readonly weights: Float64Array = TUNED) {}

  bestCard(board: Board): number {
    const { features, weights, scores } = this;
    const { values } = features;
    features.measure(board);
    const row = features.situation * FEATURE_COUNT;
    let best = 0;
    for (let index = 0; index < features.count; index++) {
      let score = 0;
      for (let weight = row, at = index * FEATURE_COUNT; weight < row + FEATURE_COUNT; weight += 4, at += 4) {
        const pair = weights[weight] * values[at] + weights[weight + 1] * values[at + 1];
        score += pair + (weights[weight + 2] * values[at + 2] + weights[weight + 3] * values[at + 3]);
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
