import { parseLineup, QUICK_GAME } from '../../match/lineup.js';
import type { Flags } from '../options.js';
import { runNewTable } from '../table.js';

export function run(seats: string[], flags: Flags): Promise<void> {
  return runNewTable(parseLineup(seats.length > 0 ? seats : QUICK_GAME), flags);
}
