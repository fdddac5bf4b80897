import { type Entry, looksOf, namesOf, withBotNames } from '../match/lineup.js';
import { exactNameKey, looseNameKey } from '../match/names.js';
import type { Household, Member, Named } from '../storage/household-format.js';
import type { Look } from '../words/looks.js';

const namesHeldBy = ({ name, formerly = [] }: Named): string[] => [name, ...formerly];

/** Someone who sat at a table. Two with the same key are the same player. */
export interface Player {
  readonly name: string;
  readonly key: string;
}

/**
 * Who a name means. Files keep whatever name a person had when they were written, and a rename changes only
 * the household, so every reader asks here. A name that nobody of the household has held is a guest's.
 */
export class People {
  /** An exact spelling comes first, since a household may hold two people whose names share a key. */
  private readonly bySpelling = new Map<string, Named>();
  private readonly byKey = new Map<string, Named>();
  private readonly knownNames: string[] = [];

  /** `lookalikes` are guests whose names share a key, and who are known to be different people. */
  constructor(
    readonly household: Household,
    lookalikes: readonly string[] = [],
  ) {
    const { people, removed } = household;
    for (const member of people) this.give([member.name], member);
    for (const member of people) this.give(member.formerly ?? [], member);
    // Someone who was removed is found again when any of their names returns.
    for (const person of removed) {
      const names = namesHeldBy(person);
      this.give(names, names.map((name) => this.member(name)).find(Boolean) ?? person);
    }
    for (const name of lookalikes) this.give([name], { name });
  }

  /** Every name that a member has or had, which no bot may take. */
  get names(): string[] {
    return this.knownNames.filter((name) => this.member(name));
  }

  /** The member who has this name or once had it. */
  member(name: string): Member | undefined {
    const person = this.holderOf(name);
    return this.household.people.find((member) => member === person);
  }

  wasRemoved(name: string): boolean {
    return this.holderOf(name) !== undefined && !this.member(name);
  }

  presentName(name: string): string {
    return this.holderOf(name)?.name ?? name;
  }

  personKeyOf(name: string): string {
    const person = this.holderOf(name);
    return person ? exactNameKey(person.name) : looseNameKey(name);
  }

  isEarlierName(name: string): boolean {
    return looseNameKey(this.presentName(name)) !== looseNameKey(name);
  }

  /** The other names under which this person's records may be stored. */
  earlierNames(name: string): string[] {
    const person = this.holderOf(name);
    return this.knownNames.filter((each) => this.holderOf(each) === person && each !== person?.name);
  }

  /** By seat. Two seats at one table are two players whatever their names mean, and then each goes by its own. */
  playersAt(seats: readonly Entry[]): Player[] {
    const names = namesOf(seats);
    const keys = names.map((name, seat) =>
      seats[seat].kind === 'bot' ? `bot\n${looseNameKey(name)}` : this.personKeyOf(name),
    );
    return names.map((name, seat) => {
      if (seats[seat].kind === 'bot') return { name, key: keys[seat] };
      const isShared = keys.indexOf(keys[seat]) !== keys.lastIndexOf(keys[seat]);
      return isShared ? { name, key: exactNameKey(name) } : { name: this.presentName(name), key: keys[seat] };
    });
  }

  /** Whoever has been renamed gets their present name, and keeps the stored one for writing back. */
  withPresentNames(seats: readonly Entry[]): Entry[] {
    const storedNames = namesOf(seats);
    return this.playersAt(seats).map(({ name }, seat) => {
      const entry = seats[seat];
      const isRenamed = entry.kind === 'human' && looseNameKey(name) !== looseNameKey(storedNames[seat]);
      return isRenamed ? { ...entry, name, storedName: entry.name } : entry;
    });
  }

  /** The seats of a new match, in which no bot has a name of the household's. */
  seated(seats: readonly Entry[]): Entry[] {
    return withBotNames(this.withPresentNames(seats), this.names);
  }

  /** By seat. The household's people look the same at every table. */
  looksAt(seats: readonly Entry[]): Look[] {
    const { people } = this.household;
    const wishes = this.playersAt(seats).map(({ key }) =>
      people.find(({ name }) => exactNameKey(name) === key),
    );
    return looksOf(seats, wishes, people);
  }

  private holderOf(name: string): Named | undefined {
    return this.bySpelling.get(exactNameKey(name)) ?? this.byKey.get(looseNameKey(name));
  }

  /** A name stays with whoever is given it first. */
  private give(names: readonly string[], person: Named): void {
    for (const name of names) {
      if (this.bySpelling.has(exactNameKey(name))) continue;
      this.bySpelling.set(exactNameKey(name), person);
      this.knownNames.push(name);
      if (!this.byKey.has(looseNameKey(name))) this.byKey.set(looseNameKey(name), person);
    }
  }
}
