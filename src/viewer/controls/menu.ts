import { makeRules } from '../../engine/rules.js';
import { againstBots, isModule, namesOf, peopleAmong } from '../../match/lineup.js';
import { dailyOrResult } from '../../modes/daily/daily.js';
import { dailyFor } from '../../modes/daily/results.js';
import { lesson } from '../../modes/lesson/lesson.js';
import { newTable, reopen, savedStatus } from '../../modes/open.js';
import { puzzleTable } from '../../modes/puzzle/puzzle.js';
import { tableOf } from '../../storage/household.js';
import type { Household } from '../../storage/household-format.js';
import { bookmarkedUnfinished, type SavedMatch } from '../../storage/matches.js';
import { findNewest, UNFINISHED } from '../../storage/newest.js';
import { presentName, withPresentNames } from '../../storage/people.js';
import type { Settings } from '../../storage/settings.js';
import type { Destination, Go } from '../../table/destination.js';
import { fitted, type MatchSetup } from '../../table/setup.js';
import { toTable } from '../../table/table.js';
import { capitalised, cleanText, listed, YOU } from '../../text.js';
import { think } from '../../thinking.js';
import type { Item } from '../command.js';
import { lengthIn } from '../duration.js';
import { lengthName } from '../wording/scores.js';
import { saveDetail } from './saves.js';

/** A match to go on with, and none of its cards. */
export interface Unfinished {
  readonly about: string;
  readonly hasModule: boolean;
  /** With `invites`, a match that was on phones opens its invitation first. */
  resume(invites: boolean): Destination;
}

const toUnfinished = (saved: SavedMatch | undefined): Unfinished | undefined =>
  saved && {
    about: `${saved.record.daily ? `Daily of ${saved.record.daily.date}` : capitalised(savedStatus(saved))}: ${saveDetail(saved)}`,
    hasModule: saved.record.seats.some(isModule),
    resume(invites) {
      const resumed = reopen(saved);
      const isHosted = invites && saved.record.hosted && resumed.to === 'table';
      return isHosted ? { to: 'invitation', invitation: resumed } : resumed;
    },
  };

/** The match that was played last, which needs no search. */
export const lastPlayed = (): Unfinished | undefined => toUnfinished(bookmarkedUnfinished());

export const searchForUnfinished = async (
  signal?: AbortSignal,
  mostFiles?: number,
): Promise<Unfinished | undefined> =>
  toUnfinished(await think(findNewest(UNFINISHED, undefined, mostFiles), signal));

const QUICK_ROUNDS = 3;

const ASIDES = [
  ['saves', 'm', 'Saved matches', 'Resume, replay, review or delete one.'],
  ['stats', 't', 'Stats', "The family's record."],
  ['rules', 'r', 'Rules', 'The whole game on one page.'],
  ['settings', 's', 'Settings', 'Speed, tutor, looks, mouse and bell.'],
  ['quit', 'q', 'Quit', ''],
] as const;

interface MenuFacts {
  readonly go: Go;
  readonly options: MatchSetup;
  readonly settings: Settings;
  readonly household: Household;
  readonly unfinished?: Unfinished;
  /** The full screen's Quick game is short, and it lists no saves. */
  readonly isFullScreen?: boolean;
  /** Whether a family that plays on phones is invited to them. */
  readonly invites: boolean;
}

export function menuItems({
  go,
  options,
  settings,
  household,
  unfinished,
  isFullScreen,
  invites,
}: MenuFacts): Item[] {
  const player = presentName(household, settings.player);
  const lastTable = settings.lastTable ?? fitted(tableOf(household));
  const item = (id: string, hotkey: string, label: string, about: string, next: () => Destination): Item => ({
    id,
    hotkey,
    label,
    about,
    run: () => go(next()),
  });
  const whose = player === YOU ? '' : ` For ${cleanText(player)}.`;
  const today = (): Destination => dailyOrResult(dailyFor(player));
  const length = isFullScreen && !lengthIn(options.rules ?? {}) ? { rounds: QUICK_ROUNDS } : {};
  const quickGame = (): Destination =>
    newTable(againstBots(YOU, 3), { ...options, rules: { ...options.rules, ...length } });
  const items = [
    item('quick', 'p', 'Quick game', 'You and three bots, dealt at once.', quickGame),
    item('new', 'n', 'New game', 'Tick who is playing, and deal.', () => ({
      to: 'setup',
    })),
    item('daily', 'd', 'Daily deal', `Three rounds, with the same cards for everyone today.${whose}`, today),
    item('puzzle', 'z', 'Puzzle', `All hands face up: find the lead that wins.${whose}`, () =>
      puzzleTable(player),
    ),
    item('learn', 'l', 'Learn to play', 'Four short lessons, a card at a time.', () => toTable(lesson())),
    item('watch', 'w', 'Watch', 'Choose bots, and see them play with live odds.', () => ({ to: 'watch' })),
    ...ASIDES.map(([to, hotkey, label, about]) => item(to, hotkey, label, about, () => ({ to }))),
  ].filter(({ id }) => !isFullScreen || id !== 'saves');
  if (peopleAmong(lastTable.seats).length > 1) {
    const seats = withPresentNames(household, lastTable.seats);
    const rules = {
      ...lastTable.rules,
      ...(lengthIn(options.rules ?? {}) && { booms: undefined }),
      ...options.rules,
    };
    const about = `${listed(namesOf(seats))}. ${lengthName(makeRules(seats.length, rules))}.`;
    const setup = { ...options, rules, isOpen: lastTable.open };
    const again = (): Destination =>
      invites && household.hands === 'screens'
        ? { to: 'invitation', invitation: { seats, setup, deal: newTable } }
        : newTable(seats, setup);
    items.unshift(item('again', 'a', 'Same table again', about, again));
  }
  return unfinished
    ? [item('continue', 'c', 'Continue', unfinished.about, () => unfinished.resume(invites)), ...items]
    : items;
}
