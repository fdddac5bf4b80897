import { LEVELS } from '../bots/levels.js';
import { makeRules } from '../engine/rules.js';
import { byRank } from '../family/league.js';
import type { Tally } from '../family/tally.js';
import { namesOf, peopleAmong } from '../match/lineup.js';
import { dailyOrResult } from '../modes/daily/daily.js';
import { dailyFor } from '../modes/daily/results.js';
import { pictureLesson } from '../modes/lesson/lesson.js';
import { reopen } from '../modes/open.js';
import { PUZZLES } from '../modes/puzzle/collection.js';
import { puzzleTable } from '../modes/puzzle/puzzle.js';
import { QUICK_RULES, quickSeats } from '../modes/quick.js';
import { think } from '../runtime/thinking.js';
import { bookmarkedMatch } from '../storage/bookmark.js';
import type { SavedMatch } from '../storage/matches.js';
import { newestAmong, newestFirst, type SaveFilter, UNFINISHED } from '../storage/newest.js';
import { type Summary, summarise } from '../storage/summaries.js';
import type { Go } from '../table/destination.js';
import { toTable } from '../table/table.js';
import { clip } from '../terminal/width.js';
import { lengthName } from '../viewer/wording/scores.js';
import { localDay } from '../words/days.js';
import { distinctLooks, type Look } from '../words/looks.js';
import { cleanText, listed, YOU } from '../words/text.js';
import { dailyStanding, whoseDealMenu } from './day.js';
import { dealTable, withFlags } from './deal.js';
import { matchesMenu, matchInBrief, playersIn } from './matches.js';
import { choiceOf, type Honours, type Menu, type MenuFront, type MenuPage, type Row } from './menu.js';
import { NewGameMenu } from './new-game.js';
import type { Services } from './services.js';
import { settingsMenu } from './settings.js';
import { watchMenu } from './watch.js';

/** A game in which nobody has played a card is offered only while nothing else is, and nothing has been played since. */
const JUST_DEALT: SaveFilter = ({ finished }, index) => !finished && index === 0;

/** What a row of the first column has room for beside its label, at 80 columns. */
const ASIDE_WIDTH = 22;

function honoursOf(tally: Tally): Honours[] {
  const { people } = tally;
  const { people: members } = people.household;
  // A guest is there for as long as they are the champion.
  const guests = members.length > 0 ? tally.champions.filter(({ name }) => !people.member(name)) : [];
  const looks = distinctLooks([...members, ...guests.map(() => undefined)]).slice(members.length);
  const all = [
    ...members.map((member) => ({ name: member.name, look: member as Look })),
    ...guests.map(({ name }, index) => ({ name, look: looks[index] })),
  ].map(({ name, look }) => {
    const player = { name, key: people.personKeyOf(name) };
    return { ...tally.recordOf(player), name, look, isChampion: tally.isChampion(player) };
  });
  return all.some(({ matches }) => matches > 0) ? all.sort(byRank) : [];
}

function championsLine({ champions }: Tally): string {
  const names = listed(champions.map(({ name }) => clip(name, 14)));
  return names && `${names} ${champions.length > 1 ? 'are the champions' : 'is the champion'}`;
}

/** A match to go on with, and none of its cards. */
interface Unfinished extends Pick<SavedMatch, 'path' | 'skipped'> {
  readonly summary: Summary;
}

const unfinishedIn = (saved: SavedMatch | undefined): Unfinished | undefined =>
  saved && { path: saved.path, skipped: saved.skipped, summary: summarise(saved) };

export class MainMenu implements Menu {
  private unfinished: Unfinished | undefined;
  private bookmark: string | undefined;
  private tally: Tally | undefined;
  /** How far the solo player has come. */
  private daily: string | undefined;
  private puzzles: string | undefined;
  private isLoaded = false;

  constructor(private readonly services: Services) {}

  enter(): void {
    this.services.family.refresh();
    // The bookmark nearly always answers. Otherwise the folder is searched behind the menu, however large it is.
    const bookmarked = unfinishedIn(bookmarkedMatch());
    this.unfinished = bookmarked && UNFINISHED(bookmarked.summary, 0, true) ? bookmarked : undefined;
    this.bookmark = bookmarked?.path;
    this.isLoaded = false;
  }

  async load(signal?: AbortSignal): Promise<void> {
    if (this.isLoaded) return;
    const { family, preferences } = this.services;
    const name = preferences.settings.player;
    // This also records a deal that was finished and never counted.
    family.dailies.finishedDay({ name, date: localDay() });
    this.daily = dailyStanding(family, name);
    const { person } = family.progress.of(name);
    const solved = new Set(person.puzzles).size;
    this.puzzles = solved > 0 ? `${solved} of ${PUZZLES.length}` : undefined;
    const all = await think(newestFirst(), signal);
    this.unfinished ??= unfinishedIn(newestAmong(all, [UNFINISHED, JUST_DEALT]));
    this.tally = await think(family.tallyOf(all), signal);
    this.isLoaded = true;
  }

