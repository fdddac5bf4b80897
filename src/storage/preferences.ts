import { forAnySeatCount } from '../engine/rules.js';
import { causeOf } from '../errors.js';
import { type Entry, isModule, namesOf, peopleAmong } from '../match/lineup.js';
import { newRecord } from '../match/record.js';
import { Observable } from '../observable.js';
import { cleanText } from '../text.js';
import { startHousehold } from './household.js';
import {
  type LoadedSettings,
  loadSettings,
  type Settings,
  storeSettings,
  type TableSetup,
} from './settings.js';

/** The stored settings, with this run's flags on top. Flags are never stored. */
export class Preferences extends Observable<LoadedSettings> {
  private loaded = loadSettings();

  constructor(flagged: Partial<Settings> = {}) {
    super();
    this.changeForNow(flagged);
  }

  get settings(): Settings {
    return this.loaded.settings;
  }

  /** Lasts for this run, and is not stored. */
  changeForNow(change: Partial<Settings>): void {
    this.loaded = { ...this.loaded, settings: { ...this.settings, ...change } };
    this.changed();
  }

  change(change: Partial<Settings>): void {
    try {
      storeSettings(change);
    } catch (error) {
      this.loaded = { ...this.loaded, notice: `Settings are not being saved: ${cleanText(causeOf(error))}.` };
    }
    this.changeForNow(change);
  }

  /** Records that a game was played, and who played if they are a new group. A damaged file is not rewritten for this. */
  notePlayed({ seats, rules, open }: TableSetup): void {
    const { hasPlayed, lastTable } = this.settings;
    const people = peopleAmong(seats);
    if (people.length === 0 || this.loaded.isDamaged) return;
    const names = (entries: readonly Entry[] = []): string => namesOf(entries).join('\n');
    const isNewFamily =
      people.length > 1 && !seats.some(isModule) && names(seats) !== names(lastTable?.seats);
    if (isNewFamily) {
      // Until the household has a file, it is read from `lastTable`, so store it before that is replaced.
      startHousehold({ seats, rules, open });
      const table = {
        seats: newRecord(seats, rules).seats,
        rules: { ...forAnySeatCount(seats.length, rules), booms: undefined },
        open,
      };
      // An older game reads this file too, and would play a match for stars to 250.
      this.change({ hasPlayed: true, lastTable: rules.booms ? null : table });
    } else if (!hasPlayed) this.change({ hasPlayed: true });
  }

  protected takeSnapshot(): LoadedSettings {
    return this.loaded;
  }
}
