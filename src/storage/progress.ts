import { streakOf } from '../days.js';
import { nameKey } from '../match/names.js';
import { progressFile } from './folders.js';
import { loadHousehold } from './household.js';
import { presentName } from './people.js';
import { type Person, PROGRESS_HEADER, type ProgressFile, ProgressSchema } from './progress-format.js';
import {
  jsonText,
  loadFile,
  loadingNotice,
  notKeptNotice,
  rewriteFile,
  type StoredFile,
} from './stored-file.js';

const SUBJECT = 'Progress';

const PROGRESS_FILE: StoredFile<ProgressFile> = {
  path: progressFile,
  newestVersion: PROGRESS_HEADER.version,
  parse: (json, reader) => reader.read(ProgressSchema, json),
};

export interface Progress {
  readonly people: readonly Person[];
  /** What was wrong with the file, if anything. */
  readonly notice?: string;
}

/** What this run of the game remembers about its writes to the file. */
interface WriteState {
  /** The home folder that it belongs to. */
  readonly home?: string;
  /** Changes that could not be written. They count for the rest of the run, and are tried again with the next write. */
  unsaved: ((people: Person[]) => void)[];
  /** Every later load repeats it, since the caller that wrote may have had no screen to show it on. */
  notice?: string;
}

let lastWriteState: WriteState = { unsaved: [] };

function writeState(): WriteState {
  const home = process.env.GO_BOOM_HOME;
  if (lastWriteState.home !== home) lastWriteState = { home, unsaved: [] };
  return lastWriteState;
}

/** Two tries at one daily deal are both kept, and the first of them counts. */
const merged = (first: Person, later: Person): Person => ({
  ...first,
  ...later,
  puzzles: [...new Set([...first.puzzles, ...later.puzzles])],
  cleanPuzzles: [...new Set([...(first.cleanPuzzles ?? []), ...(later.cleanPuzzles ?? [])])],
  helpedPuzzles: [...new Set([...(first.helpedPuzzles ?? []), ...(later.helpedPuzzles ?? [])])],
  days: [...first.days, ...later.days],
  reviews: [...first.reviews, ...later.reviews],
});

/** One entry for each person, under their present name, with any changes that could not be saved. */
function peopleIn(file: ProgressFile): Person[] {
  const { household } = loadHousehold();
  const byName = new Map<string, Person>();
  for (const stored of file.people) {
    const person = { ...stored, name: presentName(household, stored.name) };
    const first = byName.get(nameKey(person.name));
    byName.set(nameKey(person.name), first ? merged(first, person) : person);
  }
  const people = [...byName.values()];
  for (const change of writeState().unsaved) change(people);
  return people;
}

export function loadProgress(): Progress {
  const reading = loadFile(PROGRESS_FILE);
  const notice = loadingNotice(SUBJECT, 'progress.json', reading) ?? writeState().notice;
  return { people: peopleIn(reading.value), notice };
}

export function personIn({ people }: Progress, storedName: string): Person {
  const name = presentName(loadHousehold().household, storedName);
  const stored = people.find((person) => nameKey(person.name) === nameKey(name));
  return stored ?? { name, puzzles: [], days: [], reviews: [] };
}

export const isNameInProgress = (name: string): boolean =>
  loadFile(PROGRESS_FILE).value.people.some((person) => nameKey(person.name) === nameKey(name));

export function changePerson(name: string, change: (person: Person) => void): Progress {
  const state = writeState();
  if (state.unsaved.length > 0) state.notice = undefined;
  state.unsaved.push((people) => {
    const person = personIn({ people }, name);
    if (!people.includes(person)) people.push(person);
    change(person);
  });
  try {
    let damage: string | undefined;
    const copy = rewriteFile(PROGRESS_FILE, (reading) => {
      damage = reading.damage;
      const { format: _format, version: _version, ...kept } = reading.value;
      const text = jsonText({ ...PROGRESS_HEADER, ...kept, people: peopleIn(reading.value) });
      if (damage) return { text, copyEnding: 'damaged' };
      return { text, copyEnding: reading.needsCopy ? 'bak' : undefined };
    });
    if (damage) state.notice = `progress.json was damaged, and is kept as ${copy}: ${damage}.`;
    state.unsaved = [];
  } catch (error) {
    state.notice = notKeptNotice(SUBJECT, error);
  }
  return loadProgress();
}

export const dailyStreak = ({ days }: Person): number =>
  streakOf(days.filter(({ onTime }) => onTime).map(({ date }) => date));
