import type { Destination } from '../match/table/mode.js';
import { Dialogue, type DialogueOptions } from '../plain/dialogue.js';
import { visit } from '../plain/visit.js';
import { Preferences } from '../storage/preferences.js';
import { canShowSymbols, colourLevel, isFullScreenPossible } from '../terminal/abilities.js';
import type { Flags } from './options.js';
import { houseRules } from './setup.js';

export const isFullScreen = (flags: Flags): boolean => !flags.plain && isFullScreenPossible();

function prepare(flags: Flags, isSpoken: boolean): DialogueOptions {
  const options = { rules: houseRules(flags), seed: flags.seed };
  const preferences = new Preferences({
    ...(flags.speed && { speed: flags.speed }),
    ...((flags.ascii || !canShowSymbols()) && { ascii: true }),
    ...(flags.color === false && { colour: false }),
  });
  const { notice } = preferences.getSnapshot();
  if (notice) console.error(notice);
  return {
    preferences,
    options,
    colours: flags.plain ? 0 : colourLevel(),
    isSpoken:
      isSpoken || Boolean(flags.plain) || (process.env.TERM === 'dumb' && Boolean(process.stdout.isTTY)),
  };
}

export const dialogueFor = (flags: Flags, isSpoken = false): Dialogue =>
  new Dialogue(prepare(flags, isSpoken));

export function tell(destination: Destination, flags: Flags): Promise<void> {
  const dialogue = dialogueFor(flags, destination.to === 'menu');
  return dialogue.untilQuit(async () => void (await visit(destination, dialogue)));
}

/** Goes somewhere in whichever front end the terminal allows. Ink is loaded only for the full screen. */
export async function open(destination: Destination, flags: Flags): Promise<void> {
  if (!isFullScreen(flags)) return tell(destination, flags);
  const options = prepare(flags, false);
  // With this set, Ink looks for debugging tools that are not there.
  delete process.env.DEV;
  return (await import('../ui/launch.js')).launch(destination, options);
}
