import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type * as Library from '../../src/index.js';
import { lastUsage, median, newHome, nodeUnit, PROBED, report, runNode } from './measure.js';

/** BASELINE may name a program that prints its own random four-seat rounds a second. */
export function core(): void {
  // Built as the game is, because the bundle's constants are inlined and tsx's are not.
  const playouts = join(newHome(), 'playouts.mjs');
  buildSync({
    entryPoints: ['tools/bench/playouts.ts'],
    bundle: true,
    minify: true,
    format: 'esm',
    outfile: playouts,
  });
  const baseline = process.env.BASELINE;
  const runs = Array.from({ length: 7 }, () => ({
    own: Number(runNode([playouts]).stdout),
    other: baseline ? Number(execFileSync(baseline, { encoding: 'utf8', stdio: 'pipe' })) : 0,
  }));
  report(
    'Bitboard rounds in one node -e 0',
    (median(runs.map(({ own }) => own)) * nodeUnit()) / 1000,
    'rounds',
  );
  if (baseline)
    report('Bitboard speed over the baseline', median(runs.map(({ own, other }) => own / other)), 'ratio', {
      atLeast: 0.3,
    });
}

const loadLibrary = (): Promise<typeof Library> =>
  import(new URL('../../dist/js/index.js', import.meta.url).href);

/** Whole four-seat rounds a second, each imagined afresh from an opening lead and played out at random. */
async function imaginedRounds(): Promise<number> {
  const { imagine, playMatch } = await loadLibrary();
  const views: Library.View[] = [];
  const noting: Library.Bot = {
    choose(view) {
      if (view.history.length === 0) views.push(view);
      return view.legal[0];
    },
  };
  await playMatch(Array<Library.Bot>(4).fill(noting), { seed: 1, rules: { rounds: 200, target: 10_000 } });
  const roundsEach = 1000;
  const start = performance.now();
  for (const view of views)
    for (let seed = 0; seed < roundsEach; seed++)
      for (let position = imagine(view, { seed }); position.turn !== null; ) {
        const { legal } = position;
        position = position.play(legal[Math.floor(Math.random() * legal.length)]);
      }
  return (1000 * views.length * roundsEach) / (performance.now() - start);
}

export async function arena(): Promise<void> {
  const run = (deals: number, jobs: number): { seconds: number; megabytes: number } => {
    const home = newHome();
    const seats = Array<string>(4).fill('bot:random');
    const { ms } = runNode(
      [...PROBED, 'arena', ...seats, '--deals', String(deals), '--jobs', String(jobs)],
      home,
    );
    return { seconds: ms / 1000, megabytes: lastUsage(home).peakMegabytes };
  };
  const deals = 60_000;
  const one = run(deals, 1);
  const two = run(deals, 2);
  report('Arena, four random bots on one worker', (4 * deals) / one.seconds, '/s');
  report(
    "Imagined rounds over the arena's",
    (await imaginedRounds()) / ((4 * deals) / one.seconds),
    'ratio',
    { atLeast: 1 },
  );
  report('Arena, two workers over one', one.seconds / two.seconds, 'ratio', { atLeast: 1.6 });
  report('Arena memory, 3 times the deals', run(3 * deals, 2).megabytes / two.megabytes, 'ratio', {
    atMost: 1.2,
  });
}

export async function thinking(): Promise<void> {
  const { createBot, playMatch } = await loadLibrary();
  for (const seatCount of [2, 4, 7]) {
    const times: number[] = [];
    const hard = createBot('hard', { seed: 1 });
    const timed: Library.Bot = {
      async choose(view) {
        const start = performance.now();
        const card = await hard.choose(view);
        if (view.legal.length > 1) times.push(performance.now() - start);
        return card;
      },
    };
    await playMatch(Array<Library.Bot>(seatCount).fill(timed), { seed: 1, rules: { rounds: 10 } });
    const unit = nodeUnit();
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    report(`Hard bot at ${seatCount} seats, mean of real choices`, mean / unit, 'x', { atMost: 2 });
    report(`Hard bot at ${seatCount} seats, longest`, Math.max(...times) / unit, 'x', { atMost: 10 });
  }
}
