import { SPEEDS } from '../../speed.js';
import type { Preferences } from '../../storage/preferences.js';
import type { Viewing } from '../../table/destination.js';
import type { Key } from '../../terminal/keys.js';
import type { Command } from '../command.js';
import type { Stride } from './reel.js';
import type { Timeline, TimelineState } from './timeline.js';

/** The keys that every timeline has. */
export function timelineCommands(
  timeline: Timeline,
  { isPlaying, moment }: TimelineState,
  { preferences, showPanel }: { readonly preferences: Preferences; showPanel(): void },
): Command[] {
  const { viewing, reel, isLive } = timeline;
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
  const isBehind = isLive && moment !== undefined && reel.after(moment.place, 'card') !== undefined;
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
    { keys: ['End'], label: isBehind ? 'live' : undefined, isSpare: true, run: () => timeline.goTo('end') },
    stride('trick', ['Up', 'Down'], '↑↓'),
    stride('round', ['[', ']'], '[ ]'),
    {
      keys: ['Home'],
      shown: 'Home End',
      help: `Go to the start, or to the end${isLive ? ', where the bots play on' : ''}. A click on the bar or on a trick goes there.`,
      run: () => timeline.goTo('start'),
    },
    {
      keys: ['n'],
      label: isLive ? undefined : 'next',
      help: 'Go to the next turning point or mistake.',
      isSpare: true,
      run: () => timeline.goToNextHighlight(),
    },
    {
      keys: ['Tab'],
      label: 'tricks',
      help: "The score by round, the odds, and this round's tricks with their comments.",
      isSpare: true,
      run: showPanel,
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
      keys: ['o'],
      label: 'hands',
      help: 'Open all the hands, or hide them.',
      isSpare: true,
      run: () => timeline.toggleHands(),
    },
    {
      keys: ['v'],
      label: 'view',
      help: "See the table from the next player's seat.",
      isSpare: true,
      run: () => timeline.view({ sight: sights[(sights.indexOf(viewing.sight) + 1) % sights.length] }),
    },
    {
      keys: ['a'],
      label: 'odds',
      help: "With the hands open: odds that know all the hands, or an onlooker's again.",
      isEnabled: moment?.hands !== undefined,
      isSpare: true,
      run: () => timeline.view({ oddsKnowHands: !viewing.oddsKnowHands }),
    },
  ];
}
