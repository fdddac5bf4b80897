import { asStored, namesOf } from '../match/lineup.js';
import { exactNameKey } from '../match/names.js';
import type { MatchRecord } from '../match/record.js';
import { seedFor } from '../match/seed.js';
import { KeptFile } from '../storage/kept-file.js';
import { type Person, PROGRESS_FILE, PROGRESS_HEADER } from '../storage/progress-format.js';
import { jsonText, loadingNotice, notKeptNotice } from '../storage/stored-file.js';
import { streakOf } from '../words/days.js';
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
  private readonly file = new KeptFile(
    PROGRESS_FILE,
    ({ format: _format, version: _version, ...kept }, { damage, needsCopy }) => ({
      text: jsonText({ ...PROGRESS_HEADER, ...kept }),
      copyEnding: damage ? 'damaged' : needsCopy ? 'bak' : undefined,
    }),
  );
  /** Every later load repeats it, since the caller that wrote may have had no screen to show it on. */
  private writingNotice: string | undefined;

  constructor(private readonly people: () => People) {}

  /** One for each person, under their present name. */
  load(): { people: Person[]; notice?: string } {
    const people = this.people();
    this.file.refresh();
    const { reading } = this.file;
    const byKey = new Map<string, Person>();
    for (const entry of reading.value.people) {
      const person = { ...entry, name: people.presentName(entry.name) };
      const first = byKey.get(people.personKeyOf(entry.name));
      byKey.set(people.personKeyOf(entry.name), first ? merged(first, person) : person);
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
    if (this.file.isUnsaved) this.writingNotice = undefined;
    this.file.refresh();
    const { before, copy, failure } = this.file.change((stored) => {
      const entries = structuredClone(stored.people);
      const presentName = this.people().presentName(name);
      const own =
        entries.find((each) => exactNameKey(each.name) === exactNameKey(presentName)) ??
        noProgress(presentName);
      const isNew = !entries.includes(own);
      change(own, [...entries.filter((each) => this.isSame(each.name, name)), ...(isNew ? [own] : [])]);
      return { ...stored, people: isNew ? [...entries, own] : entries };
    });
    if (failure) this.writingNotice = notKeptNotice(SUBJECT, failure);
    else if (before?.damage)
      this.writingNotice = `progress.json was damaged, and is kept as ${copy}: ${before.damage}.`;
    return this.of(name);
  }

  private isSame(name: string, other: string): boolean {
    return this.people().personKeyOf(name) === this.people().personKeyOf(other);
  }
}
