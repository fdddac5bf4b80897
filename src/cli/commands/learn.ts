import { learnPlain } from '../../ui/plain/learn.js';
import { untilQuit } from '../../ui/plain/prompter.js';
import type { Flags } from '../options.js';
import { isFullScreen, loadPreferences } from '../setup.js';

export async function run(_words: string[], flags: Flags): Promise<void> {
  const preferences = loadPreferences(flags);
  if (isFullScreen(flags)) return (await import('../../ui/launch.js')).openLesson(preferences);
  return untilQuit(() => learnPlain(preferences));
}
