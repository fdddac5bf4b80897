import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import type { Broadcast, OpenTable } from '../../table/destination.js';
import type { Command } from '../../viewer/command.js';
import { LiveMatch } from '../../viewer/timeline/live.js';
import { Timeline } from '../../viewer/timeline/timeline.js';
import { useApp, useStore } from '../hooks/context.js';
import { PauseMenu } from './pause.js';
import { TimelineView } from './timeline.js';

interface WatchProps {
  readonly table: OpenTable;
  readonly broadcast: Broadcast;
}

/** A match that bots are playing. */
export function WatchScreen({ table, broadcast }: WatchProps): ReactNode {
  const { preferences, shell, go, push } = useApp();
  const { series } = broadcast;
  const [timeline] = useState(() => {
    const live = new LiveMatch(table, broadcast, preferences, shell.fail);
    return new Timeline(live.reel, preferences, {
      live,
      viewing: series.viewing,
      winningRun: series.winningRun,
      onFailure: shell.fail,
    });
  });
  const { isOver } = useStore(timeline);
  useEffect(() => () => table.leave(), [table]);
  useLayoutEffect(() => {
    if (isOver) go(table.next());
  }, [isOver]);
  const exits = (help: () => ReactNode): Command[] => [
    { keys: ['q'], help: 'Quit at once.', run: () => go({ to: 'quit' }) },
    {
      keys: ['Escape'],
      label: 'menu',
      help: 'Pause, for the settings or to leave.',
      run: () => push(<PauseMenu seen={table.onlooker.snapshot()} host={table.host} help={help()} />),
    },
  ];
  return <TimelineView {...{ timeline, series, exits }} />;
}
