import { causeOf } from '../errors.js';
import { loadSettings, type Settings, storeSettings } from '../storage/settings.js';
import type { Speed } from '../storage/speed.js';
import { canShowSymbols, colourLevel } from '../terminal/abilities.js';
import { cleanText } from '../text.js';
import { setLook } from './style.js';

export interface LookFlags {
  readonly speed?: Speed;
  readonly ascii?: boolean;
  readonly color?: boolean;
  readonly plain?: boolean;
}

/** The stored settings, with this run's flags on top. Flags are never stored. */
export class Preferences {
  settings: Settings;
  /** Something about the settings file that the user should know. */
  notice: string | undefined;

  private readonly isBroken: boolean;

  constructor(private readonly flags: LookFlags) {
    const { settings, notice, isBroken = false } = loadSettings();
    this.isBroken = isBroken;
    this.notice = notice;
    this.settings = {
      ...settings,
      speed: flags.speed ?? settings.speed,
      ascii: flags.ascii || settings.ascii || !canShowSymbols(),
      colour: flags.color ?? settings.colour,
    };
    this.applyLook();
  }

  changeForNow(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.applyLook();
  }

  change(change: Partial<Settings>): void {
    this.changeForNow(change);
    try {
      storeSettings(change);
    } catch (error) {
      this.notice = `Settings are not being saved: ${cleanText(causeOf(error))}.`;
    }
  }

  /** Stops the menu from suggesting the lesson. A broken file is left for its owner to see. */
  notePlayed(): void {
    if (!this.settings.hasPlayed && !this.isBroken) this.change({ hasPlayed: true });
  }

  private applyLook(): void {
    const { colour, fourColour, ascii } = this.settings;
    setLook({ level: colour && !this.flags.plain ? colourLevel() : 0, fourColour, ascii });
  }
}
