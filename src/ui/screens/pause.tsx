import { type ReactNode, useEffect } from 'react';
import type { Row } from '../../menus/menu.js';
import { bedtimeMenu, claimRows, pauseMenu } from '../../menus/pause.js';
import type { HostControls } from '../../table/host.js';
import type { SeatSnapshot } from '../../table/snapshot.js';
import type { Viewer } from '../../viewer/viewer.js';
import { claimQuestion } from '../../viewer/wording/hosting.js';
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

interface PauseMenuProps extends Pick<PauseProps, 'host' | 'help'> {
  readonly seen: SeatSnapshot;
  readonly notice?: string;
  /** Rows for a table of people. */
  readonly rows?: readonly Row[];
  readonly onToggleLastRound?: () => void;
}

export function PauseMenu({
  seen,
  host,
  help,
  notice,
  rows = [],
  onToggleLastRound,
}: PauseMenuProps): ReactNode {
  const app = useApp();
  const { push, back } = app;
  const { problem } = useWindow();
  const menu = pauseMenu(app, {
    ...{ seen, rows },
    isHost: host !== undefined,
    notice: problem ?? notice,
    openHelp: () => push(help),
    toggleLastRound: onToggleLastRound ?? (() => host?.toggleLastRound()),
  });
  return <MenuScreen menu={menu} leave={{ keys: ['Escape'], label: 'resume', run: back }} />;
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
    ...claimRows(seen),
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
      rows={host && rows}
      onToggleLastRound={() => viewer.toggleLastRound()}
    />
  );
}
