import { type ReactNode, useMemo, useState } from 'react';
import { menuItems } from '../../controls/menu.js';
import { think } from '../../search/thinking.js';
import { bookmarkedUnfinished, type SavedMatch } from '../../storage/matches.js';
import { findNewest, UNFINISHED } from '../../storage/newest.js';
import { BANNER_ROWS, banner } from '../components/banner.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Art, Column, Line, Note } from '../components/text.js';
import { listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useLayout, useSettings, useStyle } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

const MOST_ITEMS = 10;

const search = (signal: AbortSignal): Promise<SavedMatch | undefined> =>
  think(findNewest(UNFINISHED), signal);

export function MenuScreen(): ReactNode {
  const { go, options } = useApp();
  const { width, height } = useLayout();
  const { settings, notice } = useSettings();
  const isInSight = useIsInSight();
  // The bookmark nearly always answers. Otherwise the folder is searched behind the menu, however large it is.
  const bookmarked = useMemo(() => (isInSight ? bookmarkedUnfinished() : undefined), [isInSight]);
  const { result, problem } = useWork(isInSight && !bookmarked ? search : undefined);
  const unfinished = bookmarked ?? result;
  const items = menuItems(go, options, unfinished);
  // Once it has been moved, the cursor stays on its item when Continue comes or goes.
  const [label, setLabel] = useState<string>();
  const list = listCursor(items, [
    items.findIndex((item) => item.label === label),
    (index) => setLabel(items.at(index)?.label),
  ]);
  const legend = useCommands([
    ...list.commands,
    list.choose,
    { keys: ['q'], label: 'quit', run: () => go({ to: 'quit' }) },
  ]);
  const { fire } = useStyle();
  const isNew = !settings.hasPlayed && !unfinished;
  return (
    <Frame aside="Be the first to empty your hand" notice={notice} legend={legend}>
      {height >= BANNER_ROWS + MOST_ITEMS + 4 && <Art lines={banner('GO BOOM!', width).map(fire)} />}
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
