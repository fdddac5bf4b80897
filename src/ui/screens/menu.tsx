import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import type { Card } from '../../engine/card.js';
import { lastPlayed, menuItems, searchForUnfinished } from '../../viewer/controls/menu.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { cardArt, SMALL_CARD } from '../components/card-art.js';
import { Felt, RAIL } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Art, Column, Line, Note } from '../components/text.js';
import { listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useLayout, useSettings, useStyle } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

const FAN: Card[] = ['AS', 'KH', 'QC', 'JD'];

function Title({ rows }: { readonly rows: number }): ReactNode {
  const { width } = useLayout();
  const style = useStyle();
  const hasCards = rows >= BANNER_ROWS + RAIL + SMALL_CARD.height;
  const letters =
    style.ascii && rows < BANNER_ROWS + RAIL ? [] : banner('GO BOOM!', width - RAIL, rows - RAIL);
  if (letters.length === 0) return null;
  return (
    <Felt
      width={width}
      paddingTop={style.isSolid && rows > letters.length + RAIL + SMALL_CARD.height ? 1 : 0}
    >
      <Art lines={letters.map((style.onFelt ?? style).fire)} />
      <Box justifyContent="center" gap={2}>
        {hasCards && FAN.map((card) => <Art key={card} lines={cardArt(card, SMALL_CARD, style)} />)}
      </Box>
    </Felt>
  );
}

export function MenuScreen(): ReactNode {
  const { go, options } = useApp();
  const { height, isCramped } = useLayout();
  const { settings, notice } = useSettings();
  const isInSight = useIsInSight();
  // The bookmark nearly always answers. Otherwise the folder is searched behind the menu, however large it is.
  const bookmarked = useMemo(() => (isInSight ? lastPlayed() : undefined), [isInSight]);
  const { result, problem } = useWork(isInSight && !bookmarked ? searchForUnfinished : undefined);
  const unfinished = bookmarked ?? result;
  const items = menuItems(go, options, settings, unfinished);
  // Once it has been moved, the cursor stays on its item when Continue comes or goes.
  const [id, setId] = useState<string>();
  const list = listCursor(items, [
    items.findIndex((item) => item.id === id),
    (index) => setId(items.at(index)?.id),
  ]);
  const split = items.findIndex((item) => item.isAside);
  const legend = useCommands([
    {
      keys: ['Left', 'Right'],
      run: () => list.moveTo(list.index < split ? split + list.index : list.index - split),
    },
    ...list.commands,
    list.choose,
    { keys: ['q'], label: 'quit', run: () => go({ to: 'quit' }) },
  ]);
  const isNew = !settings.hasPlayed && !unfinished;
  return (
    <Frame aside="Be the first to empty your hand" notice={notice} legend={legend}>
      <Title rows={height - Math.max(split, items.length - split) - 3} />
      <Box justifyContent="center" gap={isCramped ? 2 : 8} flexShrink={0}>
        <List list={list} part={[0, split]} />
        <List list={list} part={[split, items.length]} />
      </Box>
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
