import { makeRules } from '../../engine/rules.js';
import { roundNumber } from '../../engine/state.js';
import { namesOf, parseLineup, peopleAmong, QUICK_GAME, YOU } from '../../match/lineup.js';
import { Match, type MatchSetup } from '../../match/table/match.js';
import { dailyFor, dailyMatch, finishedDay } from '../../modes/daily/daily.js';
import { lesson } from '../../modes/lesson/lesson.js';
import { nextPuzzleScenario } from '../../modes/puzzle/puzzle.js';
import type { SavedMatch } from '../../storage/matches.js';
import { loadProgress } from '../../storage/progress.js';
import type { Settings } from '../../storage/settings.js';
import { cleanText, listed } from '../../text.js';
import { lengthName, scoreList } from '../wording/scores.js';
import type { Item } from './command.js';
import type { Go } from './destination.js';

export interface MenuItem extends Item {
  /** It starts no game, and stands in a second column. */
  readonly isAside?: boolean;
}

export function menuItems(
  go: Go,
  options: MatchSetup,
  { lastTable, player }: Settings,
  unfinished: SavedMatch | undefined,
): MenuItem[] {
  const sit = (match: Match): unknown => go({ to: 'table', match });
  const whose = player === YOU ? '' : ` For ${cleanText(player)}.`;
  const items: MenuItem[] = [
    {
      hotkey: 'p',
      label: 'Quick game',
      about: 'You and three bots, dealt at once.',
      run: () => sit(Match.start(parseLineup(QUICK_GAME), options)),
    },
    {
      hotkey: 'n',
      label: 'New game',
      about: 'Choose the players, the length and the house rules.',
      run: () => go({ to: 'setup' }),
    },
    {
      hotkey: 'd',
      label: 'Daily deal',
      about: `Three rounds, with the same cards for everyone today.${whose}`,
      run() {
        const daily = dailyFor(player);
        return finishedDay(daily) ? go({ to: 'daily', ...daily }) : sit(dailyMatch(daily));
      },
    },
    {
      hotkey: 'z',
      label: 'Puzzle',
      about: `All hands face up: find the lead that wins.${whose}`,
      run: () => sit(Match.of(nextPuzzleScenario(player), loadProgress().notice)),
    },
    {
      hotkey: 'l',
      label: 'Learn to play',
      about: 'Four short lessons at the table.',
      run: () => sit(Match.of(lesson())),
    },
    {
      hotkey: 'w',
      label: 'Watch',
      about: 'Choose bots, and see them play with live odds.',
      run: () => go({ to: 'watch' }),
    },
    {
      hotkey: 'm',
      label: 'Saved matches',
      isAside: true,
      about: 'Resume, replay, review or delete one.',
      run: () => go({ to: 'saves' }),
    },
    {
      hotkey: 't',
      label: 'Stats',
      isAside: true,
      about: "The family's record.",
      run: () => go({ to: 'stats' }),
    },
    {
      hotkey: 'r',
      label: 'Rules',
      isAside: true,
      about: 'The whole game on one page.',
      run: () => go({ to: 'rules' }),
    },
    {
      hotkey: 's',
      label: 'Settings',
      isAside: true,
      about: 'Speed, tutor, looks, mouse and bell.',
      run: () => go({ to: 'settings' }),
    },
    { hotkey: 'q', label: 'Quit', isAside: true, run: () => go({ to: 'quit' }) },
  ];
  if (lastTable && peopleAmong(lastTable.seats).length > 1) {
    const { seats, rules, open } = lastTable;
    const about = `${listed(namesOf(seats))}. ${lengthName(makeRules(seats.length, { ...rules, ...options.rules }))}.`;
    const run = (): unknown =>
      sit(Match.start(seats, { ...options, rules: { ...rules, ...options.rules }, isOpen: open }));
    items.unshift({ hotkey: 'a', label: 'Same table again', about, run });
  }
  if (unfinished) {
    const { record, state } = unfinished;
    const about = `Round ${Math.max(1, roundNumber(state))}: ${scoreList(state, namesOf(record.seats))}`;
    items.unshift({ hotkey: 'c', label: 'Continue', about, run: () => sit(Match.reopen(unfinished)) });
  }
  return items;
}
