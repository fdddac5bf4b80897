import { isLevel, LEVELS, levelRow } from '../../bots/levels.js';
import {
  type CountRule,
  HOUSE,
  HOUSE_ROWS,
  type RuleKey,
  type SeatRule,
  type WordRule,
} from '../../engine/house.js';
import {
  type HouseRules,
  MAX_SEATS,
  MIN_SEATS,
  makeRules,
  SEAT_RULE_KEYS,
  type SeatRuleKey,
} from '../../engine/rules.js';
import {
  BOT_NAMES,
  type Entry,
  FOUR_BOTS,
  levelName,
  MAX_NAME_LENGTH,
  parseLineup,
  unusedName,
} from '../../match/lineup.js';
import type { Destination } from '../../match/table/mode.js';
import type { MatchSetup } from '../../match/table/start.js';
import { newTable } from '../../modes/open.js';
import type { Settings, TableSetup } from '../../storage/settings.js';
import { capitalised, cleanText, plural, YOU } from '../../text.js';
import {
  LENGTHS,
  type Length,
  lengthIn,
  nextLength,
  POINT_LENGTHS,
  placeOfLength,
  withLength,
} from '../duration.js';
import { lengthName } from '../wording/scores.js';
import { cycle, type Item } from './command.js';

const KINDS = ['human', ...LEVELS.slice(1), LEVELS[0]];
const PERSON_NAMES = Array.from({ length: MAX_SEATS }, (_, seat) => `Player ${seat + 1}`);

const counting = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

export const isGivenName = (name: string): boolean => [YOU, ...BOT_NAMES, ...PERSON_NAMES].includes(name);

/** Whatever is changed, the rules stay playable. */
export function fitted(table: TableSetup): TableSetup {
  const { seats, rules } = table;
  const deal = (rules.deal ?? 0) > HOUSE.deal.most(seats.length) ? undefined : rules.deal;
  const bySeat = SEAT_RULE_KEYS.map((key) => [
    key,
    rules[key] && seats.map((_, seat) => rules[key]?.[seat] ?? 0),
  ]);
  return { ...table, rules: { ...rules, deal, ...Object.fromEntries(bySeat) } };
}

