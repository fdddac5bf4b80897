import { availableParallelism } from 'node:os';
import { isSlow, runArena } from '../../arena/arena.js';
import type { Contest } from '../../arena/batch.js';
import { ModuleBot } from '../../bots/module.js';
import { makeRules } from '../../engine/rules.js';
import { isModule, parseLineup } from '../../match/lineup.js';
import { freshSeed } from '../../match/seed.js';
import { statusAfter } from '../../terminal/signals.js';
import { arenaLines } from '../../ui/text/arena.js';
import { print } from '../../ui/text/print.js';
import { Progress } from '../../ui/text/progress.js';
import type { Flags } from '../options.js';
import { houseRules, loadPreferences, printJson, requireBots } from '../setup.js';

export async function run(seats: string[], flags: Flags): Promise<void> {
  const entries = parseLineup(seats);
  requireBots(entries, 'the arena');
  const contest: Contest = {
    entries: entries.filter((entry) => entry.kind === 'bot'),
    rules: makeRules(entries.length, houseRules(flags, entries.length)),
    seed: flags.seed ?? freshSeed().slice(0, 8),
    unit: flags.matches ? 'match' : 'deal',
  };
  // A module that cannot be loaded is a wrong call, and is caught before any work starts.
  for (const path of new Set(entries.filter(isModule).map(({ level }) => level)))
    (await ModuleBot.load(path)).close();
  loadPreferences(flags);

  const count = flags.matches ?? flags.deals ?? (isSlow(contest) ? 100 : 2000);
  const progress = new Progress(flags.matches ? 'matches' : 'deals', flags.plain);
  const interruption = new AbortController();
  // npx passes a Ctrl+C on as well, so it can come twice.
  process.on('SIGINT', () => interruption.abort());
  const report = await runArena(contest, {
    count,
    jobs: flags.jobs ?? availableParallelism(),
    signal: interruption.signal,
    onProgress: (done) => progress.update(done, count),
  }).finally(() => progress.clear());

  if (flags.json) printJson(report);
  else print(...arenaLines(report));
  if (report.interrupted) process.exitCode = statusAfter('SIGINT');
}
