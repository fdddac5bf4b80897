import { ModuleBot } from '../bots/module.js';
import { type Guests, Match } from '../game/match.js';
import { type Entry, isModule } from '../match/lineup.js';
import { withClues } from './bot-failure.js';
import { isFullScreen, open } from './front.js';
import type { Flags } from './options.js';
import { houseRules, requireNewFile } from './setup.js';

/**
 * Loads the modules, plays the game in whichever way the terminal allows, and lets them go.
 * Every module's path in `entries` must come from the command line, never from a file.
 */
export async function runTable(
  entries: readonly Entry[],
  makeMatch: (guests: Guests) => Match,
  flags: Flags,
): Promise<void> {
  const guests = new Map<number, ModuleBot>();
  let match: Match | undefined;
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
    match = makeMatch(guests);
    await open({ to: 'table', match, isOpen: flags.open }, flags);
    // With no people, the file was the whole point of saving.
    if (match.people.length === 0 && match.autosave?.failure) process.exitCode = 1;
  } catch (error) {
    throw withClues(error, match?.record.seed);
  } finally {
    for (const guest of guests.values()) guest.close();
  }
}

export function runNewTable(entries: readonly Entry[], flags: Flags): Promise<void> {
  const { seed, save } = flags;
  const rules = houseRules(flags, entries);
  requireNewFile(save);
  return runTable(
    entries,
    (guests) => Match.start(entries, { rules, seed, save, guests, isOpen: flags.open }),
    flags,
  );
}
