import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { isSlow, runArena } from '../../bots/arena/arena.js';
import type { Contest, Kept } from '../../bots/arena/batch.js';
import { ModuleBot } from '../../bots/module.js';
import { makeRules } from '../../engine/rules.js';
import { makeRecordText } from '../../match/format.js';
import { isModule } from '../../match/lineup.js';
import { freshSeed } from '../../match/seed.js';
import { withProgress } from '../../plain/progress.js';
import { causeOf, InputError } from '../../runtime/errors.js';
import { firstFreePath, tryWriting, writeWhole } from '../../storage/files.js';
import { inAlphabet } from '../../terminal/alphabet.js';
import { statusAfter } from '../../terminal/signals.js';
import { arenaLines } from '../../viewer/wording/arena.js';
import { cleanText } from '../../words/text.js';
import { withClues } from '../bot-failure.js';
import { dialogueFor, type Invocation } from '../front.js';
import { parseLineup } from '../seats.js';
import { houseRules, interruptible, printJson, requireBots } from '../setup.js';

function requireFolder(folder: string): void {
  try {
    tryWriting(join(folder, 'worst.json'));
  } catch (error) {
    throw new InputError(`--keep cannot save to ${folder}: ${causeOf(error)}.`);
  }
}

/** The costliest comes first. The numbers go on from those of an earlier run, whose files stay. */
function saveWorst(worst: readonly Kept[], folder: string): string[] {
  return worst
    .toSorted((one, other) => one.margin - other.margin)
    .map(({ record }) => {
      const path = firstFreePath((number) => join(folder, `worst-${String(number).padStart(2, '0')}.json`));
      writeWhole(path, makeRecordText(record));
      return path;
    });
}

export async function arenaCommand(call: Invocation): Promise<void> {
  const { words, flags } = call;
  const entries = parseLineup(words);
  requireBots(entries, 'the arena');
  const contest: Contest = {
    entries: entries.filter((entry) => entry.kind === 'bot'),
    rules: makeRules(entries.length, houseRules(flags, entries)),
    seed: flags.seed ?? freshSeed().slice(0, 8),
    unit: flags.matches ? 'match' : 'deal',
    keeps: flags.keep !== undefined,
  };
  const fail = (error: unknown): never => {
    throw withClues(error, contest.seed);
  };
  // A module that cannot be loaded is a wrong call, and is caught before any work starts.
  for (const path of new Set(entries.filter(isModule).map(({ level }) => level)))
    (await ModuleBot.load(path).catch(fail)).close();
  if (flags.keep) requireFolder(flags.keep);
  const dialogue = dialogueFor(call);

  const count = flags.matches ?? flags.deals ?? (isSlow(contest) ? 100 : 2000);
  const { report, worst, failure } = await withProgress(
    flags.matches ? 'matches' : 'deals',
    dialogue,
    (onProgress) =>
      runArena(contest, {
        count,
        jobs: flags.jobs ?? availableParallelism(),
        signal: interruptible(),
        onProgress: (done) => onProgress(done, count),
      }),
  );

  const lines = arenaLines(report, dialogue.style, failure !== undefined);
  if (!flags.json) dialogue.print(...lines);
  // A script must not take the JSON of a failed run for a whole one.
  else if (failure) console.error(inAlphabet(stripVTControlCharacters(lines.join('\n')), dialogue.style));
  else printJson(report);
  if (flags.keep && worst.length > 0) {
    const files = saveWorst(worst, flags.keep).map((path) => basename(path));
    console.error(
      cleanText(`${entries[0].name}'s worst are in ${flags.keep}, from ${files[0]} to ${files.at(-1)}.`),
    );
  }
  if (failure) fail(failure);
  if (report.interrupted) process.exitCode = statusAfter('SIGINT');
}
