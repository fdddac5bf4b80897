import { existsSync, readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, parse } from 'node:path';
import { type Entrant, runTournament } from '../../bots/arena/tournament.js';
import { isLevel } from '../../bots/levels.js';
import { isBotFile } from '../../bots/program.js';
import type { BotEntry } from '../../match/lineup.js';
import { freshSeed } from '../../match/seed.js';
import { withProgress } from '../../plain/progress.js';
import { causeOf, InputError } from '../../runtime/errors.js';
import { statusAfter } from '../../terminal/signals.js';
import { failureLines, tournamentLines } from '../../viewer/wording/arena.js';
import { cleanText, listed, quoted } from '../../words/text.js';
import { dialogueFor, type Invocation } from '../front.js';
import { isBotWord, parseEntry } from '../seats.js';
import { interruptible, printJson } from '../setup.js';

const MOST_ENTRANTS = 64;
const WHAT_IS_A_BOT =
  'A bot is a module, or a program with a first line such as #!/usr/bin/env python3. Subfolders are not searched.';

function botsIn(folder: string): string[] {
  try {
    const names = readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort();
    const others = names.filter((name) => !isBotFile(join(folder, name)));
    const shown = listed([...others.slice(0, 10), ...(others.length > 10 ? ['more'] : [])]);
    if (others.length > 0) console.error(cleanText(`Passed over in ${folder}: ${shown}. ${WHAT_IS_A_BOT}`));
    return names.filter((name) => !others.includes(name)).map((name) => join(folder, name));
  } catch (error) {
    throw new InputError(`Cannot read ${folder}: ${causeOf(error)}.`);
  }
}

/** A word is a seat such as `bot:hard`, a file or a folder. */
function entrantsFor(typed: string): Entrant[] {
  const word = typed === 'bot' && !existsSync(typed) ? 'bot:medium' : typed;
  const { name, level } = isBotWord(word) ? (parseEntry(word) as BotEntry) : { name: '', level: word };
  if (isBotWord(word) && isLevel(level)) return [{ name: name || level, level }];
  if (!existsSync(level))
    throw new InputError(
      `There is no file or folder ${quoted(level)}.${isLevel(level) ? ` For that level, write bot:${level}.` : ''}`,
    );
  if (statSync(level).isDirectory())
    return botsIn(level).map((path) => ({ name: cleanText(parse(path).name), level: path }));
  // A file that is called after a level must not be taken for it.
  return [{ name: name || cleanText(parse(level).name), level: isLevel(level) ? `./${level}` : level }];
}

/** Files that share a name are told apart by their paths, and anything else by a number. */
function withOwnNames(entrants: readonly Entrant[]): Entrant[] {
  const named = entrants.map((entrant) =>
    entrants.some(({ name, level }) => name === entrant.name && level !== entrant.level)
      ? { ...entrant, name: cleanText(entrant.level) }
      : entrant,
  );
  return named.map((entrant, index) => {
    const earlier = named.slice(0, index).filter(({ name }) => name === entrant.name).length;
    return earlier === 0 ? entrant : { ...entrant, name: `${entrant.name} ${earlier + 1}` };
  });
}

export async function tournamentCommand(call: Invocation): Promise<void> {
  const { words, flags } = call;
  const found = words.flatMap(entrantsFor);
  if (found.length < 2 || found.length > MOST_ENTRANTS)
    throw new InputError(`A tournament needs 2 to ${MOST_ENTRANTS} bots, not ${found.length}.`);
  const dialogue = dialogueFor(call);
  const count = flags.deals ?? 100;
  const total = (count * found.length * (found.length - 1)) / 2;
  const report = await withProgress('deals', dialogue, (onProgress) =>
    runTournament(withOwnNames(found), flags.seed ?? freshSeed().slice(0, 8), {
      count,
      jobs: flags.jobs ?? availableParallelism(),
      signal: interruptible(),
      onProgress: (done) => onProgress(done, total),
    }),
  );
  if (flags.json) {
    printJson(report);
    for (const line of failureLines(report)) console.error(line);
  } else dialogue.print(...tournamentLines(report, dialogue.style));
  if (report.interrupted) process.exitCode = statusAfter('SIGINT');
  else if (report.standings.length < 2) process.exitCode = 1;
}
