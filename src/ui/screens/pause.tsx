import { type ReactNode, useEffect, useState } from 'react';
import type { Menu } from '../../menus/menu.js';
import { choiceOf } from '../../menus/menu.js';
import { settingsMenu } from '../../menus/settings.js';
import type { HostControls } from '../../table/host.js';
import type { Viewer } from '../../viewer/viewer.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useStore, useWindow } from '../hooks/context.js';
import { InvitationScreen } from './invitation.js';
import { MenuScreen } from './menu.js';

interface PauseProps {
  readonly viewer: Viewer;
  /** A guest has none, and so cannot stop the match. */
  readonly host?: HostControls;
  readonly help: ReactNode;
  readonly invite: () => Promise<unknown>;
}

const bedtimeMenu = (viewer: Viewer): Menu => ({
  page() {
    const { names, looks, people, resting } = viewer.getSnapshot();
    const rows = [...people, ...resting].sort().map((seat) => ({
      label: names[seat],
      player: { look: looks[seat], isPlaying: !resting.includes(seat) },
      about:
        'A bot can play for anyone who has to go, until you give the seat back. Its cards are never graded as theirs.',
      choice: choiceOf(
        [false, true],
        resting.includes(seat),
        (isResting) => (isResting ? 'A bot plays' : 'Playing'),
        () => viewer.toggleResting(seat),
      ),
    }));
    return { title: 'Bedtime', groups: [rows] };
  },
});

export function PauseScreen({ viewer, host, help, invite }: PauseProps): ReactNode {
  const app = useApp();
  const { go, push, back } = app;
  const { terms, notice, isSaved, isLastRound, attendance, people, resting } = useStore(viewer);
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
  const openBedtime = (): void => push(<MenuScreen menu={bedtimeMenu(viewer)} />);
  const openInvitation = async (): Promise<void> => {
    await invite();
    // People come up to the screen to scan it.
    viewer.cover(true);
    back();
    push(<InvitationScreen isOverTable />);
  };
  const forFamily = [
    isHost &&
      terms.allows.bedtime && { hotkey: 'b', label: 'Bedtime: let a bot take a seat', run: openBedtime },
    isHost &&
      terms.allows.hosting && {
        hotkey: 'o',
        label: attendance ? 'Phones: open the invitation' : 'Phones: hold your cards on one',
        run: openInvitation,
      },
  ];
  const isSolo = people.length === 1 && resting.length === 0 && !attendance;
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
      { hotkey: 's', label: 'Settings', run: () => push(<MenuScreen menu={settingsMenu(app)} />) },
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
