import { makeRules } from '../engine/rules.js';
import { causeOf } from '../errors.js';
import { type Entry, isModule, namesOf, peopleAmong } from '../match/lineup.js';
import { newRecord } from '../match/record.js';
import { Observable } from '../observable.js';
import { cleanText } from '../text.js';
import {
  type LoadedSettings,
  loadSettings,
  type Settings,
  storeSettings,
  type TableSetup,
} from './settings.js';

export interface HasSettings {
  readonly settings: Settings;
}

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

  /** Stops the menu from suggesting the lesson, and remembers a new family's table. A broken file is left for its owner to see. */
  notePlayed({ seats, rules, open }: TableSetup): void {
    const { hasPlayed, lastTable } = this.settings;
    const people = peopleAmong(seats);
    if (people.length === 0 || this.loaded.broken) return;
    const names = (entries: readonly Entry[] = []): string => namesOf(entries).join('\n');
    const isNewFamily =
      people.length > 1 && !seats.some(isModule) && names(seats) !== names(lastTable?.seats);
    // The deal is left to follow the size of the table, unless it was chosen.
    const deal = rules.deal === makeRules(seats.length).deal ? undefined : rules.deal;
    if (isNewFamily)
      this.change({
        hasPlayed: true,
        lastTable: {
          seats: newRecord(seats, rules).seats,
          rules: { ...rules, deal, booms: undefined },
          open,
        },
      });
    else if (!hasPlayed) this.change({ hasPlayed: true });
  }

  protected takeSnapshot(): LoadedSettings {
    return this.loaded;
  }
}
