import { isPersonName } from '../../match/names.js';
import { SPEEDS } from '../../speed.js';
import { loadHousehold } from '../../storage/household.js';
import { presentName } from '../../storage/people.js';
import type { Preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { clip } from '../../terminal/width.js';
import { cleanText, YOU } from '../../text.js';
import { cycle, type Item } from '../command.js';

/** The ids of the settings that mean nothing to lines of text. */
export const FULL_SCREEN_SETTINGS = ['speed', 'reducedMotion', 'felt', 'mouse'];

const SWITCHES = [
  ['tutor', 'Tutor', 'Offers a second thought before a costly card.'],
  ['colour', 'Colour', 'Everything is marked by shape as well.'],
  ['fourColour', 'Four-colour pack', 'Green clubs and blue diamonds.'],
  ['ascii', 'ASCII only', 'For when suits or borders look wrong.'],
  ['reducedMotion', 'Reduced motion', 'Nothing slides or explodes.'],
  ['bell', 'Bell', 'Rings at the Boom.'],
  ['felt', 'Felt table', 'Off draws outlines on your own background.'],
  ['sortByRank', 'Sort by rank', 'Off sorts your hand by suit.'],
  ['mouse', 'Mouse', 'Off lets you select text as usual.'],
] as const;

export function settingItems(preferences: Preferences): Item[] {
  const { settings } = preferences;
  const { household } = loadHousehold();
  const player = presentName(household, settings.player);
  return [
    {
      id: 'speed',
      label: 'Speed',
      about: 'How long each card stays before the next.',
      value: settings.speed,
      change: (direction) => preferences.change({ speed: cycle(SPEEDS, settings.speed, direction) }),
    },
    ...SWITCHES.map(([key, label, about]) => ({
      id: key,
      label,
      about,
      value: settings[key] ? 'on' : 'off',
      change: () => preferences.change({ [key]: !settings[key] }),
    })),
    {
      label: 'Solo player',
      about: 'Whose daily deal and puzzles the menu opens.',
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
