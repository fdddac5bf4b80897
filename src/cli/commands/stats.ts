import { think } from '../../search/thinking.js';
import { gatherStats } from '../../storage/stats.js';
import { pageWidth, print } from '../../ui/text/print.js';
import { statsLines } from '../../ui/text/stats.js';
import type { Flags } from '../options.js';
import { isSpoken, loadPreferences, printJson } from '../setup.js';

export async function run(_words: string[], flags: Flags): Promise<void> {
  const stats = await think(gatherStats());
  if (flags.json) return printJson(stats);
  loadPreferences(flags);
  print(...statsLines(stats, pageWidth(), isSpoken(flags)));
}
