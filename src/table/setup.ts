import { HOUSE } from '../engine/house.js';
import { type HouseRules, SEAT_RULE_KEYS } from '../engine/rules.js';
import type { ExplainingBot } from '../engine/view.js';
import type { TableSetup } from '../storage/settings.js';

/** Bots that are not built in, by seat. */
export type ModuleBots = ReadonlyMap<number, ExplainingBot>;

/** How a match is to be dealt, apart from who plays it. */
export interface MatchSetup {
  readonly rules?: HouseRules;
  readonly seed?: string;
  readonly save?: string;
  readonly isOpen?: boolean;
  readonly moduleBots?: ModuleBots;
}

/** The same table, with any rule that no longer suits its number of seats put right. */
export function fitted(table: TableSetup): TableSetup {
  const { seats, rules } = table;
  const deal = (rules.deal ?? 0) > HOUSE.deal.most(seats.length) ? undefined : rules.deal;
  const bySeat = SEAT_RULE_KEYS.map((key) => [
    key,
    rules[key] && seats.map((_, seat) => rules[key]?.[seat] ?? 0),
  ]);
  return { ...table, rules: { ...rules, deal, ...Object.fromEntries(bySeat) } };
}
