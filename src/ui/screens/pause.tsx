import { type ReactNode, useEffect, useState } from 'react';
import type { Menu, Row } from '../../menus/menu.js';
import { choiceOf } from '../../menus/menu.js';
import { settingsMenu } from '../../menus/settings.js';
import type { HostControls } from '../../table/host.js';
import type { SeatSnapshot } from '../../table/snapshot.js';
import type { Command } from '../../viewer/command.js';
import { claimCommands } from '../../viewer/table-commands.js';
import type { Viewer } from '../../viewer/viewer.js';
import { claimQuestion } from '../../viewer/wording/hosting.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Standings } from '../components/standings.js';
import { listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStore, useVoice, useWindow } from '../hooks/context.js';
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

interface PauseMenuProps extends Pick<PauseProps, 'host' | 'help'> {
  readonly seen: SeatSnapshot;
  readonly notice?: string;
  /** Rows for a table of people. */
  readonly rows?: readonly Row[];
  readonly commands?: readonly Command[];
  readonly onToggleLastRound?: () => void;
}

/** The standings, and all that can be done with a match beside playing it. */
export function PauseMenu({
  seen,
  host,
  help,
  notice,
  rows = [],
  commands = [],
  onToggleLastRound,
}: PauseMenuProps): ReactNode {
  const app = useApp();
  const { go, push, back } = app;
  const { width, height } = useLayout();
  const { isSaved, isLastRound, view, levels, terms } = seen;
  const { names } = useVoice(seen.names);
  const toggle = (): void => {
    if (onToggleLastRound) onToggleLastRound();
    else host?.toggleLastRound();
    back();
  };
  const list = listCursor(
    [
      { hotkey: 'r', label: 'Resume', run: back },
      host !== undefined &&
        isLastRound !== undefined && {
          hotkey: 'f',
          label: isLastRound ? 'Play on to the end' : 'Finish after this round',
          run: toggle,
        },
      ...rows,
      { hotkey: '?', label: 'Help and rules', run: () => push(help) },
      { hotkey: 's', label: 'Settings', run: () => push(<MenuScreen menu={settingsMenu(app)} />) },
      { hotkey: 'm', label: 'Leave for the main menu', run: () => go({ to: 'menu' }) },
      { hotkey: 'q', label: 'Quit', run: () => go({ to: 'quit' }) },
    ].filter((item) => item !== false),
    useState(0),
  );
  const legend = useCommands([
    ...commands,
    ...list.commands,
    list.choose,
    { keys: ['Escape'], label: 'resume', run: back },
  ]);
  const room = height - list.items.length;
  return (
    <Frame
      title={host ? 'Paused' : 'Menu'}
      aside={!host ? 'The match goes on' : isSaved ? 'The match is saved' : ''}
      notice={useWindow().problem ?? notice}
      legend={legend}
    >
      {terms.shows.players && (
        <Felt width={width} paddingY={room >= names.length + 4 ? 1 : 0}>
          <Standings board={view} {...{ names, levels, width }} rows={Math.min(room, names.length)} />
        </Felt>
      )}
      <List list={list} />
    </Frame>
  );
}

export function PauseScreen({ viewer, host, help, invite }: PauseProps): ReactNode {
  const { push, back } = useApp();
  const seen = useStore(viewer);
  const { terms, notice, attendance, people, resting } = seen;
  // For as long as this screen or any over it is open.
  useEffect(() => {
    // The page shows no card, so it looks safe to walk away from.
    viewer.cover(true);
    host?.setPaused(true);
    return () => host?.setPaused(false);
  }, [viewer, host]);
  const openBedtime = (): void => push(<MenuScreen menu={bedtimeMenu(viewer)} />);
  const openInvitation = async (): Promise<void> => {
    await invite();
    back();
    push(<InvitationScreen isOverTable />);
  };
  // Someone who plays alone has nobody to play on without them.
  const isSolo = people.length === 1 && resting.length === 0 && !attendance;
  const rows = [
    terms.allows.bedtime &&
      !isSolo && { hotkey: 'b', label: 'Bedtime: let a bot take a seat', run: openBedtime },
    terms.allows.hosting && {
      hotkey: 'o',
      label: attendance ? 'Phones: open the invitation' : 'Phones: hold your cards on one',
      run: openInvitation,
    },
  ].filter((row) => row !== false);
  return (
    <PauseMenu
      {...{ seen, host, help }}
      notice={attendance?.claim ? claimQuestion(seen.names[attendance.claim.seat]) : notice}
      commands={claimCommands(seen)}
      rows={host && rows}
      onToggleLastRound={() => viewer.toggleLastRound()}
    />
  );
}
