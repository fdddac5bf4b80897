/* The saved matches, and what can be done with each. */

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { forgetMatch } from '../family/forgetting.js';
import type { People } from '../family/people.js';
import { levelName } from '../match/lineup.js';
import { looseNameKey } from '../match/names.js';
import { reopen, tableFor } from '../modes/open.js';
import { InputError } from '../runtime/errors.js';
import { think } from '../runtime/thinking.js';
import { isInMatchesFolder } from '../storage/folders.js';
import {
  deleteMatch,
  isMatch,
  isUnfinished,
  openMatch,
  readMatch,
  type SavedMatch,
  twinsOf,
} from '../storage/matches.js';
import { type ListedMatch, latestFew, listedMatch, newestFirst } from '../storage/newest.js';
import type { Summary } from '../storage/summaries.js';
import { sameDealsAs } from '../table/start.js';
import { clipStart, widthOf } from '../terminal/width.js';
import { scoreList } from '../viewer/wording/scores.js';
import { namesWithin } from '../viewer/wording/voice.js';
import { capitalised, cleanText, listed, YOU } from '../words/text.js';
import type { Menu, Question, Row } from './menu.js';
import type { Services } from './services.js';

/** About a screenful. */
const FIRST_ROWS = 18;

function statusOf({ daily, finished, isBegun, rounds, seats }: Summary, names: readonly string[]): string {
  const won = `${listed(names.filter((_, seat) => seats[seat].result === 'won'))} won`;
  if (daily) return `Daily of ${daily}${finished ? `, ${won}` : ''}`;
  if (finished) return won;
  return isBegun ? `Round ${rounds + 1}` : 'Just dealt';
}

const namesIn = ({ seats }: Summary, people: People): string[] =>
  people.playersAt(seats.map(({ entry }) => entry)).map(({ name }) => name);

export const playersIn = (summary: Summary, people: People): string =>
  scoreList(summary.board, namesIn(summary, people));

/** "medium bots", "easy and hard bots", or nothing at a table of people. */
function botsIn({ seats }: Summary): string {
  const levels = seats.map(({ entry }) => levelName(entry)).filter(Boolean);
  return levels.length > 0 ? `${listed([...new Set(levels)])} ${levels.length > 1 ? 'bots' : 'bot'}` : '';
}

function describeMatch(summary: Summary, people: People): string {
  const bots = botsIn(summary);
  return `${statusOf(summary, namesIn(summary, people))}${bots && ` (${bots})`}: ${playersIn(summary, people)}`;
}

/** What tells one unfinished match from another, in so many columns: who is playing, and how far they have got. */
export function matchInBrief(summary: Summary, people: People, width: number): string {
  const names = namesIn(summary, people).filter(
    (name, seat) => summary.seats[seat].entry.kind === 'human' && name !== YOU,
  );
  const when = summary.daily ? 'daily' : `round ${summary.rounds + 1}`;
  if (names.length === 0) return `${capitalised(when)}, ${botsIn(summary)}`;
  const ways = [`${names.join(', ')}, ${when}`, names.join(', '), namesWithin(names, 5).join(', ')];
  return (
    ways.find((way) => widthOf(way) <= width) ?? `${namesWithin(names, 10)[0]} and ${names.length - 1} more`
  );
}

const localTime = (time: number): string =>
  (new Date(time - new Date(time).getTimezoneOffset() * 60_000).toJSON() ?? '')
    .slice(0, 16)
    .replace('T', ' ');

function deletionQuestion({ path, summary }: ListedMatch): string {
  if (!isInMatchesFolder(path)) return `Delete your own file, ${clipStart(cleanText(path), 90)}, for good?`;
  if (!('problem' in summary) && twinsOf(path, summary).some((twin) => !isUnfinished(twin)))
    return 'Another window finished this match too. Delete this copy for good? The other stays, and counts.';
  const isDaily = !('problem' in summary) && summary.daily !== undefined;
  return `Delete this match for good? It leaves the stats${isDaily ? ' and the daily streak' : ''} too.`;
}

