/*
 * Measures the bots and prints the tables in docs/benchmarks.md: npm run strength [-- ROW...]
 * Each row is one bot against a table of another, in the arena, on a seed that tuning never saw.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Report } from '../src/bots/arena/arena.js';
import { percent } from '../src/words/text.js';
import { BIN } from './pty.js';

const SEED = 'strength';
const TABLE_SIZES = [2, 4, 7];

/** The bot, its opponents, the unit, and how many at each table size. */
const ROWS: [string, string, 'deals' | 'matches', number[]][] = [
  ['medium', 'easy', 'deals', [20_000, 20_000, 20_000]],
  ['hard', 'easy', 'deals', [400, 700, 700]],
  ['hard', 'flat', 'deals', [1000, 1000, 350]],
  ['easy', 'random', 'matches', [500, 500, 500]],
  ['medium', 'easy', 'matches', [500, 500, 500]],
  ['hard', 'medium', 'matches', [40, 30, 30]],
];

const scratch = mkdtempSync(join(tmpdir(), 'go-boom-strength-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const flat = join(scratch, 'flat.mjs');
buildSync({
  entryPoints: ['tools/flat-bot.ts'],
  bundle: true,
  format: 'esm',
  platform: 'node',
  outfile: flat,
});

const asked = process.argv.slice(2).map(Number);
for (const [index, [bot, opponent, unit, counts]] of ROWS.entries()) {
  if (asked.length > 0 && !asked.includes(index + 1)) continue;
  const cells = TABLE_SIZES.map((seatCount, column) => {
    const seats = [bot, ...Array<string>(seatCount - 1).fill(opponent === 'flat' ? flat : opponent)].map(
      (level) => `bot:${level}`,
    );
    const args = [BIN, 'arena', ...seats, `--${unit}`, String(counts[column]), '--seed', SEED, '--json'];
    const report: Report = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
    const { won, margin } = report.seats[0];
    return `${percent(won.mean, 1)} ±${(100 * (won.ci95 ?? 0)).toFixed(1)} (${margin.mean.toFixed(1)} ±${margin.ci95?.toFixed(1)})`;
  });
  console.log(`| ${bot} against ${opponent} | ${cells.join(' | ')} | ${counts.join(', ')} ${unit} |`);
}
