import { InputError } from '../errors.js';
import type { Household } from './household-format.js';
import { HOUSEHOLD_FILE, makeHouseholdText } from './household-format.js';
import { loadFile, loadingNotice, notKeptNotice, rewriteFile } from './stored-file.js';
import { upgradeHousehold } from './upgrades.js';

const SUBJECT = 'The household';

export interface LoadedHousehold {
  readonly household: Household;
  /** What is wrong with its file, if anything. */
  readonly notice?: string;
  /** Whether part of the file could not be read. */
  readonly isDamaged?: boolean;
  /** Whether it has changes that the file lacks. */
  readonly isUnsaved?: boolean;
}

export function loadHousehold(): LoadedHousehold {
  const reading = loadFile(HOUSEHOLD_FILE);
  const { household, notice } = upgradeHousehold(reading);
  return {
    household,
    notice: loadingNotice(SUBJECT, 'household.json', reading) ?? notice,
    isDamaged: reading.damage !== undefined,
  };
}

export type HouseholdChange = (household: Household) => Partial<Household>;

/** Thrown by a change that cannot be made, such as a second person with one name. */
export class RefusedChange extends InputError {}

/** Applies a change to the file as it is now. If the file cannot be written, it is applied to `known`. */
export function changeHousehold(change: HouseholdChange, known: LoadedHousehold): LoadedHousehold {
  try {
    let { household } = known;
    const copy = rewriteFile(HOUSEHOLD_FILE, (reading) => {
      const before = upgradeHousehold(reading).household;
      household = { ...before, ...change(before) };
      // The file does not keep unknown keys, so those need a copy too.
      const copyEnding = reading.needsCopy || reading.ignored ? 'bak' : undefined;
      return { text: makeHouseholdText(household), copyEnding };
    });
    return { household, notice: copy && `household.json as it was is kept as ${copy}.` };
  } catch (error) {
    if (error instanceof RefusedChange) throw error;
    const household = { ...known.household, ...change(known.household) };
    return { household, notice: notKeptNotice(SUBJECT, error), isUnsaved: true };
  }
}
