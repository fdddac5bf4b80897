import type { ReactNode } from 'react';
import { roundNumber } from '../../engine/state.js';
import { FOUR_BOTS, namesOf, parseLineup, QUICK_GAME } from '../../match/lineup.js';
import { think } from '../../search/thinking.js';
import { bookmarkedUnfinished, type SavedMatch } from '../../storage/matches.js';
import { findNewest, UNFINISHED } from '../../storage/newest.js';
import type { Key } from '../../terminal/keys.js';
import { centre } from '../../terminal/width.js';
import type { App, Screen } from '../app.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { Frame } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import { Game, type GameOptions } from '../game.js';
import type { Layout } from '../layout.js';
import { type Item, List } from '../list.js';
import { style } from '../style.js';
import { LessonScreen } from '../table/lesson.js';
import { tableFor } from '../table/open.js';
import { topicLines, wrap } from '../text/prose.js';
import { HOUSE_RULES, ruleTopics } from '../wording/rules.js';
import { scoreList } from '../wording/scores.js';
import { screenVoice } from '../wording/voice.js';
import { PageScreen } from './page.js';
import { attempt, resume } from './resume.js';
import { SavesScreen } from './saves.js';
import { SettingsScreen } from './settings.js';
import { SetupScreen } from './setup.js';
import { StatsScreen } from './stats.js';

const MOST_ITEMS = 10;

export class MenuScreen implements Screen {
  private readonly list = new List();
  private unfinished: SavedMatch | undefined;
  private search = new AbortController();
  private wasTouched = false;
  private problem: string | undefined;

  constructor(
    private readonly app: App,
    private readonly options: GameOptions,
  ) {}

  /** The bookmark nearly always answers. Otherwise the folder is searched behind the menu, however large it is. */
  onShow(): void {
    this.offer(bookmarkedUnfinished());
    if (this.unfinished) return;
    this.app.paint();
    this.search = new AbortController();
    const { signal } = this.search;
    this.app.run(
      think(findNewest(UNFINISHED), signal).then(
        (match) => this.offer(match),
        (error: unknown) => {
          this.problem = attempt(() => {
            throw error;
          });
        },
      ),
      signal,
    );
  }

  onHide(): void {
    this.search.abort();
  }

  onClose(): void {
    this.onHide();
  }

  onKey(key: Key): void {
    this.wasTouched = true;
    this.problem = attempt(() => this.list.onKey(key, this.items()));
  }

  view(layout: Layout): ReactNode {
    const { width, height } = layout;
    const { settings, notice } = this.app.preferences;
    const items = this.items();
    const isNew = !settings.hasPlayed && !this.unfinished;
    const about = this.problem
      ? style.alarm(this.problem)
      : style.faint(this.list.current(items)?.about ?? '');
    const notes = [
      ...(isNew ? [style.good('New here? Press l to learn in three minutes.')] : []),
      ...wrap(about, width),
    ];
    return (
      <Frame
        layout={layout}
        aside="Be the first to empty your hand"
        notice={notice}
        legend={[
          ['↑↓', 'move'],
          ['Enter', 'choose'],
          ['q', 'quit'],
        ]}
      >
        {height >= BANNER_ROWS + MOST_ITEMS + 4 && (
          <Lines lines={banner('GO BOOM!', width).map(style.fire)} width={width} isCentred />
        )}
        <Lines lines={this.list.lines(items, MOST_ITEMS)} width={width} isCentred />
        <Lines lines={notes.map((line) => centre(line, width))} width={width} rows={2} />
      </Frame>
    );
  }

  /** Once a key has been pressed, the cursor stays on its item when Continue comes or goes. */
  private offer(match: SavedMatch | undefined): void {
    if (this.wasTouched)
      this.list.index += Number(match !== undefined) - Number(this.unfinished !== undefined);
    this.unfinished = match;
  }

  private items(): Item[] {
    const { app, options, unfinished } = this;
    const deal = (seats: string[]): void => app.start(tableFor(app, Game.start(parseLineup(seats), options)));
    const rules = (width: number): string[] => topicLines([...ruleTopics(), HOUSE_RULES], width);
    const items: Item[] = [
      {
        hotkey: 'p',
        label: 'Quick game',
        about: 'You and three bots, dealt at once.',
        run: () => deal(QUICK_GAME),
      },
      {
        hotkey: 'n',
        label: 'New game',
        about: 'Choose the players, the length and the house rules.',
        run: () => app.push(new SetupScreen(app, options)),
      },
      {
        hotkey: 'l',
        label: 'Learn to play',
        about: 'Four short lessons at the table.',
        run: () => app.start(new LessonScreen(app)),
      },
      { hotkey: 'w', label: 'Watch', about: 'Four bots play each other.', run: () => deal(FOUR_BOTS) },
      {
        hotkey: 'm',
        label: 'Saved matches',
        about: 'Resume, replay, review or delete one.',
        run: () => app.push(new SavesScreen(app)),
      },
      {
        hotkey: 't',
        label: 'Stats',
        about: "The family's record.",
        run: () => app.push(new StatsScreen(app)),
      },
      {
        hotkey: 'r',
        label: 'Rules',
        about: 'The whole game on one page.',
        run: () => app.push(new PageScreen(app, 'Rules', rules)),
      },
      {
        hotkey: 's',
        label: 'Settings',
        about: 'Speed, tutor, colours, motion and bell.',
        run: () => app.push(new SettingsScreen(app)),
      },
      { hotkey: 'q', label: 'Quit', run: () => app.quit() },
    ];
    if (!unfinished) return items;
    const { record, state } = unfinished;
    const about = `Round ${Math.max(1, roundNumber(state))}: ${scoreList(state, screenVoice(namesOf(record.seats)))}`;
    return [{ hotkey: 'c', label: 'Continue', about, run: () => resume(app, unfinished) }, ...items];
  }
}
