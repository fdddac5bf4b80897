import { type ReactNode, useEffect, useState } from 'react';
import type { HostControls } from '../../table/host.js';
import type { Viewer } from '../../viewer/viewer.js';
import { tag } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Note } from '../components/text.js';
import { listCursor, useBack, useCommands } from '../hooks/commands.js';
import { useApp, useStore, useStyle, useWindow } from '../hooks/context.js';
import { InvitationScreen } from './invitation.js';

interface PauseProps {
  readonly viewer: Viewer;
  /** A guest has none, and so cannot stop the match. */
  readonly host?: HostControls;
  readonly help: ReactNode;
  readonly invite: () => Promise<unknown>;
}

function BedtimeScreen({ viewer }: { readonly viewer: Viewer }): ReactNode {
  const style = useStyle();
  const { names, people, resting } = useStore(viewer);
  const list = listCursor(
    [...people, ...resting].sort().map((seat) => ({
      label: tag(seat, names[seat], resting.includes(seat) ? 'asleep' : 'glad', 23, style),
      value: resting.includes(seat) ? 'A bot plays' : 'Playing',
      change: () => viewer.toggleResting(seat),
    })),
    useState(0),
  );
  const legend = useCommands([...list.commands, { keys: ['Enter', ' '], run: list.choose.run }, useBack()]);
  return (
    <Frame title="Bedtime" legend={legend}>
      <List list={list} width={42} labelWidth={24} />
      <Note>
        A bot can play for anyone who has to go, until you give the seat back. Its cards are never graded as
        theirs.
      </Note>
    </Frame>
  );
}

export function PauseScreen({ viewer, host, help, invite }: PauseProps): ReactNode {
  const { go, push, back } = useApp();
  const { terms, notice, isSaved, isLastRound, devices, people, resting } = useStore(viewer);
  const isHost = host !== undefined;
  // For as long as this screen or any over it is open. A match of bots may have been paused already.
  useEffect(() => {
    const wasPaused = viewer.getSnapshot().isPaused;
    host?.setPaused(true);
    return () => host?.setPaused(wasPaused);
  }, [viewer, host]);
  const toggle = (): void => {
    viewer.toggleLastRound();
    back();
  };
  const openBedtime = (): void => push(<BedtimeScreen viewer={viewer} />);
  const openInvitation = async (): Promise<void> => {
    await invite();
    back();
    push(<InvitationScreen isOverTable />);
  };
  const forFamily = [
    isHost &&
      terms.allows.bedtime && { hotkey: 'b', label: 'Bedtime: let a bot take a seat', run: openBedtime },
    isHost &&
      terms.allows.hosting && {
        hotkey: 'o',
        label: devices.length > 0 ? 'Open the invitation' : 'Phones: hold your cards on one',
        run: openInvitation,
      },
  ];
  const isSolo = people.length === 1 && resting.length === 0 && devices.length === 0;
  const list = listCursor(
    [
      { hotkey: 'r', label: 'Resume', run: back },
      isHost &&
        isLastRound !== undefined && {
          hotkey: 'f',
          label: isLastRound ? 'Play on to the end' : 'Finish after this round',
          run: toggle,
        },
      ...(isSolo ? [] : forFamily),
      { hotkey: '?', label: 'Help and rules', run: () => push(help) },
      { hotkey: 's', label: 'Settings', run: () => go({ to: 'settings' }) },
      { hotkey: 'm', label: 'Leave for the main menu', run: () => go({ to: 'menu' }) },
      { hotkey: 'q', label: 'Quit', run: () => go({ to: 'quit' }) },
      ...(isSolo ? forFamily : []),
    ].filter((item) => item !== false),
    useState(0),
  );
  const legend = useCommands([
    ...list.commands,
    list.choose,
    { keys: ['Escape'], label: 'resume', run: back },
  ]);
  return (
    <Frame
      title={isHost ? 'Paused' : 'Menu'}
      aside={!isHost ? 'The match goes on' : isSaved ? 'The match is saved' : ''}
      notice={useWindow().problem ?? notice}
      legend={legend}
    >
      <List list={list} />
    </Frame>
  );
}
