import { availableParallelism } from 'node:os';
import { isSlow, runArena } from '../../arena/arena.js';
import type { Contest } from '../../arena/batch.js';
import { ModuleBot } from '../../bots/module.js';
import { makeRules } from '../../engine/rules.js';
import { isModule, parseLineup } from '../../match/lineup.js';
import { freshSeed } from '../../match/seed.js';
import { withProgress } from '../../plain/progress.js';
import { statusAfter } from '../../terminal/signals.js';
import { arenaLines } from '../../wording/arena.js';
import { dialogueFor } from '../front.js';
import type { Flags } from '../options.js';
import { houseRules, printJson, requireBots } from '../setup.js';

export async function run(seats: string[], flags: Flags): Promise<void> {
  const entries = parseLineup(seats);
  requireBots(entries, 'the arena');
  const contest: Contest = {
    entries: entries.filter((entry) => entry.kind === 'bot'),
    rules: makeRules(entries.length, houseRules(flags, entries)),
    seed: flags.seed ?? freshSeed().slice(0, 8),
    unit: flags.matches ? 'match' : 'deal',
  };
  // A module that cannot be loaded is a wrong call, and is caught before any work starts.
  for (const path of new Set(entries.filter(isModule).map(({ level }) => level)))
    (await ModuleBot.load(path)).close();
  const dialogue = dialogueFor(flags);

  const count = flags.matches ?? flags.deals ?? (isSlow(contest) ? 100 : 2000);
  const interruption = new AbortController();
  // npx passes a Ctrl+C on as well, so it can come twice.
  process.on('SIGINT', () => interruption.abort());
  const report = await withProgress(flags.matches ? 'matches' : 'deals', dialogue, (onProgress) =>
    runArena(contest, {
      count,
      jobs: flags.jobs ?? availableParallelism(),
      signal: interruption.signal,
      onProgress: (done) => onProgress(done, count),
    }),
  );

  if (flags.json) printJson(report);
  else dialogue.print(...arenaLines(report, dialogue.style));
  if (report.interrupted) process.exitCode = statusAfter('SIGINT');
}
