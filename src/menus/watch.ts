import { isLevel, levelRow } from '../bots/levels.js';
import { MAX_SEATS, MIN_SEATS, makeRules } from '../engine/rules.js';
import { type Entry, levelName, namesOf, unnamedBots } from '../match/lineup.js';
import { range } from '../viewer/command.js';
import { cleanText } from '../words/text.js';
import { dealTable } from './deal.js';
import { lengthChoice, lengthIn, POINT_LENGTHS, withLength } from './lengths.js';
import { choiceOf, levelChoice, type Menu, type Row } from './menu.js';
import type { Services } from './services.js';

/** The bots that were last watched, to be changed and watched again. */
export function watchMenu(services: Services): Menu {
  const { preferences, family, options } = services;
  const { lastWatch } = preferences.settings;
  const withCount = (bots: readonly Entry[], count: number): Entry[] =>
    family.people.seated([...bots, ...unnamedBots(count)].slice(0, count));
  let seats = withCount(lastWatch?.seats ?? [], lastWatch?.seats.length ?? 4);
  let length = lengthIn(options.rules ?? {}) ?? lengthIn(lastWatch?.rules ?? {}) ?? {};

  const botRow = (bot: Entry, seat: number): Row => {
    const level = levelName(bot);
    return {
      label: cleanText(bot.name),
      about: isLevel(level) ? levelRow(level).about : undefined,
      choice: levelChoice(level, (picked) => {
        seats = seats.with(seat, { name: bot.name, kind: 'bot', level: picked });
      }),
    };
  };
  return {
    page({ go }) {
      const watch = (): unknown => {
        const table = dealTable(services, { seats, rules: withLength({ ...options.rules }, length) });
        preferences.change({ lastWatch: { seats, rules: length } });
        return go(table);
      };
      const count = choiceOf(range(MIN_SEATS, MAX_SEATS), seats.length, String, (picked) => {
        seats = withCount(seats, picked);
      });
      const howLong = lengthChoice(makeRules(seats.length, length), POINT_LENGTHS, (picked) => {
        length = picked;
      });
      return {
        title: 'Watch',
        picture: { of: 'table', names: namesOf(seats), looks: family.people.looksAt(seats) },
        notice: preferences.getSnapshot().notice,
        groups: [
          [{ label: 'Bots', about: 'Two to seven.', choice: count }, ...seats.map(botRow)],
          [
            { label: 'Length', choice: howLong },
            { id: 'watch', label: 'Watch them play', verb: 'watch', run: watch },
          ],
        ],
        start: 'watch',
        isStartAlwaysReady: true,
      };
    },
  };
}
