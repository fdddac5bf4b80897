const MOST_WANTED = 16;
const MOST_TRIES = 31;

const MISSES = new Float32Array(53 * (MOST_WANTED + 1) * (MOST_TRIES + 1));
const rowOf = (unseen: number, wanted: number): number => (unseen * (MOST_WANTED + 1) + wanted) << 5;

for (let unseen = 0; unseen <= 52; unseen++) {
  for (let wanted = 0; wanted <= MOST_WANTED; wanted++) {
    const row = rowOf(unseen, wanted);
    if (wanted === 0) MISSES.fill(1, row, row + MOST_TRIES + 1);
    for (let tries = 0, chance = 1; wanted > 0 && tries <= MOST_TRIES && chance > 0; tries++) {
      MISSES[row + tries] = chance;
      chance *= (unseen - wanted - tries) / (unseen - tries);
    }
  }
}

/** The chance that `tries` cards, taken from `unseen`, include none of the `wanted` ones. */
export const chanceOfNone = (unseen: number, wanted: number, tries: number): number =>
  MISSES[rowOf(unseen, wanted) + Math.min(tries, MOST_TRIES)];
