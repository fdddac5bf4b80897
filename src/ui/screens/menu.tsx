import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { SUITS } from '../../engine/card.js';
import { dailyFor, finishedDay } from '../../modes/daily/results.js';
import { loadHousehold } from '../../storage/household.js';
import { clip } from '../../terminal/width.js';
import { listed } from '../../text.js';
import type { Item } from '../../viewer/controls/command.js';
import { lastPlayed, menuItems, searchForUnfinished } from '../../viewer/controls/menu.js';
import { dayScore } from '../../viewer/wording/daily.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { cardArt, LARGE_CARD, PICTURE_CARD, SMALL_CARD } from '../components/card-art.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Art, Column, Line, Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useLayout, useSettings, useStyle } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

/** The rest wait behind More, and their keys work from the first page too. */
const FIRST_PAGE = ['continue', 'new', 'quick', 'daily', 'puzzle', 'learn'];
const LABEL_WIDTH = 15;

function Title({ rows }: { readonly rows: number }): ReactNode {
  const { width } = useLayout();
  const style = useStyle();
  const letters =
    style.ascii && rows <= BANNER_ROWS
      ? []
      : banner('GO BOOM!', width, rows < 20 ? Math.min(BANNER_ROWS, rows - 1) : rows);
  const sizes = style.isSolid ? [LARGE_CARD, PICTURE_CARD, SMALL_CARD] : [SMALL_CARD];
  const size = sizes.find(({ height }) => letters.length + height < rows);
  if (letters.length === 0) return null;
  return (
    <Felt width={width} height={rows} paddingTop={style.isSolid ? 1 : 0} gap={rows > 14 ? 1 : 0}>
      <Art lines={letters.map((style.onFelt ?? style).fire)} />
      {size && (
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

function MoreScreen({ items }: { readonly items: readonly Item[] }): ReactNode {
  const list = listCursor(items, useState(0));
  const legend = useCommands([...list.commands, list.choose, useBack()]);
  return (
    <Frame title="More" legend={legend}>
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
  const all = menuItems({ go, options, settings, household, unfinished, hasPictures: true, invites: true });
  const others = all.filter(({ id = '' }) => !FIRST_PAGE.includes(id));
  const more = others.filter(({ id }) => id !== 'quit' && id !== 'again');
  const family = household.people.map(({ name }) => name);
  const asides: Record<string, string> = {
    new: family.length > 0 ? listed(family) : 'for the family',
    quick: 'on your own',
    daily: today ? `✓ ${dayScore(today)}` : '',
  };
  const items: Item[] = [
    ...FIRST_PAGE.flatMap((id) => all.filter((item) => item.id === id)).map((item) => ({
      ...item,
      label: `${item.label.padEnd(LABEL_WIDTH)}${style.faint(clip(asides[item.id ?? ''] ?? '', 26))}`,
    })),
    {
      id: 'more',
      hotkey: 'o',
      label: 'More…',
      about: `${listed(more.map(({ label }) => label))}.`,
      run: () => push(<MoreScreen items={more} />),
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
    <Frame aside="Be the first to empty your hand" notice={notice ?? householdNotice} legend={legend}>
      <Title rows={height - items.length - 3} />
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
