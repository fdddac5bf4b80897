import type { HouseRules } from '../engine/rules.js';
import type { TableSetup } from '../match/record.js';
import { newTable } from '../modes/open.js';
import type { Destination } from '../table/destination.js';
import type { MatchSetup } from '../table/setup.js';
import { lengthIn, withLength } from './lengths.js';
import type { Services } from './services.js';

/** A table on phones opens its invitation first. */
export function dealTable(
  { family, options }: Services,
  { seats, rules, open, hosted }: TableSetup,
): Destination {
  const setup = { ...options, rules, isOpen: open };
  return hosted ? { to: 'invitation', invitation: { seats, setup } } : newTable(family, seats, setup);
}

/** Rules that were given as flags take the place of the stored ones. */
export const withFlags = (rules: HouseRules, { rules: flagged = {} }: MatchSetup): HouseRules =>
  withLength({ ...rules, ...flagged }, lengthIn(flagged) ?? rules);
