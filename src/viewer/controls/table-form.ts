import { isLevel, LEVELS, levelRow } from '../../bots/levels.js';
import { MAX_SEATS, MIN_SEATS, makeRules } from '../../engine/rules.js';
import { type Entry, levelName, unnamedBots, withBotNames } from '../../match/lineup.js';
import { newTable } from '../../modes/open.js';
import type { Settings, TableSetup } from '../../storage/settings.js';
import type { Destination } from '../../table/destination.js';
import type { MatchSetup } from '../../table/setup.js';
import { capitalised, cleanText } from '../../text.js';
import { cycle, type Item, range } from '../command.js';
import { lengthIn, nextLength, POINT_LENGTHS, withLength } from '../duration.js';
import { lengthName } from '../wording/scores.js';

function withCount(seats: readonly Entry[], count: number): Entry[] {
  return withBotNames([...seats, ...unnamedBots(count)].slice(0, count));
}

/** The bots that were last watched. A length given by a flag takes the place of theirs. */
export function tableToWatch({ lastWatch }: Settings, { rules = {} }: MatchSetup): TableSetup {
  const { seats, rules: last } = lastWatch ?? { seats: withCount([], 4), rules: {} };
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
        onChange({ rules, seats: withCount(seats, cycle(range(MIN_SEATS, MAX_SEATS), seats.length, by)) }),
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
