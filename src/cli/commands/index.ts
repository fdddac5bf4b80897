import { basename } from 'node:path';
import { resultOf } from '../../engine/scoring.js';
import { InputError } from '../../errors.js';
import { parseLineup } from '../../match/seats.js';
import { dailyOrResult, dailyTable } from '../../modes/daily/daily.js';
import { dailyFor, dailyResult } from '../../modes/daily/results.js';
import { lesson } from '../../modes/lesson/lesson.js';
import { PUZZLES } from '../../modes/puzzle/collection.js';
import { puzzleTable } from '../../modes/puzzle/puzzle.js';
import { loadHousehold } from '../../storage/household.js';
import { presentName } from '../../storage/people.js';
import { loadProgress, personIn } from '../../storage/progress.js';
import { loadSettings } from '../../storage/settings.js';
import { gatherStats } from '../../storage/stats.js';
import { toTable } from '../../table/table.js';
import { cleanText, quoted, YOU } from '../../text.js';
import { think } from '../../thinking.js';
import { shareText } from '../../viewer/wording/daily.js';
import { open, pickMatch, tell } from '../front.js';
import type { CommandName } from '../options.js';
import { type Flags, isFullScreen } from '../options.js';
import { printJson, requireBots } from '../setup.js';
import { runNewTable } from '../table.js';
import { arenaCommand } from './arena.js';
import { resumeCommand } from './resume.js';
import { reviewCommand } from './review.js';

type Run = (words: string[], flags: Flags) => Promise<void>;

const watch: Run = (seats, flags) => {
  const entries = parseLineup(seats.length > 0 ? seats : ['bot', 'bot', 'bot', 'bot']);
  requireBots(entries, 'watch');
  return runNewTable(entries, flags);
};

const stats: Run = async (_, flags) =>
  flags.json ? printJson(await think(gatherStats())) : tell({ to: 'stats' }, flags);

const HOW_TO_KEEP = 'To keep a watched match, press s at its result or use --save FILE';

const replay: Run = async ([path], flags) => {
  const match = await pickMatch(path, `saved match to replay. ${HOW_TO_KEEP}`, () => true);
  if (flags.json) return printJson(resultOf(match.state));
  const about = path
    ? undefined
    : `This is the newest save, ${cleanText(basename(match.path))}. ${HOW_TO_KEEP}.`;
  return (match.record.rounds.length > 0 ? open : tell)(
    { to: 'replay', match, isOpen: flags.open, about },
    flags,
  );
};

function playerNamed(typed?: string): string {
  const { household } = loadHousehold();
  if (typed === undefined) return presentName(household, loadSettings().settings.player);
  const [{ name, kind }] = parseLineup([typed, 'bot']);
  if (kind === 'bot')
    throw new InputError(`${quoted(typed)} is a bot, and this is for a person. Give a name, such as Ann.`);
  return presentName(household, name);
}

const daily: Run = async ([name], flags) => {
  if (name && /^\d+[-/.]\d+[-/.]\d+$/.test(name))
    throw new InputError(`${name} is a date and not a name. Use: go-boom daily --date ${name}`);
  const deal = dailyFor(playerNamed(name), flags.date);
  if (!flags.json) return open(isFullScreen(flags) ? dailyOrResult(deal) : dailyTable(deal), flags);
  const result = await dailyResult(deal);
  const { date, points, par, choices, streak, bestStreak, notice } = result;
  if (notice) console.error(notice);
  printJson({
    date,
    finished: points.length > 0,
    points,
    par,
    choices,
    streak,
    bestStreak,
    share: shareText(result),
  });
};

const puzzle: Run = async ([id], flags) => {
  const name = playerNamed(flags.name);
  const named = PUZZLES.find((each) => each.id === id?.replace(/^0+/, ''));
  if (id !== undefined && !named)
    throw new InputError(`There is no puzzle ${quoted(id)}. They are numbered 1 to ${PUZZLES.length}.`);
  if (flags.json) {
    const progress = loadProgress();
    const { puzzles, cleanPuzzles = [] } = personIn(progress, name);
    if (progress.notice) console.error(progress.notice);
    const listed = (named ? [named] : PUZZLES).map(({ idea: _, ...each }) => ({
      ...each,
      solved: puzzles.includes(each.id),
      clean: cleanPuzzles.includes(each.id),
    }));
    return printJson({ puzzles: listed });
  }
  if (flags.list) return tell({ to: 'puzzles', name }, flags);
  return open(puzzleTable(name, named), flags);
};

export const COMMAND_RUNNERS: Record<CommandName, Run> = {
  menu: (_, flags) => open({ to: 'menu' }, flags),
  play: (seats, flags) =>
    runNewTable(parseLineup(seats.length > 0 ? seats : [YOU, 'bot', 'bot', 'bot']), flags),
  host: (seats, flags) => runNewTable(parseLineup(seats, 0), { ...flags, host: true }),
  join: async (words, flags) => (await import('./join.js')).joinCommand(words, flags),
  watch,
  learn: (_, flags) => open(toTable(lesson()), flags),
  rules: (_, flags) => tell({ to: 'rules' }, flags),
  stats,
  replay,
  daily,
  puzzle,
  tournament: async (words, flags) => (await import('./tournament.js')).tournamentCommand(words, flags),
  arena: arenaCommand,
  resume: resumeCommand,
  review: reviewCommand,
};
