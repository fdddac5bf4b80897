import { MIN_SEATS, makeRules, type Rules } from '../engine/rules.js';
import type { TableSetup } from '../match/record.js';
import type { HouseholdChange } from '../storage/household.js';
import { type Household, tableOf } from '../storage/household-format.js';
import type { MatchSetup } from '../table/setup.js';
import { withFlags } from './deal.js';
import type { Services } from './services.js';

/** The household as New game and its pages show it. Every change is stored at once, so nothing is lost by leaving. */
export class HouseholdForm {
  /** The flags are stored with the first change. After that, the file alone decides the rules. */
  private flags: MatchSetup;

  constructor(readonly services: Services) {
    this.flags = services.options;
  }

  get household(): Household {
    return this.flagged(this.services.family.household);
  }

  get table(): TableSetup {
    return tableOf(this.household);
  }

  get seatCount(): number {
    return Math.max(MIN_SEATS, this.table.seats.length);
  }

  get rules(): Rules {
    return makeRules(this.seatCount, this.table.rules);
  }

  change(change: HouseholdChange): void {
    this.services.family.change((stored) => {
      const flagged = this.flagged(stored);
      return { ...flagged, ...change(flagged) };
    });
    this.flags = {};
  }

  private flagged(household: Household): Household {
    return { ...household, rules: withFlags(household.rules, this.flags) };
  }
}
