import { HOUSEHOLD_FILE, type Household, makeHouseholdText } from './household-format.js';
import { KeptFile } from './kept-file.js';
import { loadingNotice, notKeptNotice } from './stored-file.js';
import { upgradeHousehold } from './upgrades.js';

const SUBJECT = 'The household';

export type HouseholdChange = (household: Household) => Partial<Household>;

export class StoredHousehold {
  private upgradeNotice: string | undefined;
  private writingNotice: string | undefined;
  readonly file = new KeptFile(
    HOUSEHOLD_FILE,
    // The file does not keep unknown keys, so those need a copy too.
    (household, { needsCopy, ignored }) => ({
      text: makeHouseholdText(household),
      copyEnding: needsCopy || ignored ? 'bak' : undefined,
    }),
    (reading) => {
      const { household, notice } = upgradeHousehold(reading);
      this.upgradeNotice = notice;
      this.writingNotice = undefined;
      return { ...reading, value: household };
    },
  );

  get household(): Household {
    return this.file.reading.value;
  }

  /** What is wrong with its file, if anything. */
  get notice(): string | undefined {
    const { reading } = this.file;
    return this.writingNotice ?? loadingNotice(SUBJECT, 'household.json', reading) ?? this.upgradeNotice;
  }

  change(change: HouseholdChange): void {
    const { copy, failure } = this.file.change((household) => ({ ...household, ...change(household) }));
    this.upgradeNotice = undefined;
    this.writingNotice = failure
      ? notKeptNotice(SUBJECT, failure)
      : copy && `household.json as it was is kept as ${copy}.`;
  }
}
