import { type HOUSE, HOUSE_ROWS, type HouseRule, type RuleKey, type ValueOf } from './house.js';

export const MIN_SEATS = 2;
export const MAX_SEATS = 7;

type Values = { readonly [Key in RuleKey]: ValueOf<(typeof HOUSE)[Key]> };
export type SeatRuleKey = { [Key in RuleKey]: Values[Key] extends readonly number[] ? Key : never }[RuleKey];

export type Rules = Omit<Values, SeatRuleKey> & Partial<Pick<Values, SeatRuleKey>>;

export const SEAT_RULE_KEYS = HOUSE_ROWS.flatMap(([key, { kind }]) =>
  kind === 'seats' ? [key as SeatRuleKey] : [],
);

/** Rules that differ from the standard ones. */
export type HouseRules = Partial<Rules>;

export interface RulesProblem {
  readonly key: RuleKey | 'seats';
  /** Completes a sentence that starts with the key. */
  readonly message: string;
}

/** Every rule and nothing else, whatever more `house` holds. */
export function makeRules(seatCount: number, house: HouseRules = {}): Rules {
  const entries = HOUSE_ROWS.flatMap(([key, rule]): [string, unknown][] => {
    if (rule.kind === 'seats') return house[key as SeatRuleKey]?.some(Boolean) ? [[key, house[key]]] : [];
    return [
      [key, house[key] ?? (rule.kind === 'word' ? Object.keys(rule.words)[0] : rule.standard(seatCount))],
    ];
  });
  return Object.fromEntries(entries) as Rules;
}

/** The same rules for a table of any size: a standard deal is left unset, so that it follows the number of seats. */
export const forAnySeatCount = (seatCount: number, house: HouseRules): HouseRules => ({
  ...house,
  deal: house.deal === makeRules(seatCount).deal ? undefined : house.deal,
});

/** How many cards a seat is dealt. */
export const dealFor = ({ deal, headStart }: Rules, seat: number): number =>
  Math.max(1, deal - (headStart?.[seat] ?? 0));

/** The same rules for the same players, when seat 0 is taken by the one who had seat `shift`. */
export function rotated(rules: Rules, shift: number): Rules {
  const turned = SEAT_RULE_KEYS.map((key) => [
    key,
    rules[key] && [...rules[key].slice(shift), ...rules[key].slice(0, shift)],
  ]);
  return { ...rules, ...Object.fromEntries(turned) };
}

/** What a rule's value must be, if it is not. */
function unmet(rule: HouseRule, value: unknown, seatCount: number): string | undefined {
  if (rule.kind === 'word') {
    const words: unknown[] = Object.keys(rule.words);
    return words.includes(value) ? undefined : words.join(' or ');
  }
  if (rule.kind === 'seats') {
    const isCount = (each: unknown): boolean =>
      Number.isInteger(each) && Number(each) >= 0 && Number(each) <= rule.most;
    // Nothing but zeros is the same as no rule, so it suits a table of any size.
    const isMet =
      Array.isArray(value) && value.every(isCount) && (value.length === seatCount || !value.some(Boolean));
    return isMet ? undefined : `a whole number from 0 to ${rule.most} for each of the ${seatCount} seats`;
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
    if (wanted) return { key, message: `must be ${wanted}, not ${String(value).slice(0, 40) || 'empty'}` };
  }
  return undefined;
}
