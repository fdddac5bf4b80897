import { ModuleBot } from '../bots/module.js';
import { type Entry, isModule } from '../match/lineup.js';
import { Game, type Guests } from '../ui/game.js';
import { playPlain } from '../ui/plain/play.js';
import { untilQuit } from '../ui/plain/prompter.js';
import type { Flags } from './options.js';
import { houseRules, isFullScreen, isSpoken, loadPreferences, requireNewFile } from './setup.js';

/** The path of each seat's module, as typed on this command line. No other path is ever loaded. */
export type ModulePaths = ReadonlyMap<number, string>;

export const modulePathsOf = (entries: readonly Entry[]): ModulePaths =>
  new Map(entries.flatMap((entry, seat) => (isModule(entry) ? [[seat, entry.level]] : [])));

/** Loads the modules, plays the game in whichever way the terminal allows, and lets them go. */
export async function runTable(
  paths: ModulePaths,
  makeGame: (guests: Guests) => Game,
  flags: Flags,
): Promise<void> {
  const guests = new Map<number, ModuleBot>();
  try {
    for (const [seat, path] of paths) {
      guests.set(
        seat,
        await ModuleBot.load(path, isFullScreen(flags) ? undefined : (chunk) => process.stderr.write(chunk)),
      );
    }
    const preferences = loadPreferences(flags);
    const game = makeGame(guests);
    if (isFullScreen(flags)) await (await import('../ui/launch.js')).openTable(preferences, game, flags.open);
    else {
      await untilQuit(() => playPlain(game, preferences, { isSpoken: isSpoken(flags), isOpen: flags.open }));
    }
  } finally {
    for (const guest of guests.values()) guest.close();
  }
}

export function runNewTable(entries: readonly Entry[], flags: Flags): Promise<void> {
  const { seed, save } = flags;
  const rules = houseRules(flags, entries.length);
  requireNewFile(save);
  return runTable(
    modulePathsOf(entries),
    (guests) => Game.start(entries, { rules, seed, save, guests }),
    flags,
  );
}
