import { peopleAmong } from '../match/lineup.js';
import type { TableSetup } from '../match/record.js';
import { causeOf } from '../runtime/errors.js';
import { Observable } from '../runtime/observable.js';
import { cleanText } from '../words/text.js';
import { type LoadedSettings, loadSettings, type Settings, storeSettings } from './settings.js';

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

  /** Records that a game was played. A damaged file is not rewritten for this. */
  notePlayed({ seats }: TableSetup): void {
    const isFirstGame = !this.settings.hasPlayed && peopleAmong(seats).length > 0;
    if (isFirstGame && !this.loaded.isDamaged) this.change({ hasPlayed: true });
  }

  protected takeSnapshot(): LoadedSettings {
    return this.loaded;
  }
}
