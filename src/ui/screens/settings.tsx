import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Card } from '../../engine/card.js';
import { settingItems } from '../../viewer/controls/settings.js';
import { cardArt, SMALL_CARD, TINY_CARD } from '../components/card-art.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Art, Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useSettings, useStyle } from '../hooks/context.js';

const SAMPLES: Card[] = ['AS', 'KH', 'QC', '10D'];

export function SettingsScreen(): ReactNode {
  const { notice } = useSettings();
  const style = useStyle();
  const { height } = useLayout();
  const size = style.isSolid && height < 20 ? TINY_CARD : SMALL_CARD;
  const list = listCursor(settingItems(useApp().preferences), useState(0));
  const legend = useCommands([...list.commands, { keys: ['Enter', ' '], run: list.choose.run }, useBack()]);
  return (
    <Frame title="Settings" notice={notice} legend={legend}>
      <List list={list} width={42} labelWidth={20} />
      <Note rows={1}>{list.current?.about}</Note>
      <Box gap={1} justifyContent="center">
        {height >= list.items.length + 1 + size.height &&
          SAMPLES.map((card) => <Art key={card} lines={cardArt(card, size, style)} />)}
      </Box>
    </Frame>
  );
}
