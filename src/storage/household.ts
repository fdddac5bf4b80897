import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { makeRules } from '../engine/rules.js';
import { causeOf, InputError } from '../errors.js';
import { distinctLooks, type Look, STANDARD_LOOKS } from '../looks.js';
import { type BotEntry, type Entry, isPersonName, nameKey, namesOf, peopleAmong } from '../match/lineup.js';
import { cleanText } from '../text.js';
import { keepCopy, readSmallFile, writeWhole } from './files.js';
import { householdFile, NoHomeError } from './folders.js';
import {
  type Household,
  type Member,
  makeHouseholdText,
  NEW_HOUSEHOLD,
  parseHousehold,
} from './household-format.js';
import { decodeText, hasComments } from './json/read.js';
import { withLock } from './lock.js';
import { loadSettings, type TableSetup } from './settings.js';

export interface LoadedHousehold {
  readonly household: Household;
  /** What is wrong with its file, if anything. */
  readonly notice?: string;
}

/** The household that a table stands for. Everyone keeps the colour and the face of their seat. */
export function householdAt({ seats, rules, open }: TableSetup): Household {
  const names = namesOf(seats);
  const people = peopleAmong(seats)
    .filter((seat) => isPersonName(names[seat]) && names.map(nameKey).indexOf(nameKey(names[seat])) === seat)
    .map((seat): Member => {
      const { tutor } = seats[seat] as { tutor?: boolean };
      const headStart = rules.headStart?.[seat] ?? 0;
      return { name: names[seat], ...STANDARD_LOOKS[seat], headStart, tutor, isPlaying: true };
    });
  const bots = seats.flatMap((entry, seat): BotEntry[] =>
    entry.kind === 'bot' ? [{ ...entry, name: names[seat] }] : [],
  );
  // The deal is left to follow the size of the table, unless it was chosen.
  const deal = rules.deal === makeRules(seats.length).deal ? undefined : rules.deal;
  return { people, bots, rules: { ...rules, deal, headStart: undefined }, hands: open ? 'open' : 'secret' };
}

interface Reading {
  readonly household: Household;
  readonly damage?: string;
  /** Whether a write would lose something that is in the file. */
  readonly needsCopy?: boolean;
}

/** Until there is a file, the last table in the settings stands in. It throws only for a file that must be left as it is. */
function read(path: string): Reading {
  if (!existsSync(path)) {
    const { lastTable } = loadSettings().settings;
    return { household: lastTable ? householdAt(lastTable) : NEW_HOUSEHOLD };
  }
  const bytes = readSmallFile(path);
  try {
    const parsed = parseHousehold(bytes);
    return { ...parsed, needsCopy: parsed.damage !== undefined || hasComments(decodeText(bytes)) };
  } catch (error) {
    if (error instanceof InputError)
      return { household: NEW_HOUSEHOLD, damage: error.message, needsCopy: true };
    throw error;
  }
}

const notKept = (error: unknown): string => `The household is not being kept: ${cleanText(causeOf(error))}.`;

export function loadHousehold(): LoadedHousehold {
  try {
    const { household, damage } = read(householdFile());
    return { household, notice: damage && cleanText(`In household.json, ${damage}.`) };
  } catch (error) {
    return { household: NEW_HOUSEHOLD, notice: error instanceof NoHomeError ? undefined : notKept(error) };
  }
}

export type HouseholdChange = (household: Household) => Partial<Household>;

/** Under a lock, on the file as it is now, so that two games lose nothing of each other's. If that fails, `known` is changed. */
export function changeHousehold(change: HouseholdChange, known = NEW_HOUSEHOLD): LoadedHousehold {
  try {
    const path = householdFile();
    return withLock(path, () => {
      const { household: before, needsCopy } = read(path);
      const household = { ...before, ...change(before) };
      const copy = needsCopy && basename(keepCopy(path, 'bak'));
      writeWhole(path, makeHouseholdText(household));
      return {
        household,
        notice: copy ? cleanText(`household.json as it was is kept as ${copy}.`) : undefined,
      };
    });
  } catch (error) {
    return { household: { ...known, ...change(known) }, notice: notKept(error) };
  }
}

/** The first family to play becomes the household, and no later game changes that. */
export function foundHousehold(table: TableSetup): void {
  try {
    if (existsSync(householdFile())) return;
  } catch {
    return;
  }
  changeHousehold(({ people }) => (people.length > 0 ? {} : householdAt(table)));
}

export const memberNamed = ({ people }: Household, name: string): Member | undefined =>
  people.find((member) => nameKey(member.name) === nameKey(name));

/** What someone who played under a name is called now. */
export function presentName(household: Household, name: string): string {
  const renamed = household.people.find(({ formerly }) =>
    formerly?.some((old) => nameKey(old) === nameKey(name)),
  );
  return renamed && !memberNamed(household, name) ? renamed.name : name;
}

/** By seat. The household's people look the same at every table. */
export const looksAt = (seats: readonly Entry[], household = loadHousehold().household): Look[] =>
  distinctLooks(seats.map(({ name, kind }) => (kind === 'human' ? memberNamed(household, name) : undefined)));

/** The table that New game deals: whoever is ticked, and then the bots. */
export function tableOf({ people, bots, rules, hands }: Household): TableSetup {
  const playing = people.filter(({ isPlaying }) => isPlaying);
  const seats = [...playing.map(({ name, tutor }): Entry => ({ name, kind: 'human', tutor })), ...bots];
  const headStart = seats.map((_, seat) => playing[seat]?.headStart ?? 0);
  return { seats, rules: { ...rules, headStart }, open: hands === 'open' || undefined };
}
