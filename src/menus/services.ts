import type { Family } from '../family/family.js';
import type { Hosting } from '../net/hosting.js';
import type { Preferences } from '../storage/preferences.js';
import type { MatchSetup } from '../table/setup.js';
import type { ColourLevel } from '../terminal/style.js';

/** What the command line gives to either front end. */
export interface Services {
  readonly preferences: Preferences;
  readonly family: Family;
  readonly colours: ColourLevel;
  /** For matches that are started from the menu. */
  readonly options: MatchSetup;
  readonly hosting: Hosting;
}
