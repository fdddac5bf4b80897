import { ModuleBot } from '../bots/module.js';
import { type Entry, isModule } from '../match/lineup.js';
import { tableFor } from '../modes/open.js';
import type { Destination } from '../table/destination.js';
import type { Match } from '../table/match.js';
import type { MatchSetup, ModuleBots } from '../table/setup.js';
import { startMatch } from '../table/start.js';
import { withClues } from './bot-failure.js';
import { type Invocation, open } from './front.js';
import { isFullScreen } from './options.js';
import { houseRules, refuseProgramsAsPeople, requireNewFile } from './setup.js';

/**
 * Loads the modules, plays the game in whichever way the terminal allows, and lets them go.
 * Every module's path in `entries` must come from the command line, never from a file.
 */
export async function runTable(
  entries: readonly Entry[],
  begin: (moduleBots: ModuleBots, sit: (match: Match) => Destination) => Destination,
  call: Invocation,
): Promise<void> {
  const { flags, services } = call;
  const moduleBots = new Map<number, ModuleBot>();
  let match: Match | undefined;
  try {
    for (const [seat, entry] of entries.entries()) {
      if (!isModule(entry)) continue;
      moduleBots.set(
        seat,
        await ModuleBot.load(
          entry.level,
          isFullScreen(flags) ? undefined : (chunk) => process.stderr.write(chunk),
        ),
      );
    }
    const sit = (laid: Match): Destination => {
      match = laid;
      return tableFor(services.family, laid, flags.open);
    };
    await open(begin(moduleBots, sit), call);
    // With no people, the file was the whole point of saving.
    if (match && !match.hasPeople && match.autosave?.failure) process.exitCode = 1;
  } catch (error) {
    throw withClues(error, flags.host || match?.record.hosted ? undefined : match?.seed);
  } finally {
    for (const bot of moduleBots.values()) bot.close();
  }
}

export function runNewTable(entries: readonly Entry[], call: Invocation): Promise<void> {
  const { flags, services } = call;
  const { seed, save } = flags;
  const rules = houseRules(flags, entries, services.family.people);
  refuseProgramsAsPeople(entries);
  requireNewFile(save);
  return runTable(
    entries,
    (moduleBots, sit) => {
      const setup = { rules, seed, save, moduleBots, isOpen: flags.open };
      const deal = (seats: readonly Entry[], chosen: MatchSetup): Destination =>
        sit(startMatch(services.family, seats, chosen));
      return flags.host
        ? { to: 'invitation', invitation: { seats: entries, setup, deal } }
        : deal(entries, setup);
    },
    call,
  );
}
