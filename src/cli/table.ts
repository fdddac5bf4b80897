import { ModuleBot } from '../bots/module.js';
import { type Entry, isModule } from '../match/lineup.js';
import { Game, type Guests } from '../ui/game.js';
import { playPlain } from '../ui/plain/play.js';
import { untilQuit } from '../ui/plain/prompter.js';
import type { Flags } from './options.js';
import { houseRules, isFullScreen, isSpoken, loadPreferences, requireNewFile } from './setup.js';

/**
 * Loads the modules, plays the game in whichever way the terminal allows, and lets them go.
 * Every module's path in `entries` must come from the command line, never from a file.
 */
export async function runTable(
  entries: readonly Entry[],
  makeGame: (guests: Guests) => Game,
  flags: Flags,
): Promise<void> {
  const guests = new Map<number, ModuleBot>();
  try {
    for (const [seat, entry] of entries.entries()) {
      if (!isModule(entry)) continue;
      guests.set(
        seat,
        await ModuleBot.load(
          entry.level,
          isFullScreen(flags) ? undefined : (chunk) => process.stderr.write(chunk),
        ),
      );
    }
    const preferences = loadPreferences(flags);
    const game = makeGame(guests);
    if (isFullScreen(flags)) await (await import('../ui/launch.js')).openTable(preferences, game, flags.open);
    else {
      await untilQuit(() => playPlain(game, preferences, { isSpoken: isSpoken(flags), isOpen: flags.open }));
    }
    // With no people, the file was the whole point of saving.
    if (game.people.length === 0 && game.autosave?.failure) process.exitCode = 1;
  } finally {
    for (const guest of guests.values()) guest.close();
  }
}

export function runNewTable(entries: readonly Entry[], flags: Flags): Promise<void> {
  const { seed, save } = flags;
  const rules = houseRules(flags, entries.length);
  requireNewFile(save);
  return runTable(entries, (guests) => Game.start(entries, { rules, seed, save, guests }), flags);
}
