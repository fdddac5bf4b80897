import type { HouseRules } from '../engine/rules.js';
import type { ExplainingBot } from '../engine/view.js';
import type { Look } from '../words/looks.js';

/** Bots that are not built in, by seat. */
export type ModuleBots = ReadonlyMap<number, ExplainingBot>;

/** How a match is to be dealt, apart from who plays it. */
export interface MatchSetup {
  readonly rules?: HouseRules;
  readonly seed?: string;
  readonly save?: string;
  readonly isOpen?: boolean;
  /** For a rematch: the seat that dealt first in the match before. The next one does now. */
  readonly lastDealer?: number;
  readonly moduleBots?: ModuleBots;
  /** By seat, where the players already have looks for the evening. */
  readonly looks?: readonly Look[];
}
