import { isLevel, LEVELS, levelRow } from '../bots/levels.js';
import { type CountRule, HOUSE, HOUSE_ROWS, type RuleKey, type WordRule } from '../engine/house.js';
import { type HouseRules, MAX_SEATS, MIN_SEATS, makeRules } from '../engine/rules.js';
import { BOT_NAMES, type Entry, MAX_NAME_LENGTH, unusedName, YOU } from '../match/lineup.js';
import type { TableSetup } from '../storage/settings.js';
import { capitalised, cleanText } from '../text.js';
import { LENGTHS, lengthName } from '../wording/scores.js';
import { cycle, type Item } from './command.js';

const KINDS = ['human', ...LEVELS.slice(1), LEVELS[0]];
const PERSON_NAMES = Array.from({ length: MAX_SEATS }, (_, seat) => `Player ${seat + 1}`);

const counting = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

export const isGivenName = (name: string): boolean => [YOU, ...BOT_NAMES, ...PERSON_NAMES].includes(name);

/** Whatever is changed, the rules stay playable. */
export const fitted = ({ seats, rules }: TableSetup): TableSetup => ({
  seats,
  rules: (rules.deal ?? 0) > HOUSE.deal.most(seats.length) ? { ...rules, deal: undefined } : rules,
});

export function renamed(table: TableSetup, seat: number, name: string): TableSetup {
  // Cleaning trims, but a space just typed is on its way to being in the middle.
  const tidy = [...(cleanText(name) + (/\S $/.test(name) ? ' ' : ''))].slice(0, MAX_NAME_LENGTH).join('');
  return { ...table, seats: table.seats.with(seat, { ...table.seats[seat], name: tidy }) };
}

function withCount(seats: readonly Entry[], count: number): Entry[] {
  const changed = seats.slice(0, count);
  while (changed.length < count)
    changed.push({ name: unusedName(BOT_NAMES, changed), kind: 'bot', level: 'medium' });
  return changed;
}

/** A name that nobody typed changes with the seat's kind. */
function withKind(seats: readonly Entry[], seat: number, kind: string): Entry[] {
  const entry = seats[seat];
  const isPerson = kind === 'human';
  const keepsName = !isGivenName(entry.name) || isPerson === (entry.kind === 'human');
  const name = keepsName
    ? entry.name
    : unusedName(isPerson ? [PERSON_NAMES[seat], ...PERSON_NAMES] : BOT_NAMES, seats);
  return seats.with(seat, isPerson ? { name, kind: 'human' } : { name, kind: 'bot', level: kind });
}

function ruleItem(
  key: RuleKey,
  rule: CountRule | WordRule,
  { seats, rules }: TableSetup,
  set: (rules: HouseRules) => void,
): Item {
  const value = makeRules(seats.length, rules)[key];
  const standard = makeRules(seats.length)[key];
  const values: unknown[] =
    rule.kind === 'word' ? Object.keys(rule.words) : counting(1, rule.most(seats.length));
  return {
    label: rule.label ?? key,
    value: capitalised(String(value)) + (rule.kind === 'count' && !rules[key] ? ' (standard)' : ''),
    about: rule.kind === 'word' ? rule.words[String(value)] : rule.about,
    change(direction) {
      const next = cycle(values, value, direction);
      // A standard value is left unset, so that it follows the size of the table.
      set({ [key]: next === standard ? undefined : next });
    },
  };
}

/** The rows of New game: the number of seats, each seat, the length and the house rules. */
export function formItems(table: TableSetup, onChange: (table: TableSetup) => void): Item[] {
  const { seats, rules } = table;
  const setSeats = (changed: Entry[]): void => onChange(fitted({ rules, seats: changed }));
  const setRules = (change: HouseRules): void => onChange(fitted({ seats, rules: { ...rules, ...change } }));
  const whole = makeRules(seats.length, rules);
  const length = LENGTHS.find(({ rounds, target }) => rounds === whole.rounds && target === whole.target);
  return [
    {
      label: 'Players',
      value: String(seats.length),
      about: 'Two to seven, in any mix of people and bots.',
      change: (by) => setSeats(withCount(seats, cycle(counting(MIN_SEATS, MAX_SEATS), seats.length, by))),
    },
    ...seats.map((entry, seat): Item => {
      const kind = entry.kind === 'bot' ? entry.level : 'human';
      return {
        label: entry.name,
        value: isLevel(kind) ? `${capitalised(kind)} bot` : 'Person',
        about: isLevel(kind)
          ? levelRow(kind).about
          : 'People share the keyboard, and hands are hidden between turns.',
        change: (by) => setSeats(withKind(seats, seat, cycle(KINDS, kind, by))),
      };
    }),
    {
      label: 'Length',
      value: lengthName(whole),
      about: 'A match to 100 is about five rounds, and one to 250 about fourteen.',
      change: (by) => setRules(cycle(LENGTHS, length ?? LENGTHS[LENGTHS.length - 1], by)),
    },
    ...HOUSE_ROWS.flatMap(([key, rule]) =>
      rule.label && rule.kind !== 'seats' ? [ruleItem(key, rule, table, setRules)] : [],
    ),
  ];
}
