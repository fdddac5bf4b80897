import { type Aces, PACK } from './card.js';

export const MIN_SEATS = 2;
export const MAX_SEATS = 7;
export const MAX_TARGET = 10_000;
export const MAX_ROUNDS = 1_000;
export const ACES = ['high', 'low'] as const satisfies Aces[];
export const SCORINGS = ['penalty', 'collect'] as const;

export interface Rules {
  /** The score that ends the match. */
  readonly target: number;
  /** The match also ends after this many rounds. */
  readonly rounds: number | null;
  /** Cards dealt to each seat. */
  readonly deal: number;
  readonly aces: Aces;
  readonly scoring: (typeof SCORINGS)[number];
}

/** Rules that differ from the standard ones. */
export type HouseRules = Partial<Rules>;

export interface RulesProblem {
  readonly key: keyof Rules | 'seats';
  /** Completes a sentence that starts with the key. */
  readonly message: string;
}

export const maxDeal = (seatCount: number): number => Math.floor(PACK.length / seatCount);

export function makeRules(seatCount: number, house: HouseRules = {}): Rules {
  return {
    target: house.target ?? 250,
    rounds: house.rounds ?? null,
    deal: house.deal ?? (seatCount <= 5 ? 7 : 5),
    aces: house.aces ?? 'high',
    scoring: house.scoring ?? 'penalty',
  };
}

const isCount = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

export function findRulesProblem(seatCount: number, house: HouseRules): RulesProblem | undefined {
  if (seatCount < MIN_SEATS || seatCount > MAX_SEATS) {
    return { key: 'seats', message: `must number ${MIN_SEATS} to ${MAX_SEATS}, not ${seatCount}` };
  }
  const { target, rounds, deal, aces, scoring } = makeRules(seatCount, house);
  if (!isCount(target, MAX_TARGET)) {
    return { key: 'target', message: `must be a whole number from 1 to ${MAX_TARGET}, not ${target}` };
  }
  if (rounds !== null && !isCount(rounds, MAX_ROUNDS)) {
    return { key: 'rounds', message: `must be a whole number from 1 to ${MAX_ROUNDS}, not ${rounds}` };
  }
  if (!isCount(deal, maxDeal(seatCount))) {
    const range = `from 1 to ${maxDeal(seatCount)}`;
    return {
      key: 'deal',
      message: `must be ${range} for ${seatCount} seats and a pack of 52 cards, not ${deal}`,
    };
  }
  if (!ACES.includes(aces)) return { key: 'aces', message: `must be high or low, not ${aces}` };
  if (!SCORINGS.includes(scoring))
    return { key: 'scoring', message: `must be penalty or collect, not ${scoring}` };
  return undefined;
}
