import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { Room } from '../../net/room.js';
import type { TableAccess } from '../../table/access.js';
import type { DestinationTo } from '../../table/destination.js';
import type { Command } from '../../viewer/controls/command.js';
import { cardClick, type PageName, tableCommands } from '../../viewer/controls/table-commands.js';
import type { ViewerState } from '../../viewer/state.js';
import { Viewer } from '../../viewer/viewer.js';
import { trackerLines } from '../../viewer/wording/tracker.js';
import { Dressed } from '../components/dressed.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useStore, useVoice, useWindow } from '../hooks/context.js';
import { HelpPage, Page } from './page.js';
import { PauseScreen } from './pause.js';
import { PictureStage } from './pictures.js';
import { Stage } from './stage.js';

/** Plays a table for as long as its screen lasts, and holds it while the screen is out of sight. */
function useViewer(table: TableAccess): [Viewer, ViewerState] {
  const { preferences, shell, go } = useApp();
  const [viewer] = useState(
    () => new Viewer(table, { preferences, spectatesBots: true, isSharedScreen: true }),
  );
  const state = useStore(viewer);
  const isInSight = useIsInSight();
  const { returns } = useWindow();
  useEffect(() => viewer.hold('hidden', !isInSight), [viewer, isInSight]);
  useEffect(() => {
    table.play(preferences).catch(shell.fail);
    // The first frame should not wait for a file.
    shell.afterPaint(() => table.setup && preferences.notePlayed(table.setup));
    return () => viewer.leave();
  }, [viewer, table, preferences, shell]);
  useLayoutEffect(() => {
    if (returns > 0) viewer.cover(true);
  }, [viewer, returns]);
  useEffect(() => {
    if (state.boomsSeen > 0 && preferences.settings.bell) shell.display.ring();
  }, [state.boomsSeen, preferences, shell]);
  useLayoutEffect(() => {
    if (state.stage === 'over') go(table.next());
  }, [state.stage, table, go]);
  return [viewer, state];
}

/** It reads the viewer for itself, so a hand that is covered meanwhile is covered here too. */
function TrackerPage({ viewer }: { readonly viewer: Viewer }): ReactNode {
  const { view, names } = useStore(viewer);
  const voice = useVoice(names);
  return <Page title="Card tracker" content={(width) => trackerLines(view, voice, width)} opener="m" />;
}

export function TableScreen({ table }: DestinationTo<'table'>): ReactNode {
  const { go, push, back, preferences, hosting } = useApp();
  const [viewer, state] = useViewer(table);
  const { stage, terms, view, question } = state;
  const { list } = table.links;
  const voice = useVoice(state.names);
  const turns = useMemo(
    () => (stage === 'scores' ? table.endedRoundTurns?.() : undefined),
    [stage, table, state.round],
  );
  const invite = (): Promise<Room> => hosting.invite({ table });
  const show = (page: PageName): void => {
    const help = (
      <HelpPage
        commands={legend}
        rules={view.rules}
        topics={terms.shows.spread ? ['Follow', 'Trick'] : undefined}
      />
    );
    if (page === 'last') viewer.hold('looking back', true);
    else if (page === 'pause' && terms.isSideTrip) back();
    else if (page === 'tracker') push(<TrackerPage viewer={viewer} />);
    else if (page !== 'pause') push(help);
    else
      push(
        <Dressed looks={state.looks}>
          <PauseScreen viewer={viewer} help={help} invite={invite} />
        </Dressed>,
      );
  };
  const front = {
    preferences,
    show,
    quit: () => go({ to: 'quit' }),
    list: list && (() => go(list)),
    host: hosting.room && { invite, startRound: () => hosting.room?.startRound() },
  };
  const legend: readonly Command[] = useCommands(tableCommands(viewer, state, front), {
    question,
    onInput: () => viewer.endMotion(),
  });
  if (stage === 'waiting' || stage === 'over' || state.round === 0) return null;
  const Drawing = terms.shows.pictures ? PictureStage : Stage;
  return (
    <Drawing
      state={state}
      turns={turns}
      voice={voice}
      legend={legend}
      onCardClick={(card) => cardClick(viewer, state, card)}
    />
  );
}
