/* The commands that only pick a destination. */
import { resultOf } from '../../engine/scoring.js';
import { FOUR_BOTS, parseLineup, QUICK_GAME } from '../../match/lineup.js';
import { Match } from '../../match/table/match.js';
import { lesson } from '../../modes/lesson/lesson.js';
import { gatherStats } from '../../storage/stats.js';
import { think } from '../../thinking.js';
import { open, tell } from '../front.js';
import type { Flags } from '../options.js';
import { pickMatch } from '../pick-match.js';
import { printJson, requireBots } from '../setup.js';
import { runNewTable } from '../table.js';

type Run = (words: string[], flags: Flags) => Promise<void>;

export const menu = (flags: Flags): Promise<void> => open({ to: 'menu' }, flags);

export const play: Run = (seats, flags) =>
  runNewTable(parseLineup(seats.length > 0 ? seats : QUICK_GAME), flags);

export const watch: Run = (seats, flags) => {
  const entries = parseLineup(seats.length > 0 ? seats : FOUR_BOTS);
  requireBots(entries, 'watch');
  return runNewTable(entries, flags);
};

export const learn: Run = (_, flags) => open({ to: 'table', match: Match.of(lesson()) }, flags);

export const rules: Run = (_, flags) => tell({ to: 'rules' }, flags);

export const stats: Run = async (_, flags) =>
  flags.json ? printJson(await think(gatherStats())) : tell({ to: 'stats' }, flags);

export const replay: Run = async ([path], flags) => {
  const match = await pickMatch(path, 'saved match to replay', () => true);
  if (flags.json) return printJson(resultOf(match.state));
  return (match.record.rounds.length > 0 ? open : tell)({ to: 'replay', match, isOpen: flags.open }, flags);
};