  page(front: MenuFront): MenuPage {
    const { preferences, family } = this.services;
    const { tally, unfinished } = this;
    const isNew = !preferences.settings.hasPlayed && !unfinished;
    return {
      title: 'Go Boom',
      champions: tally ? championsLine(tally) : '',
      hasWayBack: true,
      aside: 'Be the first to empty your hand',
      tip: isNew ? 'New here? Press l to learn in three minutes.' : undefined,
      notice: preferences.getSnapshot().notice ?? family.notice,
      picture: { of: 'game', honours: tally ? honoursOf(tally) : [] },
      groups: [this.matchRows(front), this.otherRows(front)],
      areGroupsColumns: true,
      start:
        unfinished && UNFINISHED(unfinished.summary, 0, unfinished.path === this.bookmark)
          ? 'continue'
          : family.household.people.length > 0
            ? 'new'
            : 'quick',
    };
  }

  private matchRows({ go, open }: MenuFront): Row[] {
    const { services, unfinished } = this;
    const { family, options, preferences } = services;
    const { quickLevel } = preferences.settings;
    const rows: (Row | undefined)[] = [
      unfinished && {
        id: 'continue',
        hotkey: 'c',
        label: 'Continue',
        aside: matchInBrief(unfinished.summary, family.people, ASIDE_WIDTH),
        about: `${unfinished.summary.daily ? `The deal of ${unfinished.summary.daily}` : `Round ${unfinished.summary.rounds + 1}`}: ${playersIn(unfinished.summary, family.people)}.`,
        run: () => {
          // Another window may have finished it, and then this row must go.
          this.enter();
          return go(reopen(family, unfinished));
        },
      },
      {
        id: 'new',
        hotkey: 'n',
        label: 'New game',
        aside: family.household.people.length > 0 ? undefined : 'for the family',
        about: 'Tick who is playing, and deal.',
        run: () => open(new NewGameMenu(services)),
      },
      this.sameTableRow(go),
      {
        id: 'quick',
        hotkey: 'p',
        label: 'Quick game',
        about: 'Three rounds against three bots of this level, dealt at once.',
        choice: choiceOf(LEVELS, quickLevel, String, (level) => preferences.change({ quickLevel: level })),
        verb: 'play',
        run: () =>
          go(dealTable(services, { seats: quickSeats(quickLevel), rules: withFlags(QUICK_RULES, options) })),
      },
      {
        hotkey: 'w',
        label: 'Watch',
        about: 'Choose bots, and see them play with live odds.',
        run: () => open(watchMenu(services)),
      },
      {
        hotkey: 'm',
        label: 'Matches',
        about: 'Continue one, see it again, review it or delete it.',
        run: () => open(matchesMenu(services)),
      },
    ];
    return rows.filter((row) => row !== undefined);
  }

  private sameTableRow(go: Go): Row | undefined {
    const { family, options } = this.services;
    const { lastTable } = family.household;
    if (!lastTable) return undefined;
    const seats = family.people.seated(lastTable.seats);
    const rules = withFlags(lastTable.rules, options);
    const bots = namesOf(seats).filter((_, seat) => seats[seat].kind === 'bot');
    return {
      hotkey: 'a',
      label: 'Same table again',
      aside: listed(peopleAmong(seats).map((seat) => namesOf(seats)[seat])),
      about: `${lengthName(makeRules(seats.length, rules))}${bots.length > 0 ? `, with ${listed(bots)}` : ''}${lastTable.hosted ? ', on phones' : ''}.`,
      run: () => go(dealTable(this.services, { ...lastTable, seats, rules })),
    };
  }

  private otherRows({ go, open }: MenuFront): Row[] {
    const { services } = this;
    const { family, preferences } = services;
    const player = family.people.presentName(preferences.settings.player);
    const hasHousehold = family.household.people.some(({ name }) => name !== player);
    const whose = player === YOU ? '' : ` For ${cleanText(player)}.`;
    return [
      {
        hotkey: 'l',
        label: 'Learn to play',
        about: 'Short lessons, a card at a time.',
        run: () => go(toTable(pictureLesson(family))),
      },
      {
        hotkey: 'd',
        label: 'Daily deal',
        aside: this.daily,
        about: `Three rounds, with the same cards for everyone today.${hasHousehold ? '' : whose}`,
        run: () =>
          hasHousehold
            ? open(whoseDealMenu(services, player))
            : go(dailyOrResult(family, dailyFor(family, player))),
      },
      {
        hotkey: 'z',
        label: 'Puzzle',
        aside: this.puzzles,
        about: `All hands face up: find the lead that wins.${whose}`,
        run: () => go(puzzleTable(family, player)),
      },
      { hotkey: 't', label: 'Stats', about: "The family's record.", run: () => go({ to: 'stats' }) },
      { hotkey: 'r', label: 'Rules', about: 'The whole game on one page.', run: () => go({ to: 'rules' }) },
      {
        hotkey: 's',
        label: 'Settings',
        about: 'Speed, tutor, looks, mouse and bell.',
        run: () => open(settingsMenu(services)),
      },
      { hotkey: 'q', label: 'Quit', run: () => go({ to: 'quit' }) },
    ];
  }
}
