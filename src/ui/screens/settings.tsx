import { type ReactNode, useState } from 'react';
import type { Card } from '../../engine/card.js';
import { settingItems } from '../../viewer/controls/settings.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Line, Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useSettings, useVoice } from '../hooks/context.js';

const SAMPLES: Card[] = ['AS', 'KH', 'QC', '10D'];

export function SettingsScreen(): ReactNode {
  const { notice } = useSettings();
  const voice = useVoice([]);
  const list = listCursor(settingItems(useApp().preferences), useState(0));
  const legend = useCommands([...list.commands, { keys: ['Enter', ' '], run: list.choose.run }, useBack()]);
  return (
    <Frame title="Settings" notice={notice} legend={legend}>
      <List list={list} width={42} labelWidth={20} />
      <Note rows={1}>{list.current?.about}</Note>
      <Line align="centre">{SAMPLES.map(voice.card).join(' ')}</Line>
    </Frame>
  );
}
