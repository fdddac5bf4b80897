import type { Daily } from '../family/dailies.js';
import type { Family } from '../family/family.js';
import { dailyStreak } from '../family/progress.js';
import type { Recorded } from '../match/replay.js';
import { dailyOrResult, dailyTable } from '../modes/daily/daily.js';
import { dailyFor } from '../modes/daily/results.js';
import type { Go } from '../table/destination.js';
import { localDay } from '../words/days.js';
import type { Look } from '../words/looks.js';
import { cleanText, YOU } from '../words/text.js';
import type { Menu, Row } from './menu.js';
import type { Services } from './services.js';

/** What can be done with a daily deal that is finished. `played` is the try to review, if it is still there. */
export const dayRows = (family: Family, day: Daily, played: Recorded | undefined, go: Go): Row[] => [
  { hotkey: 'r', label: 'Practise', run: () => go(dailyTable(family, day)) },
  ...(played ? [{ hotkey: 'v', label: 'Review', run: () => go({ to: 'review', match: played }) }] : []),
];

/** What someone's daily deals come to, in a few words. */
export function dailyStanding({ progress }: Family, name: string): string | undefined {
  const { person } = progress.of(name);
  const streak = dailyStreak(person);
  const isDone = person.days.some(({ date }) => date === localDay());
  return [isDone && '✓', streak > 0 && `${streak}-day streak`].filter(Boolean).join(' ') || undefined;
}

/** Everyone has a deal of their own, so a household is asked whose it is. */
export function whoseDealMenu({ family }: Services, player: string): Menu {
  return {
    page({ go }) {
      const { people } = family;
      const members = people.household.people.map(({ name }) => name);
      const names = people.member(player) ? members : [...members, player];
      const rows = names.map((name) => ({
        id: name,
        label: name === YOU ? 'Someone else' : cleanText(name),
        aside: dailyStanding(family, name),
        verb: 'play',
        run: () => go(dailyOrResult(family, dailyFor(family, name))),
      }));
      const figures = names.filter((name) => people.member(name));
      return {
        title: 'Daily deal',
        heading: 'Whose deal is it?',
        picture: { of: 'table', names: figures, looks: figures.map((name) => people.member(name) as Look) },
        groups: [rows],
        start: people.member(player)?.name ?? (dailyStanding(family, player) ? player : names[0]),
      };
    },
  };
}
