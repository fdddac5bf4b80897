import { InputError } from '../../errors.js';
import { parseLineup } from '../../match/lineup.js';
import { Match } from '../../match/table/match.js';
import { dailyFor, dailyMatch, dailyResult } from '../../modes/daily/daily.js';
import { PUZZLES } from '../../modes/puzzle/collection.js';
import { nextPuzzleScenario, puzzleScenario } from '../../modes/puzzle/puzzle.js';
import { loadProgress, personIn } from '../../storage/progress.js';
import { loadSettings } from '../../storage/settings.js';
import { quoted } from '../../text.js';
import { shareText } from '../../viewer/wording/daily.js';
import { open, tell } from '../front.js';
import type { Flags } from '../options.js';
import { printJson } from '../setup.js';

function playerNamed(typed = loadSettings().settings.player): string {
  const [{ name, kind }] = parseLineup([typed, 'bot']);
  if (kind === 'bot')
    throw new InputError(`${quoted(typed)} is a bot, and this is for a person. Give a name, such as Ann.`);
  return name;
}

export async function daily([name]: string[], flags: Flags): Promise<void> {
  if (name && /^\d+[-/.]\d+[-/.]\d+$/.test(name))
    throw new InputError(`${name} is a date and not a name. Use: go-boom daily --date ${name}`);
  const deal = dailyFor(playerNamed(name), flags.date);
  if (!flags.json) return open({ to: 'table', match: dailyMatch(deal) }, flags);
  const result = await dailyResult(deal);
  const { date, points, par, streak, notice } = result;
  if (notice) console.error(notice);
  printJson({ date, finished: points.length > 0, points, par, streak, share: shareText(result) });
}

export async function puzzle([id]: string[], flags: Flags): Promise<void> {
  const name = playerNamed(flags.name);
  const named = PUZZLES.find((each) => each.id === id?.replace(/^0+/, ''));
  if (id !== undefined && !named)
    throw new InputError(`There is no puzzle ${quoted(id)}. They are numbered 1 to ${PUZZLES.length}.`);
  const progress = loadProgress();
  if (flags.json) {
    const { puzzles } = personIn(progress, name);
    if (progress.notice) console.error(progress.notice);
    const listed = (named ? [named] : PUZZLES).map(({ idea: _, ...each }) => ({
      ...each,
      solved: puzzles.includes(each.id),
    }));
    return printJson({ puzzles: listed });
  }
  if (flags.list) return tell({ to: 'puzzles', name }, flags);
  return open(
    {
      to: 'table',
      match: Match.of(named ? puzzleScenario(named, name) : nextPuzzleScenario(name), progress.notice),
    },
    flags,
  );
}
