import { FOUR_BOTS, parseLineup } from '../../match/lineup.js';
import type { Flags } from '../options.js';
import { requireBots } from '../setup.js';
import { runNewTable } from '../table.js';

export function run(seats: string[], flags: Flags): Promise<void> {
  const entries = parseLineup(seats.length > 0 ? seats : FOUR_BOTS);
  requireBots(entries, 'watch');
  return runNewTable(entries, flags);
}
