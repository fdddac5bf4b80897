import type { SeatAtStep } from '../../coach/decisions.js';
import type { Preferences } from '../../storage/preferences.js';
import { SPEEDS } from '../../storage/speed.js';
import type { Viewing } from '../../table/destination.js';
import type { Key } from '../../terminal/keys.js';
import type { Command } from '../command.js';
import type { Stride } from './reel.js';
import type { Timeline, TimelineState } from './timeline.js';

interface TimelineFront {
  readonly preferences: Preferences;
  /** Whether the panel is beside the table already. */
  readonly hasPanel: boolean;
  showPanel(): void;
  takeSeat(where: SeatAtStep): unknown;
}

/** The keys that every timeline has. */
export function timelineCommands(
  timeline: Timeline,
  { isPlaying, tableau }: TimelineState,
  { preferences, hasPanel, showPanel, takeSeat }: TimelineFront,
): Command[] {
  const { viewing, reel, isLive, seatToTake } = timeline;
  const stride = (by: Stride, keys: [Key, Key], shown: string): Command => ({
    keys,
    shown,
    label: by,
    help: `Go back or on by a ${by}.`,
    isSpare: by !== 'card',
    run: (key) => timeline.step(by, key === keys[0] ? -1 : 1),
  });
  const changeSpeed = (key: Key): void => {
    const speed = SPEEDS[SPEEDS.indexOf(preferences.settings.speed) + (key === '-' ? -1 : 1)];
    if (speed) preferences.changeForNow({ speed });
    timeline.restart();
  };
  const sights: Viewing['sight'][] = [...reel.match.record.seats.keys(), 'all'];
  const isBehind = isLive && tableau !== undefined && reel.after(tableau.waypoint, 'card') !== undefined;
  return [
    {
      keys: [' ', 'p'],
      label: isPlaying ? 'pause' : 'play',
      help: 'Play or pause.',
      spot: 'play button',
      run: () => timeline.togglePlaying(),
    },
    stride('card', ['Left', 'Right'], '←→'),
    {
      keys: ['Enter', 'WheelDown', 'WheelUp'],
      run: (key) => timeline.step('card', key === 'WheelUp' ? -1 : 1),
    },

    {
      keys: ['b', 'n'],
      shown: 'b n',
      label: 'moment',
      help: 'Go to the moment before or the next one: a comment, or in a review a mistake.',
      isSpare: true,
      run: (key) => timeline.goToMoment(key === 'b' ? -1 : 1),
    },
    {
      keys: ['i'],
      label: viewing.asksWhy ? 'comments' : 'why',
      help: 'Show why each card was played, or the comments again.',
      isSpare: true,
      run: () => timeline.view({ asksWhy: !viewing.asksWhy }),
    },
    {
      keys: ['e'],
      label: 'take seat',
      help: 'Play the rest of the round yourself, for practice, in the seat that you look from or else the one on turn.',
      isEnabled: seatToTake !== undefined,
      isSpare: true,
      run() {
        timeline.holdForPractice();
        return seatToTake && takeSeat(seatToTake);
      },
    },
    {
      keys: ['o'],
      label: 'hands',
      help: 'Open all the hands, or hide them. The odds and the comments know only those that are open.',
      isSpare: true,
      run: () => timeline.toggleHands(),
    },
    { keys: ['End'], label: isBehind ? 'live' : undefined, isSpare: true, run: () => timeline.goTo('end') },
    {
      keys: ['Tab'],
      label: hasPanel ? undefined : 'tricks',
      help: "The score of every round, the odds, and this round's tricks.",
      isSpare: true,
      run: showPanel,
    },
    stride('trick', ['Up', 'Down'], '↑↓'),
    stride('round', ['[', ']'], '[ ]'),
    {
      keys: ['Home'],
      shown: 'Home End',
      help: `Go to the start, or to the end${isLive ? ', where the bots play on' : ''}. Click or drag the bar, or click a trick, to go there.`,
      run: () => timeline.goTo('start'),
    },
    {
      keys: ['-', '+', '='],
      shown: '-+',
      label: 'speed',
      help: 'Play slower or faster.',
      isSpare: true,
      run: changeSpeed,
    },

    {
      keys: ['v'],
      label: 'view',
      help: "See the table from the next player's seat.",
      isSpare: true,
      run: () => timeline.view({ sight: sights[(sights.indexOf(viewing.sight) + 1) % sights.length] }),
    },
  ];
}
