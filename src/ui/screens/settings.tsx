import { type ReactNode, useState } from 'react';
import { settingItems } from '../../viewer/controls/settings.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useSettings } from '../hooks/context.js';

export function SettingsScreen(): ReactNode {
  const { notice } = useSettings();
  const list = listCursor(settingItems(useApp().preferences), useState(0));
  const legend = useCommands([...list.commands, { keys: ['Enter', ' '], run: list.choose.run }, useBack()]);
  return (
    <Frame title="Settings" notice={notice} legend={legend}>
      <List list={list} width={42} labelWidth={20} />
      <Note>{list.current?.about}</Note>
    </Frame>
  );
}
