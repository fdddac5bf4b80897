import { forAnySeatCount } from '../engine/rules.js';
import { InputError } from '../errors.js';
import { distinctLooks, type Look, STANDARD_LOOKS } from '../looks.js';
import { type BotEntry, type Entry, namesOf } from '../match/lineup.js';
import { isPersonName, nameKey } from '../match/names.js';
import {
  HOUSEHOLD_FILE,
  type Household,
  type Member,
  makeHouseholdText,
  makeRemovedText,
  REMOVED_FILE,
} from './household-format.js';
import { findMember } from './people.js';
import { loadSettings, type TableSetup } from './settings.js';
import {
  loadFile,
  loadingNotice,
  notKeptNotice,
  type Reading,
  type Rewrite,
  rewriteFile,
} from './stored-file.js';

const SUBJECT = 'The household';

export interface LoadedHousehold {
  readonly household: Household;
  /** What is wrong with its file, if anything. */
  readonly notice?: string;
}

/** A household of the players at a table. Everyone keeps the colour and the face of their seat. */
export function householdAt({ seats, rules, open }: TableSetup): Household {
  const people: Member[] = [];
  const bots: BotEntry[] = [];
  for (const [seat, name] of namesOf(seats).entries()) {
    const entry = seats[seat];
    const headStart = rules.headStart?.[seat] ?? 0;
    const isRepeated = people.some((member) => nameKey(member.name) === nameKey(name));
    if (entry.kind === 'bot') bots.push({ ...entry, name });
    else if (isPersonName(name) && !isRepeated)
      people.push({ name, ...STANDARD_LOOKS[seat], headStart, tutor: entry.tutor, isPlaying: true });
  }
  const hands = open ? 'open' : 'secret';
  const familyRules = { ...forAnySeatCount(seats.length, rules), headStart: undefined };
  return { people, removed: [], bots, rules: familyRules, hands };
}

function householdFrom(reading: Reading<Household>): LoadedHousehold {
  // Until there is a file, the household is the last table in the settings.
  const lastTable = reading.isMissing && loadSettings().settings.lastTable;
  const removed = loadFile(REMOVED_FILE);
  return {
    household: { ...(lastTable ? householdAt(lastTable) : reading.value), removed: removed.value },
    notice:
      loadingNotice(SUBJECT, 'household.json', reading) ??
      loadingNotice(SUBJECT, 'removed-people.json', removed),
  };
}

export const loadHousehold = (): LoadedHousehold => householdFrom(loadFile(HOUSEHOLD_FILE));

export type HouseholdChange = (household: Household) => Partial<Household>;

/** Thrown by a change that cannot be made, such as a second person with one name. */
export class RefusedChange extends InputError {}

/** The household's files do not keep unknown keys, so those need a copy too. */
const replacement = ({ needsCopy, ignored }: Reading<unknown>, text: string): Rewrite => ({
  text,
  copyEnding: needsCopy || ignored ? 'bak' : undefined,
});

/** Applies a change to the file as it is now. If the file cannot be written, it is applied to `known`. */
export function changeHousehold(change: HouseholdChange, known: Household): LoadedHousehold {
  try {
    let household = known;
    const copy = rewriteFile(HOUSEHOLD_FILE, (reading) => {
      const before = householdFrom(reading).household;
      household = { ...before, ...change(before) };
      if (household.removed !== before.removed)
        rewriteFile(REMOVED_FILE, (old) => replacement(old, makeRemovedText(household)));
      return replacement(reading, makeHouseholdText(household));
    });
    return { household, notice: copy && `household.json as it was is kept as ${copy}.` };
  } catch (error) {
    if (error instanceof RefusedChange) throw error;
    return { household: { ...known, ...change(known) }, notice: notKeptNotice(SUBJECT, error) };
  }
}

/** The first family to play becomes the household, and no later game changes that. */
export function startHousehold(table: TableSetup): void {
  const first = householdAt(table);
  if (loadFile(HOUSEHOLD_FILE).isMissing)
    changeHousehold(({ people, removed }) => (people.length > 0 ? {} : { ...first, removed }), first);
}

/** A family that has played on phones is offered them next time. */
export function rememberPhones(): void {
  const { household, notice } = loadHousehold();
  if (household.hands === 'secret' && household.people.length > 0 && !notice)
    changeHousehold(() => ({ hands: 'screens' }), household);
}

/** By seat. The household's people look the same at every table. */
export const looksAt = (seats: readonly Entry[], household = loadHousehold().household): Look[] =>
  distinctLooks(
    seats.map(({ name, kind }) => (kind === 'human' ? findMember(household, name) : undefined)),
    household.people,
  );

/** The table that New game deals: whoever is ticked, and then the bots. */
export function tableOf({ people, bots, rules, hands }: Household): TableSetup {
  const playing = people.filter(({ isPlaying }) => isPlaying);
  const seats = [...playing.map(({ name, tutor }): Entry => ({ name, kind: 'human', tutor })), ...bots];
  const headStart = seats.map((_, seat) => playing[seat]?.headStart ?? 0);
  return { seats, rules: { ...rules, headStart }, open: hands === 'open' || undefined };
}
