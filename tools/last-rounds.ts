/*
 * What the hard bot gains in three-round matches by knowing the round: npm run last-rounds -- SEATS MATCHES
 * It plays each match twice, once with `round` taken out of its view, and the difference is averaged.
 */
import { addValue, estimate, noSums } from '../src/bots/arena/estimate.js';
import type { Bot } from '../src/engine/view.js';
import type * as Library from '../src/index.js';
import { percent } from '../src/words/text.js';

const { createBot, playMatch }: typeof Library = await import(
  new URL('../dist/js/index.js', import.meta.url).href
);
const [seatCount = 2, matches = 1000] = process.argv.slice(2).map(Number);

const [aware, blind, gain] = [noSums(), noSums(), noSums()];
for (let match = 0; match < matches; match++) {
  const seat = match % seatCount;
  const hard = createBot('hard', { seed: match });
  const shareOf = async (bot: Bot): Promise<number> => {
    const bots = Array.from({ length: seatCount }, (_, each) => (each === seat ? bot : createBot('medium')));
    const { winners } = await playMatch(bots, { seed: `last rounds ${match}`, rules: { rounds: 3 } });
    return winners.includes(seat) ? 1 / winners.length : 0;
  };
  const [knowing, unknowing] = [
    await shareOf(hard),
    await shareOf({ choose: (view) => hard.choose({ ...view, round: undefined }) }),
  ];
  addValue(aware, knowing);
  addValue(blind, unknowing);
  addValue(gain, knowing - unknowing);
}
const { mean, ci95 } = estimate(gain);
console.log(
  `| ${seatCount} | ${percent(estimate(blind).mean, 1)} | ${percent(estimate(aware).mean, 1)} | ${(100 * mean).toFixed(1)} ±${(100 * (ci95 ?? 0)).toFixed(1)} | ${matches} |`,
);
