import { MIN_SEATS } from '../../engine/rules.js';
import { menuPlain } from '../../ui/plain/menu.js';
import { untilQuit } from '../../ui/plain/prompter.js';
import type { Flags } from '../options.js';
import { houseRules, isFullScreen, loadPreferences } from '../setup.js';

export async function run(flags: Flags): Promise<void> {
  const options = { rules: houseRules(flags, MIN_SEATS), seed: flags.seed };
  const preferences = loadPreferences(flags);
  if (isFullScreen(flags)) return (await import('../../ui/launch.js')).openMenu(preferences, options);
  return untilQuit(() => menuPlain(preferences, options));
}
