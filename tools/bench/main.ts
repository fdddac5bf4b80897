/* Measures speed and memory: npm run bench [-- PART...]. Run it on a quiet machine. */
import { cpus } from 'node:os';
import { arena, core, thinking } from './bots.js';
import { hosting } from './hosting.js';
import { nodeUnit } from './measure.js';
import { phone } from './phone.js';
import { days, review, saves } from './saves.js';
import { motion, soak, start, table } from './screens.js';
import { series, timeline } from './timeline.js';

const PARTS: Record<string, () => void | Promise<void>> = {
  start,
  table,
  motion,
  timeline,
  series,
  soak,
  hosting,
  phone,
  saves,
  days,
  review,
  core,
  arena,
  thinking,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Use ${Object.keys(PARTS).join(', ')}.`);

console.log(
  `Node ${process.version}, ${cpus().length} x ${cpus()[0].model}. 1 x = node -e 0 = ${nodeUnit().toFixed(1)} ms\n`,
);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
