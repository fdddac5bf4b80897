import { isPersonName } from '../../match/lineup.js';
import { loadHousehold } from '../../storage/household.js';
import { presentName } from '../../storage/people.js';
import type { Preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { SPEEDS } from '../../storage/speed.js';
import { clip } from '../../terminal/width.js';
import { cleanText, YOU } from '../../text.js';
import { cycle, type Item } from './command.js';

export interface Setting extends Item {
  readonly appliesToPlain?: boolean;
}

const SWITCHES = [
  ['tutor', 'Tutor', 'Offers a second thought before a costly card.', 'plain too'],
  ['colour', 'Colour', 'Everything is marked by shape as well.', 'plain too'],
  ['fourColour', 'Four-colour pack', 'Green clubs and blue diamonds.', 'plain too'],
  ['ascii', 'ASCII only', 'For when suits or borders look wrong.', 'plain too'],
  ['reducedMotion', 'Reduced motion', 'Nothing slides or explodes.'],
  ['bell', 'Bell', 'Rings at the Boom.', 'plain too'],
  ['felt', 'Felt table', 'Off draws outlines on your own background.'],
  ['sortByRank', 'Sort by rank', 'Off sorts your hand by suit.', 'plain too'],
  ['mouse', 'Mouse', 'Off lets you select text as usual.'],
] as const;

export function settingItems(preferences: Preferences): Setting[] {
  const { settings } = preferences;
  const { household } = loadHousehold();
  const player = presentName(household, settings.player);
  return [
    {
      label: 'Speed',
      about: 'How long each card stays before the next.',
      value: settings.speed,
      change: (direction) => preferences.change({ speed: cycle(SPEEDS, settings.speed, direction) }),
    },
    ...SWITCHES.map(([key, label, about, reach]) => ({
      id: key,
      label,
      about,
      appliesToPlain: reach !== undefined,
      value: settings[key] ? 'on' : 'off',
      change: () => preferences.change({ [key]: !settings[key] }),
    })),
    {
      label: 'Solo player',
      about: 'Whose daily deal and puzzles the menu opens.',
      appliesToPlain: true,
      value: clip(cleanText(player), 16),
      change(direction) {
        const lastPeople = settings.lastTable?.seats.filter(({ kind }) => kind === 'human') ?? [];
        const known = [{ name: YOU }, ...household.people, ...lastPeople, ...loadProgress().people];
        const names = new Set(known.map(({ name }) => presentName(household, name)));
        preferences.change({ player: cycle([...names].filter(isPersonName), player, direction) });
      },
    },
  ];
}
