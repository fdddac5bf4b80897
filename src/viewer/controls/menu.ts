import { makeRules } from '../../engine/rules.js';
import { roundNumber } from '../../engine/state.js';
import { isModule, namesOf, parseLineup, peopleAmong, QUICK_GAME } from '../../match/lineup.js';
import type { Destination, Go } from '../../match/table/mode.js';
import type { MatchSetup } from '../../match/table/start.js';
import { toTable } from '../../match/table/table.js';
import { dailyTable } from '../../modes/daily/daily.js';
import { dailyFor, finishedDay } from '../../modes/daily/results.js';
import { lesson } from '../../modes/lesson/lesson.js';
import { newTable, reopen } from '../../modes/open.js';
import { PUZZLES } from '../../modes/puzzle/collection.js';
import { puzzleTable } from '../../modes/puzzle/puzzle.js';
import { bookmarkedUnfinished, type SavedMatch } from '../../storage/matches.js';
import { findNewest, UNFINISHED } from '../../storage/newest.js';
import type { Settings } from '../../storage/settings.js';
import { cleanText, listed, YOU } from '../../text.js';
import { think } from '../../thinking.js';
import { lengthName } from '../wording/scores.js';
import type { Item } from './command.js';
import { saveDetail } from './saves.js';

export interface MenuItem extends Item {
  /** It starts no game, and stands in a second column. */
  readonly isAside?: boolean;
}

/** A match to go on with, and none of its cards. */
export interface Unfinished {
  readonly about: string;
  readonly hasModule: boolean;
  resume(): Destination;
}

const toUnfinished = (saved: SavedMatch | undefined): Unfinished | undefined =>
  saved && {
    about: `Round ${Math.max(1, roundNumber(saved.state))}: ${saveDetail(saved)}`,
    hasModule: saved.record.seats.some(isModule),
    resume: () => reopen(saved),
  };

/** The match that was played last, which needs no search. */
export const lastPlayed = (): Unfinished | undefined => toUnfinished(bookmarkedUnfinished());

export const searchForUnfinished = async (
  signal?: AbortSignal,
  mostFiles?: number,
): Promise<Unfinished | undefined> =>
  toUnfinished(await think(findNewest(UNFINISHED, undefined, mostFiles), signal));

const ASIDES = [
  ['saves', 'm', 'Saved matches', 'Resume, replay, review or delete one.'],
  ['stats', 't', 'Stats', "The family's record."],
  ['rules', 'r', 'Rules', 'The whole game on one page.'],
  ['settings', 's', 'Settings', 'Speed, tutor, looks, mouse and bell.'],
  ['quit', 'q', 'Quit', ''],
] as const;

export function menuItems(
  go: Go,
  options: MatchSetup,
  { lastTable, player }: Settings,
  unfinished?: Unfinished,
): MenuItem[] {
  const item = (
    id: string,
    hotkey: string,
    label: string,
    about: string,
    next: () => Destination,
  ): MenuItem => ({
    id,
    hotkey,
    label,
    about,
    run: () => go(next()),
  });
  const whose = player === YOU ? '' : ` For ${cleanText(player)}.`;
  const today = (): Destination => {
    const day = dailyFor(player);
    return finishedDay(day) ? { to: 'daily', ...day } : dailyTable(day);
  };
  const quickGame = (): Destination => newTable(parseLineup(QUICK_GAME), options);
  const items = [
    item('quick', 'p', 'Quick game', 'You and three bots, dealt at once.', quickGame),
    item('new', 'n', 'New game', 'Choose the players, the length and the house rules.', () => ({
      to: 'setup',
    })),
    item('daily', 'd', 'Daily deal', `Three rounds, with the same cards for everyone today.${whose}`, today),
    item('puzzle', 'z', 'Puzzle', `All hands face up: find the lead that wins.${whose}`, () =>
      puzzleTable(player),
    ),
    item('learn', 'l', 'Learn to play', 'Four short lessons at the table.', () => toTable(lesson())),
    item('watch', 'w', 'Watch', 'Choose bots, and see them play with live odds.', () => ({ to: 'watch' })),
    ...ASIDES.map(([to, hotkey, label, about]) => ({
      ...item(to, hotkey, label, about, () => ({ to })),
      isAside: true,
    })),
  ];
  if (lastTable && peopleAmong(lastTable.seats).length > 1) {
    const { seats, open } = lastTable;
    const rules = { ...lastTable.rules, ...options.rules };
    const about = `${listed(namesOf(seats))}. ${lengthName(makeRules(seats.length, rules))}.`;
    items.unshift(
      item('again', 'a', 'Same table again', about, () =>
        newTable(seats, { ...options, rules, isOpen: open }),
      ),
    );
  }
  return unfinished
    ? [item('continue', 'c', 'Continue', unfinished.about, unfinished.resume), ...items]
    : items;
}

/** Every puzzle, with a tick for each that is solved. */
export const puzzleItems = (name: string, solved: readonly string[], go: Go, tick = '✓'): Item[] =>
  PUZZLES.map((puzzle) => {
    const { id, level, hands } = puzzle;
    return {
      label:
        `${id.padStart(3)}  Level ${level}  ${hands.length} seats, ${hands[0].length} cards  ${solved.includes(id) ? tick : ''}`.trimEnd(),
      run: () => go(puzzleTable(name, puzzle)),
    };
  });
