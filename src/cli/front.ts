import { Family } from '../family/family.js';
import type { Services } from '../menus/services.js';
import { Hosting } from '../net/hosting.js';
import { Dialogue } from '../plain/dialogue.js';
import { InputError } from '../runtime/errors.js';
import { think } from '../runtime/thinking.js';
import { type BadFile, openMatch, type SavedMatch } from '../storage/matches.js';
import { newestAmong, newestFirst, type SaveFilter } from '../storage/newest.js';
import { Preferences } from '../storage/preferences.js';
import type { Destination } from '../table/destination.js';
import { canShowSymbols, colourLevel } from '../terminal/abilities.js';
import { cleanText } from '../words/text.js';
import { type Flags, isFullScreen } from './options.js';
import { houseRules } from './setup.js';

/** One run of the program: what was typed, and what every command is given. */
export interface Invocation {
  readonly words: readonly string[];
  readonly flags: Flags;
  readonly services: Services;
}

export function servicesFor(flags: Flags): Services {
  const family = new Family();
  return {
    preferences: new Preferences({
      ...(flags.speed && { speed: flags.speed }),
      ...((flags.ascii || !canShowSymbols()) && { ascii: true }),
      ...(flags.color === false && { colour: false }),
    }),
    family,
    get options() {
      return { rules: houseRules(flags), seed: flags.seed };
    },
    hosting: new Hosting(flags, family),
    colours: flags.plain ? 0 : colourLevel(),
  };
}

export function dialogueFor({ flags, services }: Invocation, isSpoken = false): Dialogue {
  const isDumbTerminal = process.env.TERM === 'dumb' && Boolean(process.stdout.isTTY);
  const dialogue = new Dialogue(services, isSpoken || Boolean(flags.plain) || isDumbTerminal);
  dialogue.warn(services.preferences.getSnapshot().notice);
  return dialogue;
}

export async function openPlain(destination: Destination, call: Invocation): Promise<void> {
  const dialogue = dialogueFor(call, destination.to === 'menu');
  // The stats have the notice among their own, and the rules have nothing to do with it.
  if (!['stats', 'rules'].includes(destination.to)) dialogue.warn(call.services.family.notice);
  const { visit } = await import('../plain/visit.js');
  return dialogue.untilQuit(async () => void (await visit(destination, dialogue)));
}

/** Ink is loaded only for this. */
export const openFullScreen = async (destination: Destination, services: Services): Promise<void> =>
  (await import('../ui/launch.js')).launch(destination, services);

/** Goes somewhere in whichever front end the terminal allows. */
export async function open(wanted: Destination, call: Invocation): Promise<void> {
  const destination = await call.services.hosting.orAtKeyboard(wanted);
  if (!isFullScreen(call.flags)) return openPlain(destination, call);
  const { preferences, family } = call.services;
  for (const notice of [preferences.getSnapshot().notice, family.notice]) if (notice) console.error(notice);
  return openFullScreen(destination, call.services);
}

/** The file that was named, or else the newest saved match that meets a wish. `wanted` says what that is. */
export async function pickMatch(
  path: string | undefined,
  wanted: string,
  ...wishes: SaveFilter[]
): Promise<SavedMatch> {
  const warn = (file: BadFile): void => console.error(cleanText(`Skipped ${file.path}: ${file.problem}.`));
  const match = path === undefined ? newestAmong(await think(newestFirst()), wishes, warn) : openMatch(path);
  if (match?.notice) console.error(match.notice);
  if (match) return match;
  throw new InputError(`There is no ${wanted}. Start one with go-boom play, or name a file.`);
}
