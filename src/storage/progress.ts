import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { causeOf, InputError } from '../errors.js';
import { nameKey } from '../match/lineup.js';
import { cleanText } from '../text.js';
import { streakOf } from './days.js';
import { keepCopy, readSmallFile, writeWhole } from './files.js';
import { progressFile } from './folders.js';
import { decodeText, hasComments } from './json/read.js';
import { withLock } from './lock.js';
import { emptyProgress, type Person, type ProgressFile, parseProgress } from './progress-format.js';

export interface Progress {
  readonly people: readonly Person[];
  /** What was wrong with the file, if anything. */
  readonly notice?: string;
}

interface Reading {
  readonly file: ProgressFile;
  /** What could not be read, which a write would lose. */
  readonly damage?: string;
  readonly hasComments?: boolean;
}

/** Throws only for a file that must be left as it is. */
function read(path: string): Reading {
  if (!existsSync(path)) return { file: emptyProgress() };
  const bytes = readSmallFile(path);
  try {
    return { ...parseProgress(bytes), hasComments: hasComments(decodeText(bytes)) };
  } catch (error) {
    if (error instanceof InputError) return { file: emptyProgress(), damage: error.message };
    throw error;
  }
}

type Change = (people: Person[]) => void;

/** What this run knows of a file that the file does not say. */
interface Memory {
  /** Changes that could not be written. They hold for the rest of the run, and go out with the next write. */
  unsaved: Change[];
  /** It is repeated, since whoever finds a problem may not be the one who can say so. */
  notice?: string;
}

const memories = new Map<string, Memory>();

function memory(): Memory {
  let path = '';
  try {
    path = progressFile();
  } catch {
    // With no home folder, memory is all that there is.
  }
  return memories.get(path) ?? (memories.set(path, { unsaved: [] }).get(path) as Memory);
}

function withUnsaved(people: Person[]): Person[] {
  for (const change of memory().unsaved) change(people);
  return people;
}

const notKept = (error: unknown): string => `Progress is not being kept: ${cleanText(causeOf(error))}.`;

/** Reading never changes the file, whatever state it is in. */
export function loadProgress(): Progress {
  try {
    const { file, damage } = read(progressFile());
    return {
      people: withUnsaved(file.people),
      notice: damage ? cleanText(`In progress.json, ${damage}.`) : memory().notice,
    };
  } catch (error) {
    return { people: withUnsaved([]), notice: notKept(error) };
  }
}

const newcomer = (name: string): Person => ({ name, puzzles: [], days: [], reviews: [] });

export const personIn = ({ people }: Progress, name: string): Person =>
  people.find((person) => nameKey(person.name) === nameKey(name)) ?? newcomer(name);

/** Under a lock, on the file as it is now, so that two games lose nothing of each other's. */
export function changePerson(name: string, change: (person: Person) => void): Progress {
  const known = memory();
  if (known.unsaved.length > 0) known.notice = undefined;
  known.unsaved.push((people) => {
    const person = personIn({ people }, name);
    if (!people.includes(person)) people.push(person);
    change(person);
  });
  try {
    const path = progressFile();
    withLock(path, () => {
      const { file, damage, hasComments } = read(path);
      if (damage) {
        const copy = basename(keepCopy(path, 'damaged'));
        known.notice = cleanText(`progress.json was damaged, and is kept as ${copy}: ${damage}.`);
      } else if (hasComments) keepCopy(path, 'bak');
      writeWhole(path, `${JSON.stringify({ ...file, people: withUnsaved(file.people) }, null, 2)}\n`);
    });
    known.unsaved = [];
  } catch (error) {
    known.notice = notKept(error);
  }
  return loadProgress();
}

/** Unless the new name has progress of its own, which is not to be written over. */
export function renameInProgress(from: string, to: string): void {
  const known = loadProgress().people.map(({ name }) => nameKey(name));
  if (known.includes(nameKey(from)) && !known.includes(nameKey(to)))
    changePerson(from, (person) => Object.assign(person, { name: to }));
}

export const dailyStreak = ({ days }: Person): number =>
  streakOf(days.filter(({ onTime }) => onTime).map(({ date }) => date));
