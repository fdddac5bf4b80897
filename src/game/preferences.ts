import { causeOf } from '../errors.js';
import { type LoadedSettings, loadSettings, type Settings, storeSettings } from '../storage/settings.js';
import { cleanText } from '../text.js';
import { Observable } from './observable.js';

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

  /** Stops the menu from suggesting the lesson. A broken file is left for its owner to see. */
  notePlayed(): void {
    if (!this.settings.hasPlayed && !this.loaded.isBroken) this.change({ hasPlayed: true });
  }

  protected takeSnapshot(): LoadedSettings {
    return this.loaded;
  }
}
