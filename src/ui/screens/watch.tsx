import { type ReactNode, useState } from 'react';
import { tableToWatch, watchItems, watchTable } from '../../viewer/controls/table-form.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Column, Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useSettings } from '../hooks/context.js';

/** For seven bots. */
const ROWS = 10;

export function WatchScreen(): ReactNode {
  const { go, options, preferences } = useApp();
  const { settings, notice } = useSettings();
  const [table, setTable] = useState(() => tableToWatch(settings, options));
  const watch = (): void => {
    const destination = watchTable(table, options);
    preferences.change({ lastWatch: table });
    go(destination);
  };
  const list = listCursor(
    [...watchItems(table, setTable), { label: 'Watch them play', run: watch }],
    useState(Infinity),
  );
  const legend = useCommands([...list.commands, { keys: ['Enter'], label: 'watch', run: watch }, useBack()]);
  return (
    <Frame title="Watch" notice={notice} legend={legend}>
      <Column height={ROWS}>
        <List list={list} width={42} labelWidth={18} />
      </Column>
      <Note>{list.current?.about}</Note>
    </Frame>
  );
}
