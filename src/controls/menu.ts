import { roundNumber } from '../engine/state.js';
import { lesson } from '../game/lesson.js';
import { Match, type MatchOptions } from '../game/match.js';
import { FOUR_BOTS, namesOf, parseLineup, QUICK_GAME } from '../match/lineup.js';
import type { SavedMatch } from '../storage/matches.js';
import { scoreList } from '../wording/scores.js';
import type { Item } from './command.js';
import type { Go } from './destination.js';

export function menuItems(go: Go, options: MatchOptions, unfinished: SavedMatch | undefined): Item[] {
  const sit = (match: Match): unknown => go({ to: 'table', match });
  const deal = (seats: string[]): unknown => sit(Match.start(parseLineup(seats), options));
  const items: Item[] = [
    {
      hotkey: 'p',
      label: 'Quick game',
      about: 'You and three bots, dealt at once.',
      run: () => deal(QUICK_GAME),
    },
    {
      hotkey: 'n',
      label: 'New game',
      about: 'Choose the players, the length and the house rules.',
      run: () => go({ to: 'setup' }),
    },
    {
      hotkey: 'l',
      label: 'Learn to play',
      about: 'Four short lessons at the table.',
      run: () => sit(Match.of(lesson())),
    },
    { hotkey: 'w', label: 'Watch', about: 'Four bots play each other.', run: () => deal(FOUR_BOTS) },
    {
      hotkey: 'm',
      label: 'Saved matches',
      about: 'Resume, replay, review or delete one.',
      run: () => go({ to: 'saves' }),
    },
    { hotkey: 't', label: 'Stats', about: "The family's record.", run: () => go({ to: 'stats' }) },
    { hotkey: 'r', label: 'Rules', about: 'The whole game on one page.', run: () => go({ to: 'rules' }) },
    {
      hotkey: 's',
      label: 'Settings',
      about: 'Speed, tutor, colours, motion and bell.',
      run: () => go({ to: 'settings' }),
    },
    { hotkey: 'q', label: 'Quit', run: () => go({ to: 'quit' }) },
  ];
  if (!unfinished) return items;
  const { record, state } = unfinished;
  const about = `Round ${Math.max(1, roundNumber(state))}: ${scoreList(state, namesOf(record.seats))}`;
  return [{ hotkey: 'c', label: 'Continue', about, run: () => sit(Match.reopen(unfinished)) }, ...items];
}
