import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS } from '../player.js';
import { BIN, cleanEnvironment, Pty } from '../pty.js';

const scratch = mkdtempSync(join(tmpdir(), 'go-boom-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newHome = (): string => mkdtempSync(join(scratch, 'home-'));

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs Node to its end, and returns the milliseconds that it took and what it printed. */
export function runNode(args: readonly string[], home = scratch): { ms: number; stdout: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: cleanEnvironment(home),
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return { ms: performance.now() - start, stdout };
}

/** The milliseconds of one `node -e 0`. */
export const nodeUnit = (runs = 9): number =>
  median(Array.from({ length: runs }, () => runNode(['-e', '0']).ms));

/** The median of some timings, each in units of a `node -e 0` run just before it. */
export async function inNodeUnits(runs: number, time: () => number | Promise<number>): Promise<number> {
  const ratios: number[] = [];
  for (let run = 0; run < runs; run++) {
    const unit = nodeUnit(3);
    ratios.push((await time()) / unit);
  }
  return median(ratios);
}

/** A home in which the game has been started once, so that it holds the code cache. */
export async function homeWithCache(args: readonly string[]): Promise<string> {
  const home = newHome();
  const game = new Pty(args, { home });
  await game.waitFor('Enter');
  const deadline = performance.now() + PATIENCE_MS;
  while (!existsSync(join(home, 'compiled', 'program.cache'))) {
    if (performance.now() > deadline) throw new Error('The game made no code cache.');
    await sleep(10);
  }
  await game.kill();
  return home;
}

export async function timeToScreen(args: readonly string[], marker: string, home: string): Promise<number> {
  const start = performance.now();
  const game = new Pty(args, { home });
  await game.waitFor(marker);
  const ms = performance.now() - start;
  await game.kill();
  return ms;
}

/** The median time from a key to the frame that answers it. */
export async function keyToFrame(game: Pty, key: string, presses: number): Promise<number> {
  const times: number[] = [];
  for (let press = 0; press < presses; press++) {
    const start = performance.now();
    await game.press(key);
    times.push(performance.now() - start);
    await sleep(40);
  }
  return median(times);
}

export interface Usage {
  readonly megabytes: number;
  readonly peakMegabytes: number;
  readonly cpuMs: number;
}

// Loaded into the game from outside. It writes the process's usage on SIGUSR2 and at exit.
const PROBE = join(scratch, 'probe.cjs');
writeFileSync(
  PROBE,
  `const report = () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    const usage = { megabytes: process.memoryUsage.rss() / 2 ** 20, peakMegabytes: maxRSS / 1024, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
    require('node:fs').writeFileSync(process.env.GO_BOOM_HOME + '/usage', JSON.stringify(usage));
  };
  if (require('node:worker_threads').isMainThread) process.on('SIGUSR2', report).on('exit', report);`,
);

export const PROBED = ['--require', PROBE, BIN];

export const lastUsage = (home: string): Usage => JSON.parse(readFileSync(join(home, 'usage'), 'utf8'));

export async function usageOf(game: Pty, home: string): Promise<Usage> {
  game.process.kill('SIGUSR2');
  await sleep(300);
  return lastUsage(home);
}

export interface Limit {
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** Prints a figure beside its target. A miss makes the benchmark fail. */
export function report(name: string, value: number, unit: string, { atMost, atLeast }: Limit = {}): void {
  const isMissed = value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity);
  const target =
    atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const figure = value.toFixed(value >= 50 ? 0 : 2);
  console.log(
    `${name.padEnd(48)}${figure.padStart(8)} ${unit.padEnd(6)}${target}${isMissed ? '  MISSED' : ''}`,
  );
  if (isMissed) process.exitCode = 1;
}
