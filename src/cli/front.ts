import { InputError } from '../errors.js';
import { Hosting } from '../net/hosting.js';
import { Dialogue } from '../plain/dialogue.js';
import type { Services } from '../services.js';
import { type BadFile, openMatch, type SavedMatch } from '../storage/matches.js';
import { findNewest } from '../storage/newest.js';
import { Preferences } from '../storage/preferences.js';
import type { Summary } from '../storage/summaries.js';
import type { Destination } from '../table/destination.js';
import { canShowSymbols, colourLevel } from '../terminal/abilities.js';
import { cleanText } from '../text.js';
import { think } from '../thinking.js';
import { type Flags, isFullScreen } from './options.js';
import { houseRules } from './setup.js';

/** It prints any notice about the settings, so it is for calling once. */
export function servicesFor(flags: Flags): Services {
  const options = { rules: houseRules(flags), seed: flags.seed };
  const preferences = new Preferences({
    ...(flags.speed && { speed: flags.speed }),
    ...((flags.ascii || !canShowSymbols()) && { ascii: true }),
    ...(flags.color === false && { colour: false }),
  });
  const { notice } = preferences.getSnapshot();
  if (notice) console.error(notice);
  return { preferences, options, hosting: new Hosting(flags), colours: flags.plain ? 0 : colourLevel() };
}

export const dialogueFor = (flags: Flags, isSpoken = false, services = servicesFor(flags)): Dialogue =>
  new Dialogue(
    services,
    isSpoken || Boolean(flags.plain) || (process.env.TERM === 'dumb' && Boolean(process.stdout.isTTY)),
  );

export async function tell(destination: Destination, flags: Flags): Promise<void> {
  const dialogue = dialogueFor(flags, destination.to === 'menu');
  const { visit } = await import('../plain/visit.js');
  return dialogue.untilQuit(async () => void (await visit(destination, dialogue)));
}

/** Ink is loaded only for this. */
export const openFullScreen = async (destination: Destination, services: Services): Promise<void> =>
  (await import('../ui/launch.js')).launch(destination, services);

/** Goes somewhere in whichever front end the terminal allows. */
export const open = (destination: Destination, flags: Flags): Promise<void> =>
  isFullScreen(flags) ? openFullScreen(destination, servicesFor(flags)) : tell(destination, flags);

/** The file that was named, or else the newest saved match that is wanted, or failing that will do. `wanted` says what that is. */
export async function pickMatch(
  path: string | undefined,
  wanted: string,
  isWanted: (summary: Summary) => boolean,
  willDo?: (summary: Summary) => boolean,
): Promise<SavedMatch> {
  const warn = (file: BadFile): void => console.error(cleanText(`Skipped ${file.path}: ${file.problem}.`));
  const match =
    path === undefined
      ? ((await think(findNewest(isWanted, warn))) ?? (willDo && (await think(findNewest(willDo)))))
      : openMatch(path);
  if (match?.notice) console.error(match.notice);
  if (match) return match;
  throw new InputError(`There is no ${wanted}. Start one with go-boom play, or name a file.`);
}
