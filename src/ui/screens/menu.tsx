import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { SUITS } from '../../engine/card.js';
import { dailyFor, finishedDay } from '../../modes/daily/results.js';
import { gatherHonours, honoursOf } from '../../storage/honours.js';
import { loadHousehold } from '../../storage/household.js';
import { clip } from '../../terminal/width.js';
import { listed } from '../../text.js';
import { think } from '../../thinking.js';
import type { Item } from '../../viewer/command.js';
import { lastPlayed, menuItems, searchForUnfinished } from '../../viewer/controls/menu.js';
import { dayScore } from '../../viewer/wording/daily.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { cardArt, LARGE_CARD, PICTURE_CARD, SMALL_CARD } from '../components/card-art.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { type FamilyHonours, FamilyRecord } from '../components/record.js';
import { Art, Column, Line, Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useLayout, useSettings, useStyle } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

/** The rest wait behind two rows of their own, and their keys work from the first page too. */
const FIRST_PAGE = ['continue', 'new', 'quick', 'watch', 'learn'];
const SOLO_PAGE = ['daily', 'puzzle'];
const LABEL_WIDTH = 15;

interface TitleProps {
  readonly rows: number;
  /** It takes the place of the four cards, and the name gives way to it. */
  readonly family?: FamilyHonours;
}

function Title({ rows, family }: TitleProps): ReactNode {
  const { width } = useLayout();
  const style = useStyle();
  const usualRows = rows < 20 ? Math.min(BANNER_ROWS, rows - 1) : rows - 8;
  const nameRows = Math.min(usualRows, family ? rows - family.people.length - 2 : rows);
  const letters = style.ascii && nameRows < BANNER_ROWS ? [] : banner('GO BOOM!', width, nameRows);
  const sizes = style.isSolid ? [LARGE_CARD, PICTURE_CARD, SMALL_CARD] : [SMALL_CARD];
  const size = sizes.find(({ height }) => letters.length + height < rows);
  const hasName = letters.length > 0;
  if (!hasName && !family) return null;
  return (
    <Felt
      width={width}
      height={rows}
      paddingTop={style.isSolid && hasName ? 1 : 0}
      gap={rows > 14 || family ? 1 : 0}
    >
      {hasName && <Art lines={letters.map((style.onFelt ?? style).fire)} />}
      {family && <FamilyRecord {...family} rows={rows} />}
      {size && !family && (
        <Box justifyContent="center" gap={2}>
          {SUITS.map((suit, place) => (
            <Art
              key={suit}
              lines={cardArt(`${(['A', 'K', 'Q', 'J'] as const)[place]}${suit}`, size, style)}
            />
          ))}
        </Box>
      )}
    </Felt>
  );
}

function Submenu({ title, items }: { readonly title: string; readonly items: readonly Item[] }): ReactNode {
  const list = listCursor(items, useState(0));
  const legend = useCommands([...list.commands, list.choose, useBack()]);
  return (
    <Frame title={title} legend={legend}>
      <Title rows={useLayout().height - items.length - 4} />
      <List list={list} width={24} />
      <Note>{list.current?.about}</Note>
    </Frame>
  );
}

export function MenuScreen(): ReactNode {
  const { go, push, options } = useApp();
  const { height } = useLayout();
  const style = useStyle();
  const { settings, notice } = useSettings();
  const isInSight = useIsInSight();
  // The bookmark nearly always answers. Otherwise the folder is searched behind the menu, however large it is.
  const bookmarked = useMemo(() => (isInSight ? lastPlayed() : undefined), [isInSight]);
  const { household, notice: householdNotice } = useMemo(loadHousehold, [isInSight]);
  const today = useMemo(() => finishedDay(dailyFor(settings.player)), [isInSight, settings.player]);
  const { result, problem } = useWork(isInSight && !bookmarked ? searchForUnfinished : undefined);
  const unfinished = bookmarked ?? result;
  const { result: honours = [] } = useWork(
    isInSight ? (signal) => think(gatherHonours(), signal) : undefined,
  );
  const champions = honours.filter(({ isChampion }) => isChampion).map(({ name }) => clip(name, 14));
  const hasRecord = household.people.some(({ name }) => honoursOf(honours, name));
  const all = menuItems({ go, options, settings, household, unfinished, isFullScreen: true, invites: true });
  const others = all.filter(({ id = '' }) => !FIRST_PAGE.includes(id));
  const more = others.filter(({ id = '' }) => !['quit', 'again', ...SOLO_PAGE].includes(id));
  const solo = others.filter(({ id = '' }) => SOLO_PAGE.includes(id));
  const family = household.people.map(({ name }) => name);
  const asides: Record<string, string> = {
    new: family.length > 0 ? listed(family) : 'for the family',
    quick: 'on your own',
  };
  const items: Item[] = [
    ...FIRST_PAGE.flatMap((id) => all.filter((item) => item.id === id)).map((item) => ({
      ...item,
      label: `${item.label.padEnd(LABEL_WIDTH)}${style.faint(clip(asides[item.id ?? ''] ?? '', 26))}`,
    })),
    {
      id: 'solo',
      hotkey: 'e',
      label: `Daily deal and puzzles ${style.faint(today ? `✓ ${dayScore(today)}` : '')}`,
      about: 'On your own: d opens the daily deal at once, and z the next puzzle.',
      run: () => push(<Submenu title="On your own" items={solo} />),
    },
    {
      id: 'more',
      hotkey: 'o',
      label: 'More…',
      about: `${listed(more.map(({ label }) => label))}.`,
      run: () => push(<Submenu title="More" items={more} />),
    },
  ];
  // Once it has been moved, the cursor stays on its item when Continue comes or goes.
  const [id = unfinished ? 'continue' : family.length > 0 ? 'new' : 'quick', setId] = useState<string>();
  const list = listCursor(items, [
    items.findIndex((item) => item.id === id),
    (index) => setId(items.at(index)?.id),
  ]);
  const legend = useCommands([
    ...list.commands,
    list.choose,
    ...others.map(({ id, hotkey = '', run }) => ({
      keys: [hotkey],
      label: id === 'quit' ? id : undefined,
      run: () => run?.(),
    })),
  ]);
  const isNew = !settings.hasPlayed && !unfinished;
  return (
    <Frame
      title={
        champions.length > 0
          ? style.fire(
              `♛ ${listed(champions)} ${champions.length > 1 ? 'are the champions' : 'is the champion'}`,
            )
          : undefined
      }
      aside="Be the first to empty your hand"
      notice={notice ?? householdNotice}
      legend={legend}
    >
      <Title
        rows={height - items.length - 3}
        family={hasRecord ? { people: household.people, honours } : undefined}
      />
      <List list={list} />
      <Column>
        {isNew && (
          <Line align="centre" tone="good">
            New here? Press l to learn in three minutes.
          </Line>
        )}
        <Note rows={isNew ? 1 : 2} problem={problem}>
          {list.current?.about}
        </Note>
      </Column>
    </Frame>
  );
}
