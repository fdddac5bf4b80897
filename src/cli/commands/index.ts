import { resultOf } from '../../engine/scoring.js';
import { gatherStats } from '../../family/stats.js';
import type { Entry } from '../../match/lineup.js';
import type { Services } from '../../menus/services.js';
import { dailyOrResult } from '../../modes/daily/daily.js';
import { dailyFor, dailyResult } from '../../modes/daily/results.js';
import { pictureLesson } from '../../modes/lesson/lesson.js';
import { PUZZLES } from '../../modes/puzzle/collection.js';
import { puzzleTable } from '../../modes/puzzle/puzzle.js';
import { InputError } from '../../runtime/errors.js';
import { think } from '../../runtime/thinking.js';
import { toTable } from '../../table/table.js';
import { shareText } from '../../viewer/wording/daily.js';
import { quoted, YOU } from '../../words/text.js';
import { type Invocation, open, openPlain, pickMatch, servicesFor } from '../front.js';
import type { CommandName, Flags } from '../options.js';
import { parseLineup, parseTable } from '../seats.js';
import { printJson, requireBots } from '../setup.js';
import { runNewTable } from '../table.js';
import { arenaCommand } from './arena.js';
import { resumeCommand } from './resume.js';
import { reviewCommand } from './review.js';

type Run = (call: Invocation) => Promise<void>;

/** The seats that were typed, or else the usual ones. */
const seatsIn = ({ words, services }: Invocation, usual: readonly string[], fewest?: number): Entry[] =>
  parseTable(words.length > 0 ? words : usual, services.family.people, fewest);

const watch: Run = (call) => {
  const entries = seatsIn(call, ['bot', 'bot', 'bot', 'bot']);
  requireBots(entries, 'watch');
  return runNewTable(entries, call);
};

const stats: Run = async (call) =>
  call.flags.json
    ? printJson(await think(gatherStats(call.services.family)))
    : openPlain({ to: 'stats' }, call);

const HOW_TO_KEEP = 'To keep a watched match, press s at its result or use --save FILE';

const replay: Run = async (call) => {
  const {
    words: [path],
    flags,
    services,
  } = call;
  const saved = await pickMatch(
    path,
    `saved match to replay. ${HOW_TO_KEEP}`,
    ({ isBegun }) => isBegun,
    () => true,
  );
  if (flags.json) return printJson(resultOf(saved.state));
  const match = services.family.withPresentNames(saved);
  const about = path
    ? undefined
    : 'This is the last match that was saved. To keep a watched match, press s at its result.';
  return (match.record.rounds.length > 0 ? open : openPlain)(
    { to: 'replay', match, isOpen: flags.open, about },
    call,
  );
};

function playerNamed(typed: string | undefined, { family, preferences }: Services): string {
  if (typed === undefined) return family.people.presentName(preferences.settings.player);
  const [{ name, kind }] = parseLineup([typed], 1);
  if (kind === 'bot')
    throw new InputError(`${quoted(typed)} is a bot, and this is for a person. Give a name, such as Ann.`);
  return family.people.presentName(name);
}

const daily: Run = async (call) => {
  const {
    words: [name],
    flags,
    services,
  } = call;
  const { family } = services;
  if (name && /^\d+[-/.]\d+[-/.]\d+$/.test(name))
    throw new InputError(`${name} is a date and not a name. Use: go-boom daily --date ${name}`);
  const deal = dailyFor(family, playerNamed(name, services), flags.date);
  if (!flags.json) return open(dailyOrResult(family, deal), call);
  const result = await dailyResult(family, deal);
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

const puzzle: Run = async (call) => {
  const {
    words: [id],
    flags,
    services,
  } = call;
  const name = playerNamed(flags.name, services);
  const named = PUZZLES.find((each) => each.id === id?.replace(/^0+/, ''));
  if (id !== undefined && !named)
    throw new InputError(`There is no puzzle ${quoted(id)}. They are numbered 1 to ${PUZZLES.length}.`);
  if (flags.json) {
    const { person, notice } = services.family.progress.of(name);
    const { puzzles, cleanPuzzles = [] } = person;
    if (notice) console.error(notice);
    const listed = (named ? [named] : PUZZLES).map(({ idea: _, ...each }) => ({
      ...each,
      solved: puzzles.includes(each.id),
      clean: cleanPuzzles.includes(each.id),
    }));
    return printJson({ puzzles: listed });
  }
  if (flags.list) return openPlain({ to: 'puzzles', name }, call);
  return open(puzzleTable(services.family, name, named), call);
};

const RUNNERS: Record<CommandName, Run> = {
  menu: (call) => open({ to: 'menu' }, call),
  play: (call) => runNewTable(seatsIn(call, [YOU, 'bot', 'bot', 'bot']), call),
  host: (call) => runNewTable(seatsIn(call, [], 0), { ...call, flags: { ...call.flags, host: true } }),
  join: async (call) => (await import('./join.js')).joinCommand(call),
  watch,
  learn: (call) => open(toTable(pictureLesson(call.services.family)), call),
  rules: (call) => openPlain({ to: 'rules' }, call),
  stats,
  replay,
  daily,
  puzzle,
  tournament: async (call) => (await import('./tournament.js')).tournamentCommand(call),
  arena: arenaCommand,
  resume: resumeCommand,
  review: reviewCommand,
};

export const runCommandNamed = (name: CommandName, words: readonly string[], flags: Flags): Promise<void> =>
  RUNNERS[name]({ words, flags, services: servicesFor(flags) });
