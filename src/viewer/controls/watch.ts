import { isLevel, LEVELS, levelRow } from '../../bots/levels.js';
import { MAX_SEATS, MIN_SEATS, makeRules } from '../../engine/rules.js';
import { FOUR_BOTS, levelName, parseLineup } from '../../match/lineup.js';
import type { Destination } from '../../match/table/mode.js';
import type { MatchSetup } from '../../match/table/start.js';
import { newTable } from '../../modes/open.js';
import type { Settings, TableSetup } from '../../storage/settings.js';
import { capitalised, cleanText } from '../../text.js';
import { LENGTHS, type Length, placeOfLength } from '../duration.js';
import { lengthName } from '../wording/scores.js';
import { cycle, type Item } from './command.js';
import { counting, withCount } from './table-form.js';

/** The bots that were last watched. A length given by a flag takes the place of theirs. */
export function tableToWatch({ lastWatch }: Settings, { rules = {} }: MatchSetup): TableSetup {
  const { seats, rules: last } = lastWatch ?? { seats: parseLineup(FOUR_BOTS), rules: {} };
  const { target, rounds } = rules.target || rules.rounds ? rules : last;
  return { seats, rules: { target, rounds } };
}

export const watchTable = ({ seats, rules }: TableSetup, options: MatchSetup): Destination =>
  newTable(seats, { ...options, rules: { ...options.rules, ...rules } });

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
      change: (by) =>
        onChange({ seats, rules: cycle(LENGTHS, LENGTHS.at(placeOfLength(whole)) as Length, by) }),
    },
  ];
}