/** It shows the file as it is when the page comes into sight, since another window may have played on since the list was read. */
function matchMenu({ family }: Services, path: string): Menu {
  let shown = listedMatch(path);
  const opened = (): SavedMatch => family.withPresentNames(openMatch(path));
  return {
    enter() {
      shown = listedMatch(path);
    },
    page({ go, ask, back }) {
      const { summary, time } = shown;
      if (!existsSync(path))
        return {
          title: 'Matches',
          heading: 'That match has been deleted.',
          groups: [[{ label: 'Back', run: back }]],
          hasWayBack: true,
        };
      const review = (isRetry: boolean): unknown => go({ to: 'review', match: opened(), isRetry });
      const replay = (): unknown => {
        const match = opened();
        if (match.record.rounds.length === 0) throw new InputError('No cards have been dealt in it.');
        return go({ to: 'replay', match });
      };
      const deletion: Question = {
        text: deletionQuestion(shown),
        verb: 'delete it',
        run() {
          const file = readMatch(path);
          const isDeleted = deleteMatch(path, () => {
            shown = listedMatch(path);
            return JSON.stringify(shown.summary) === JSON.stringify(summary);
          });
          if (!isDeleted)
            throw new InputError('Another window has changed this match, so it was not deleted. Look again.');
          const notice = isMatch(file) && forgetMatch(family, file);
          if (notice) throw new InputError(notice);
          return back();
        },
      };
      const remove = { hotkey: 'd', label: 'Delete', run: () => ask(deletion) };
      if ('problem' in summary)
        return { title: 'Matches', heading: `The cause: ${summary.problem}.`, groups: [[remove]] };
      const { finished, daily, rounds } = summary;
      const rows = [
        !finished && { hotkey: 'c', label: 'Continue', run: () => go(reopen(family, { path })) },
        { hotkey: 'p', label: 'Replay', run: replay },
        rounds > 0 && { hotkey: 'v', label: 'Review', run: () => review(false) },
        rounds > 0 && {
          hotkey: 't',
          label: 'Try again',
          about: 'Another go at each mistake.',
          run: () => review(true),
        },
        finished && {
          hotkey: 's',
          label: 'Same deals again',
          run: () => go(tableFor(family, sameDealsAs(family, opened().record))),
        },
        // To delete an unfinished daily deal would be to deal it afresh.
        (finished || !daily) && remove,
      ];
      return {
        title: 'Matches',
        aside: localTime(time),
        heading: describeMatch(summary, family.people),
        groups: [rows.flatMap((row) => (row ? { about: playersIn(summary, family.people), ...row } : []))],
      };
    },
  };
}

function unfinishedFirst(matches: readonly ListedMatch[]): ListedMatch[] {
  const isOpen = ({ summary }: ListedMatch): boolean => !('problem' in summary) && !summary.finished;
  return [...matches.filter(isOpen), ...matches.filter((match) => !isOpen(match))];
}

export function matchesMenu(services: Services): Menu {
  let all = unfinishedFirst(latestFew(FIRST_ROWS));
  let isStale = true;
  /** What was last searched for, and what is being typed. */
  let [search, typed] = ['', ''];
  const isFound = ({ summary }: ListedMatch): boolean =>
    typed === '' ||
    (!('problem' in summary) &&
      namesIn(summary, services.family.people).some((name) =>
        looseNameKey(name).includes(looseNameKey(typed)),
      ));
  const searchRow = (): Row => ({
    hotkey: '/',
    label: 'Search',
    about: "Type part of a player's name.",
    field: {
      text: search,
      asksFor: "part of a player's name",
      onChange(text) {
        typed = text;
      },
      submit(text) {
        search = text;
        typed = text;
      },
    },
  });
  const labelOf = ({ path, summary, time }: ListedMatch): string =>
    'problem' in summary
      ? `Cannot be opened: ${cleanText(basename(path))}`
      : `${localTime(time)}  ${summary.finished ? '' : 'Unfinished. '}${summary.copyOf ? 'A copy. ' : ''}${describeMatch(summary, services.family.people)}`;
  return {
    enter() {
      isStale = true;
    },
    async load(signal) {
      if (isStale) all = unfinishedFirst(await think(newestFirst(), signal));
      isStale = false;
    },
    page: ({ open }) => ({
      title: 'Matches',
      aside: isStale ? 'Looking for more…' : undefined,
      heading:
        all.length === 0
          ? 'No saved matches yet. A match that you play saves itself.'
          : all.some(isFound)
            ? undefined
            : 'Nobody of that name has played.',
      groups: [
        all.filter(isFound).map((match) => ({
          id: match.path,
          // Of thousands of rows, only those in sight are worded.
          get label() {
            return labelOf(match);
          },
          // A row has no room for seven names.
          get about() {
            return 'problem' in match.summary ? undefined : playersIn(match.summary, services.family.people);
          },
          run: () => open(matchMenu(services, match.path)),
        })),
        ...(all.length > 0 ? [[searchRow()]] : []),
      ],
    }),
  };
}
