/* What the family has won, for the menu and the table. All of it is counted from the saves. */

import { localDay } from '../days.js';
import { type Entry, namesOf } from '../match/lineup.js';
import { nameKey } from '../match/names.js';
import { YOU } from '../text.js';
import type { Thinking } from '../thinking.js';
import { loadHousehold } from './household.js';
import { newestFirst } from './newest.js';
import { presentName } from './people.js';

/** An evening runs on until four in the morning. */
const NIGHT_MS = 4 * 3_600_000;

export interface Honours {
  readonly name: string;
  /** Matches won, and rounds. */
  wins: number;
  booms: number;
  winsTonight: number;
  /** Whether this person won the last match that a person with a name of their own did, guests included. */
  isChampion: boolean;
}

export const noHonours = (name: string): Honours => ({
  name,
  wins: 0,
  booms: 0,
  winsTonight: 0,
  isChampion: false,
});

export const honoursOf = (all: readonly Honours[], name: string): Honours | undefined =>
  all.find((each) => nameKey(each.name) === nameKey(name));

/** Neither a bot nor the nameless solo player is crowned. */
export const canBeChampion = ({ kind }: Entry, name: string): boolean => kind === 'human' && name !== YOU;

const eveningOf = (time: number): string => localDay(new Date(time - NIGHT_MS));

/** For everyone who has played, bots too. The daily deal is played alone, and does not count. `without` is a file to leave out. */
export function* gatherHonours(without?: string): Thinking<Honours[]> {
  const matches = yield* newestFirst();
  const { household } = loadHousehold();
  const byName = new Map<string, Honours>();
  const tonight = eveningOf(Date.now());
  let hasChampion = false;
  for (const { path, summary, time } of matches) {
    if ('problem' in summary || summary.daily || path === without) continue;
    const entries = summary.seats.map(({ entry }) => entry);
    if (entries.every(({ kind }) => kind === 'bot')) continue;
    const names = namesOf(entries);
    const decidesChampion = !hasChampion;
    for (const [seat, { entry, result, booms }] of summary.seats.entries()) {
      const name = entry.kind === 'human' ? presentName(household, names[seat]) : names[seat];
      const honours = byName.get(nameKey(name)) ?? noHonours(name);
      byName.set(nameKey(name), honours);
      honours.booms += booms;
      if (!summary.finished || result !== 'won') continue;
      honours.wins++;
      if (eveningOf(time) === tonight) honours.winsTonight++;
      if (decidesChampion && canBeChampion(entry, name)) {
        honours.isChampion = true;
        hasChampion = true;
      }
    }
    yield;
  }
  return [...byName.values()];
}