/** Whoever gets a name is a person. */
export function renamed(table: TableSetup, seat: number, text: string): TableSetup {
  // Cleaning trims, but a space just typed is on its way to being in the middle.
  const name = [...(cleanText(text) + (/\S $/.test(text) ? ' ' : ''))].slice(0, MAX_NAME_LENGTH).join('');
  const entry = table.seats[seat];
  return {
    ...table,
    seats: table.seats.with(seat, entry.kind === 'human' ? { ...entry, name } : { name, kind: 'human' }),
  };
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
  const keepsName = (entry.name !== '' && !isGivenName(entry.name)) || isPerson === (entry.kind === 'human');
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

/** A row for each person, and for any bot that has been given a value some other way. */
function seatRuleItems(
  key: SeatRuleKey,
  rule: SeatRule,
  { seats, rules }: TableSetup,
  set: (rules: HouseRules) => void,
): Item[] {
  const values = rules[key] ?? seats.map(() => 0);
  const { deal } = makeRules(seats.length, rules);
  return seats.flatMap((entry, seat) =>
    entry.kind === 'bot' && values[seat] === 0
      ? []
      : [
          {
            label: `${rule.label}: ${entry.name}`,
            value: values[seat] === 0 ? 'None' : plural(values[seat], 'card'),
            about: rule.about,
            change: (by: number) =>
              set({ [key]: values.with(seat, cycle(counting(0, deal - 1), values[seat], by)) }),
          },
        ],
  );
}

const HANDS = {
  Secret: 'Pass the keyboard. Or press ← to put each hand on a phone.',
  'Face up': 'No handovers, for teaching a small child.',
  'Own screens': 'Each person scans a code, and holds their cards on a phone or a tablet.',
};

interface Form {
  readonly table: TableSetup;
  readonly onChange: (table: TableSetup) => void;
  readonly onLength: (length: Length) => void;
  /** Whether each hand is to be on a screen of its own. */
  readonly isHosted: boolean;
  readonly onHosted: (isHosted: boolean) => void;
  /** One for each of `LENGTHS`, once they are known. */
  readonly minutes?: readonly number[];
  /** The setting, which a person follows unless told otherwise. */
  readonly tutor: boolean;
}

/** The rows of New game: the number of seats, each seat, the length, the house rules and the help. */
export function formItems({ table, onChange, onLength, isHosted, onHosted, minutes, tutor }: Form): Item[] {
  const { seats, rules, open } = table;
  const set = (change: Partial<TableSetup>): void => onChange(fitted({ ...table, ...change }));
  const setRules = (change: HouseRules): void => set({ rules: { ...rules, ...change } });
  const whole = makeRules(seats.length, rules);
  const place = placeOfLength(whole);
  const hands = isHosted ? 'Own screens' : open ? 'Face up' : 'Secret';
  const times =
    minutes &&
    LENGTHS.map(
      (length, each) =>
        `${length.rounds ? plural(length.rounds, 'round') : `to ${length.target}`} ${minutes[each]}`,
    );
  return [
    {
      label: 'Players',
      value: String(seats.length),
      about: 'Two to seven, in any mix of people and bots.',
      change: (by) =>
        set({ seats: withCount(seats, cycle(counting(MIN_SEATS, MAX_SEATS), seats.length, by)) }),
    },
    ...seats.map((entry, seat): Item => {
      const kind = entry.kind === 'bot' ? entry.level : 'human';
      return {
        label: entry.name,
        value: isLevel(kind) ? `${capitalised(kind)} bot` : 'Person',
        about: isLevel(kind)
          ? `${levelRow(kind).about} Type a name to seat a person here.`
          : 'A person. Press → to make this seat a bot.',
        change: (by) => set({ seats: withKind(seats, seat, cycle(KINDS, kind, by)) }),
      };
    }),
    {
      label: 'Length',
      value: lengthName(whole) + (minutes?.[place] ? `, ${minutes[place]} min` : ''),
      about: times && `Minutes at this table, roughly: ${times.join(' · ')}`,
      change: (by) => onLength(nextLength(whole, by)),
    },
    ...HOUSE_ROWS.flatMap(([key, rule]) => {
      if (rule.kind === 'seats') return seatRuleItems(key as SeatRuleKey, rule, table, setRules);
      return rule.label ? [ruleItem(key, rule, table, setRules)] : [];
    }),
    ...seats.flatMap((entry, seat): Item[] => {
      if (entry.kind === 'bot') return [];
      const isOn = entry.tutor ?? tutor;
      const change = (): void =>
        set({ seats: seats.with(seat, { ...entry, tutor: isOn === tutor ? !isOn : undefined }) });
      return [
        {
          label: `Tutor: ${entry.name}`,
          value: isOn ? 'On' : 'Off',
          about: 'Offers a second thought before a costly card.',
          change,
        },
      ];
    }),
    {
      label: 'Hands',
      value: hands,
      about: HANDS[hands],
      change(by) {
        const next = cycle(Object.keys(HANDS), hands, by);
        onHosted(next === 'Own screens');
        set({ open: next === 'Face up' || undefined });
      },
    },
  ];
}

/** The bots that were last watched. A length given by a flag takes the place of theirs. */
export function tableToWatch({ lastWatch }: Settings, { rules = {} }: MatchSetup): TableSetup {
  const { seats, rules: last } = lastWatch ?? { seats: parseLineup(FOUR_BOTS), rules: {} };
  return { seats, rules: lengthIn(rules) ?? lengthIn(last) ?? {} };
}

export const watchTable = ({ seats, rules }: TableSetup, options: MatchSetup): Destination =>
  newTable(seats, { ...options, rules: withLength({ ...options.rules }, rules) });

export function watchItems(table: TableSetup, onChange: (table: TableSetup) => void): Item[] {
  const { seats, rules } = table;
  const whole = makeRules(seats.length, rules);
  return [
    {
      label: 'Bots',
      value: String(seats.length),
      about: 'Two to seven.',
      change: (by) =>
        onChange({ rules, seats: withCount(seats, cycle(counting(MIN_SEATS, MAX_SEATS), seats.length, by)) }),
    },
    ...seats.map((entry, seat): Item => {
      const level = levelName(entry);
      return {
        label: cleanText(entry.name),
        value: capitalised(level),
        about: isLevel(level) ? levelRow(level).about : undefined,
        change: (by) =>
          onChange({
            rules,
            seats: seats.with(seat, {
              name: entry.name,
              kind: 'bot',
              level: cycle<string>(LEVELS, level, by),
            }),
          }),
      };
    }),
    {
      label: 'Length',
      value: lengthName(whole),
      change: (by) => onChange({ seats, rules: nextLength(whole, by, POINT_LENGTHS) }),
    },
  ];
}
