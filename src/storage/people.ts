/*
 * Files keep whatever name a person had when they were written, and a rename changes only the household.
 * Every reader asks here who a stored name belongs to.
 */
import type { Entry } from '../match/lineup.js';
import { nameKey } from '../match/names.js';
import type { Household, Member, Named } from './household-format.js';

const namesHeldBy = ({ name, formerly = [] }: Named): string[] => [...formerly, name];

const hasHeld = (person: Named, name: string): boolean =>
  namesHeldBy(person).map(nameKey).includes(nameKey(name));

export const memberNamed = ({ people }: Household, name: string): Member | undefined =>
  people.find((member) => nameKey(member.name) === nameKey(name));

/** The member who has this name or once had it. Someone who was removed is found again when any of their names returns. */
export function findMember(household: Household, name: string): Member | undefined {
  const removed = household.removed.find((person) => hasHeld(person, name));
  const names = removed ? namesHeldBy(removed) : [name];
  return (
    memberNamed(household, name) ??
    household.people.find((member) => names.some((each) => hasHeld(member, each)))
  );
}

/** What someone who played under a name is called now. A guest's name stays as it is. */
export function presentName(household: Household, name: string): string {
  const person = findMember(household, name) ?? household.removed.find((each) => hasHeld(each, name));
  return person?.name ?? name;
}

/** The other names under which this person's records may be stored. */
export function formerNames(household: Household, name: string): string[] {
  const present = presentName(household, name);
  const known = new Set([...household.removed, ...household.people].flatMap(namesHeldBy));
  return [...known].filter((each) => each !== present && presentName(household, each) === present);
}

/** A seat keeps its stored name if another seat has the present one, so that the two can be told apart. */
export function withPresentNames(household: Household, seats: readonly Entry[]): Entry[] {
  const taken = new Set(seats.map(({ name }) => nameKey(name)));
  return seats.map((entry) => {
    const name = presentName(household, entry.name);
    if (entry.kind === 'bot' || taken.has(nameKey(name))) return entry;
    taken.add(nameKey(name));
    return { ...entry, name, storedName: entry.name };
  });
}
