import { type ReactNode, useState } from 'react';
import { plural } from '../../text.js';
import { DELETE_QUESTION, NO_SAVES, type SaveRow, saveRows } from '../../viewer/controls/saves.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Column, Line, Note } from '../components/text.js';
import { confirming, listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout } from '../hooks/context.js';
import { useWork } from '../hooks/work.js';

export function SavesScreen(): ReactNode {
  const { result: all, problem } = useWork(saveRows);
  const { width, height } = useLayout();
  const { go } = useApp();
  const [deleted, setDeleted] = useState<SaveRow[]>([]);
  const rows = all?.filter((row) => !deleted.includes(row)) ?? [];
  const [isConfirming, setConfirming] = useState(false);
  const list = listCursor(rows, useState(0), '');
  const { current } = list;
  const back = useBack();
  const remove = (): void => {
    current?.delete();
    if (current) setDeleted([...deleted, current]);
  };
  const legend = useCommands(
    isConfirming
      ? confirming('delete it', remove, () => setConfirming(false))
      : [...(current?.commands(go, () => setConfirming(true)) ?? []), ...list.commands, back],
  );
  return (
    <Frame title="Saved matches" aside={plural(rows.length, 'match', 'matches')} legend={legend}>
      <Column height={height - 2}>
        {current ? <List list={list} rows={height - 3} width={width} /> : <Line>{all && NO_SAVES}</Line>}
      </Column>
      <Note problem={isConfirming ? DELETE_QUESTION : problem}>{current?.about}</Note>
    </Frame>
  );
}
