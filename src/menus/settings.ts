import { isPersonName } from '../match/names.js';
import { SPEEDS } from '../storage/speed.js';
import { clip } from '../terminal/width.js';
import { YOU } from '../words/text.js';
import { choiceOf, type Menu, type Row, switchOf } from './menu.js';
import type { Services } from './services.js';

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

function soloPlayerRow({ preferences, family }: Services): Row {
  const { people, household, progress } = family;
  const player = people.presentName(preferences.settings.player);
  const lastPeople = household.lastTable?.seats.filter(({ kind }) => kind === 'human') ?? [];
  const known = [{ name: YOU }, ...household.people, ...lastPeople, ...progress.load().people];
  const names = [...known.map(({ name }) => people.presentName(name)).filter(isPersonName), player];
  const byKey = new Map(names.map((name) => [people.personKeyOf(name), name]));
  return {
    label: 'Solo player',
    about: 'Whose daily deal and puzzles the menu opens.',
    choice: choiceOf(
      [...byKey.values()],
      player,
      (name) => clip(name, 16),
      (name) => preferences.change({ player: name }),
    ),
  };
}

export const settingsMenu = (services: Services): Menu => ({
  page() {
    const { preferences } = services;
    const { settings, notice } = preferences.getSnapshot();
    const rows = [
      {
        label: 'Speed',
        about: 'How long each card stays before the next.',
        choice: choiceOf(SPEEDS, settings.speed, String, (speed) => preferences.change({ speed })),
      },
      ...SWITCHES.map(([key, label, about]) => ({
        label,
        about,
        choice: switchOf(settings[key], (isOn) => preferences.change({ [key]: isOn })),
      })),
      soloPlayerRow(services),
    ];
    return { title: 'Settings', notice, picture: { of: 'cards' }, groups: [rows] };
  },
});
