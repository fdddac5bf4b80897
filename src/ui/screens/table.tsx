import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import type { Destination, DestinationTo, OpenTable } from '../../table/destination.js';
import type { Command } from '../../viewer/command.js';
import { ON_FULL_SCREEN } from '../../viewer/manners.js';
import type { ViewerState } from '../../viewer/state.js';
import { type PageName, tableCommands } from '../../viewer/table-commands.js';
import { Viewer } from '../../viewer/viewer.js';
import { claimQuestion } from '../../viewer/wording/hosting.js';
import { trackerLines } from '../../viewer/wording/tracker.js';
import { PanelPage } from '../components/panel/panel.js';
import { useCommands } from '../hooks/commands.js';
import { useApp, useIsInSight, useStore, useVoice, useWindow } from '../hooks/context.js';
import { HelpPage, Page } from './page.js';
import { PauseScreen } from './pause.js';
import { panelAtTable, Stage } from './stage.js';

/** Plays a table for as long as its screen lasts. */
function useViewer(table: OpenTable): [Viewer, ViewerState] {
  const { preferences, shell, go } = useApp();
  const [viewer] = useState(() => new Viewer(table, preferences, ON_FULL_SCREEN));
  const [next, setNext] = useState<Destination>();
  const state = useStore(viewer);
  const isInSight = useIsInSight();
  const { returns } = useWindow();
  useEffect(() => table.host?.setLookingAway(!isInSight), [table, isInSight]);
  useEffect(() => {
    table
      .play(preferences)
      .then(() => setNext(table.next()))
      .catch(shell.fail);
    // It writes a file, which must not hold up the first frame.
    shell.afterPaint(
      () => table.host && !table.host.terms.isSideTrip && preferences.notePlayed(table.host.setup),
    );
    return () => {
      viewer.leave();
      table.leave();
    };
  }, [table, viewer, preferences, shell]);
  useLayoutEffect(() => {
    if (returns > 0) viewer.cover(true);
  }, [viewer, returns]);
  useEffect(() => {
    if (state.boomsSeen > 0 && preferences.settings.bell) shell.display.ring();
  }, [state.boomsSeen, preferences, shell]);
  useLayoutEffect(() => {
    if (next) go(next);
  }, [next, go]);
  return [viewer, state];
}

/** It reads the viewer for itself, so a hand that is covered meanwhile is covered here too. */
function TrackerPage({ viewer }: { readonly viewer: Viewer }): ReactNode {
  const { view, names } = useStore(viewer);
  const voice = useVoice(names);
  return <Page title="Card tracker" content={(width) => trackerLines(view, voice, width)} opener="m" />;
}

function TablePanelPage({ viewer }: { readonly viewer: Viewer }): ReactNode {
  const state = useStore(viewer);
  return <PanelPage facts={panelAtTable(state, useVoice(state.names))} />;
}

export function TableScreen({ table }: DestinationTo<'table'>): ReactNode {
  const { go, push, back, hosting } = useApp();
  const [viewer, state] = useViewer(table);
  const { terms, view, question } = state;
  const voice = useVoice(state.names);
  const invite = (): Promise<unknown> => hosting.invite({ table });
  const show = (page: PageName): void => {
    const help = (
      <HelpPage
        commands={legend}
        rules={view.rules}
        topics={terms.shows.puzzle ? ['Follow', 'Trick'] : undefined}
      />
    );
    if (page === 'tricks') push(<TablePanelPage viewer={viewer} />);
    else if (page === 'pause' && terms.isSideTrip) back();
    else if (page === 'tracker') push(<TrackerPage viewer={viewer} />);
    else if (page !== 'pause') push(help);
    else push(<PauseScreen viewer={viewer} host={table.host} help={help} invite={invite} />);
  };
  const { list, skip } = table.links;
  const front = {
    show,
    host: table.host,
    invite: hosting.room && invite,
    list: list && (() => go(list)),
    skip: skip && (() => go(skip)),
  };
  const legend: readonly Command[] = useCommands(tableCommands(viewer, state, front), {
    question,
    onInput: () => viewer.endMotion(),
  });
  const claim = state.attendance?.claim;
  const shown = claim ? { ...state, notice: claimQuestion(voice.names[claim.seat]) } : state;
  return <Stage {...{ voice, legend }} state={shown} onCardClick={(card) => viewer.tapOn(card)} />;
}
