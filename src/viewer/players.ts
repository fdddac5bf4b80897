import type { People } from '../family/people.js';
import { levelName, namesOf, peopleAmong } from '../match/lineup.js';
import type { Recorded } from '../match/replay.js';
import type { SeatSnapshot } from '../table/snapshot.js';

/** Who played a recorded match. */
export const playersOf = (
  { record: { seats } }: Recorded,
  people: People,
): Pick<SeatSnapshot, 'names' | 'levels' | 'looks' | 'people'> => ({
  looks: people.looksAt(seats),
  names: namesOf(seats),
  levels: seats.map(levelName),
  people: peopleAmong(seats),
});
