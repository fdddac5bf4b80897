import { basename } from 'node:path';
import { InputError } from '../../errors.js';
import { type Entry, isModule, nameKey, parseEntry } from '../../match/lineup.js';
import { isUnfinished } from '../../storage/matches.js';
import { quoted } from '../../text.js';
import { Game } from '../../ui/game.js';
import type { Flags } from '../options.js';
import { pickMatch } from '../pick-match.js';
import { type ModulePaths, modulePathsOf, runTable } from '../table.js';

const isBotWord = (word: string): boolean => /^(.*=)?bot:/i.test(word);

/** Pairs the modules typed with the seats that had one: by the bot's name, by the file's name, or in order. */
function pairModules(seats: readonly Entry[], words: readonly string[]): ModulePaths {
  const needed = [...modulePathsOf(seats)];
  const given = words.map((word) => {
    const entry = parseEntry(word);
    if (isModule(entry) && needed.length > 0) return entry;
    throw new InputError(`${quoted(word)} has no seat here. Name only the modules that played in the match.`);
  });
  const pairs = needed.map(([seat, recorded], place): [number, string] => {
    const { name } = seats[seat];
    const module =
      given.find((entry) => nameKey(entry.name) === nameKey(name)) ??
      given.find((entry) => entry.name === '' && basename(entry.level) === basename(recorded)) ??
      (given.length === needed.length ? given[place] : undefined);
    if (module) return [seat, module.level];
    throw new InputError(
      `${quoted(name)} was played by the module ${quoted(recorded)}, and a saved match never loads code. ` +
        'If you trust it, name it again: go-boom resume [file] bot:MODULE',
    );
  });
  return new Map(pairs);
}

export async function run(words: string[], flags: Flags): Promise<void> {
  const [path, extra] = words.filter((word) => !isBotWord(word));
  if (extra !== undefined)
    throw new InputError(`resume takes one file, so ${quoted(extra)} is one too many.`);
  const match = await pickMatch(path, 'unfinished match to resume', isUnfinished);
  if (!isUnfinished(match))
    throw new InputError(`The match in ${match.path} is finished. See it with go-boom replay.`);
  const modules = pairModules(match.record.seats, words.filter(isBotWord));
  return runTable(modules, (guests) => Game.resume(match, guests), flags);
}
