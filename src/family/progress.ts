import { streakOf } from '../days.js';
import { asStored, namesOf } from '../match/lineup.js';
import { spellingOf } from '../match/names.js';
import type { MatchRecord } from '../match/record.js';
import { seedFor } from '../match/seed.js';
import type { Person } from '../storage/progress-format.js';
import { PROGRESS_FILE, PROGRESS_HEADER } from '../storage/progress-format.js';
import { jsonText, loadFile, loadingNotice, notKeptNotice, rewriteFile } from '../storage/stored-file.js';
import type { People } from './people.js';

const SUBJECT = 'Progress';

const noProgress = (name: string): Person => ({ name, puzzles: [], days: [], reviews: [] });

const union = (first: readonly string[] = [], later: readonly string[] = []): string[] => [
  ...new Set([...first, ...later]),
];

/** Two tries at one daily deal are both kept, and the first of them counts. */
const merged = (first: Person, later: Person): Person => ({
  ...first,
  ...later,
  puzzles: union(first.puzzles, later.puzzles),
  cleanPuzzles: union(first.cleanPuzzles, later.cleanPuzzles),
  helpedPuzzles: union(first.helpedPuzzles, later.helpedPuzzles),
  days: [...first.days, ...later.days],
  reviews: [...first.reviews, ...later.reviews],
});

/** Tells one reviewed match from another. It uses the names in the save, so that a rename does not make it another. */
export function reviewIdOf({ seats, rounds: [first] }: MatchRecord): string {
  return seedFor([namesOf(seats.map(asStored)), first?.deck, first?.plays].join('\n'), 'match').slice(0, 16);
}

export const dailyStreak = ({ days }: Person): number =>
  streakOf(days.filter(({ onTime }) => onTime).map(({ date }) => date));

/** One person's progress, and what is wrong with the file, if anything. */
export interface OwnProgress {
  readonly person: Person;
  readonly notice?: string;
}

/**
 * Everyone's puzzles, daily deals and reviews. The file keeps an entry for each name that was played under,
 * and they are joined only in reading, so that an earlier name can be let go again.
 */
export class Progress {
  /** Changes that could not be written. They count for the rest of the run, and are tried again with the next write. */
  private unsaved: ((entries: Person[]) => void)[] = [];
  /** Every later load repeats it, since the caller that wrote may have had no screen to show it on. */
  private writingNotice: string | undefined;

  constructor(private readonly people: () => People) {}

  /** One for each person, under their present name. */
  load(): { people: Person[]; notice?: string } {
    const people = this.people();
    const reading = loadFile(PROGRESS_FILE);
    const byKey = new Map<string, Person>();
    for (const entry of this.withUnsaved(reading.value.people)) {
      const person = { ...entry, name: people.presentName(entry.name) };
      const first = byKey.get(people.keyOf(entry.name));
      byKey.set(people.keyOf(entry.name), first ? merged(first, person) : person);
    }
    return {
      people: [...byKey.values()],
      notice: loadingNotice(SUBJECT, 'progress.json', reading) ?? this.writingNotice,
    };
  }

  of(name: string): OwnProgress {
    const { people, notice } = this.load();
    const person = people.find((each) => this.isSame(each.name, name));
    return { person: person ?? noProgress(this.people().presentName(name)), notice };
  }

  /** `own` is the entry under the person's present name, which is where to add. `all` are those under any of their names. */
  change(name: string, change: (own: Person, all: readonly Person[]) => void): OwnProgress {
    if (this.unsaved.length > 0) this.writingNotice = undefined;
    this.unsaved.push((entries) => {
      const presentName = this.people().presentName(name);
      const own =
        entries.find((each) => spellingOf(each.name) === spellingOf(presentName)) ?? noProgress(presentName);
      const isNew = !entries.includes(own);
      change(own, [...entries.filter((each) => this.isSame(each.name, name)), ...(isNew ? [own] : [])]);
      if (isNew) entries.push(own);
    });
    try {
      this.write();
      this.unsaved = [];
    } catch (error) {
      this.writingNotice = notKeptNotice(SUBJECT, error);
    }
    return this.of(name);
  }

  private isSame(name: string, other: string): boolean {
    return this.people().keyOf(name) === this.people().keyOf(other);
  }

  private withUnsaved(entries: Person[]): Person[] {
    for (const change of this.unsaved) change(entries);
    return entries;
  }

  private write(): void {
    let damage: string | undefined;
    const copy = rewriteFile(PROGRESS_FILE, (reading) => {
      damage = reading.damage;
      const { format: _format, version: _version, people, ...kept } = reading.value;
      const text = jsonText({ ...PROGRESS_HEADER, ...kept, people: this.withUnsaved(people) });
      if (damage) return { text, copyEnding: 'damaged' };
      return { text, copyEnding: reading.needsCopy ? 'bak' : undefined };
    });
    if (damage) this.writingNotice = `progress.json was damaged, and is kept as ${copy}: ${damage}.`;
  }
}
