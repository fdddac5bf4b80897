import { type HOUSE, HOUSE_ROWS, type HouseRule, type RuleKey, type ValueOf } from './house.js';

export const MIN_SEATS = 2;
export const MAX_SEATS = 7;

export type Rules = { readonly [Key in RuleKey]: ValueOf<(typeof HOUSE)[Key]> };

/** Rules that differ from the standard ones. */
export type HouseRules = Partial<Rules>;

export interface RulesProblem {
  readonly key: RuleKey | 'seats';
  /** Completes a sentence that starts with the key. */
  readonly message: string;
}

const standardOf = (rule: HouseRule, seatCount: number): unknown =>
  rule.kind === 'word' ? Object.keys(rule.words)[0] : rule.standard(seatCount);

/** Every rule and nothing else, whatever more `house` holds. */
export const makeRules = (seatCount: number, house: HouseRules = {}): Rules =>
  Object.fromEntries(
    HOUSE_ROWS.map(([key, rule]) => [key, house[key] ?? standardOf(rule, seatCount)]),
  ) as Rules;

/** What a rule's value must be, if it is not. */
function unmet(rule: HouseRule, value: unknown, seatCount: number): string | undefined {
  if (rule.kind === 'word') {
    const words: unknown[] = Object.keys(rule.words);
    return words.includes(value) ? undefined : words.join(' or ');
  }
  const most = rule.most(seatCount);
  if (Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most) return undefined;
  return most === rule.most(1)
    ? `a whole number from 1 to ${most}`
    : `from 1 to ${most} for ${seatCount} seats`;
}

export function findRulesProblem(seatCount: number, house: HouseRules): RulesProblem | undefined {
  if (seatCount < MIN_SEATS || seatCount > MAX_SEATS) {
    return { key: 'seats', message: `must number ${MIN_SEATS} to ${MAX_SEATS}, not ${seatCount}` };
  }
  for (const [key, rule] of HOUSE_ROWS) {
    const value = house[key] ?? undefined;
    const wanted = value === undefined ? undefined : unmet(rule, value, seatCount);
    if (wanted) return { key, message: `must be ${wanted}, not ${value}` };
  }
  return undefined;
}
