/* Checks the odds against what happened in rounds of medium bots, and prints a table of its bands: npm run odds [-- ROUNDS] */
import { percent } from '../src/words/text.js';
import { calibrate } from './calibration.js';

const ROUNDS = Number(process.argv[2] ?? 2000);
/** Fewer say too little. */
const ENOUGH_CASES = 300;

for (const isOpen of [false, true]) {
  const bands = await calibrate(ROUNDS, isOpen);
  const cells = bands.map(({ cases, said, happened }) =>
    cases < ENOUGH_CASES ? 'few' : `${percent(said, 1)} / ${percent(happened, 1)}`,
  );
  console.log(
    `| Hands ${isOpen ? 'open' : 'hidden'} | ${cells.join(' | ')} |\n  cases: ${bands.map(({ cases }) => cases).join(' ')}`,
  );
  if (bands.some(({ cases, said, happened }) => cases >= ENOUGH_CASES && Math.abs(said - happened) > 0.05))
    process.exitCode = 1;
}
