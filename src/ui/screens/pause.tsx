import { type ReactNode, useState } from 'react';
import type { Viewer } from '../../viewer/viewer.js';
import { goal, matchLength } from '../../viewer/wording/scores.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Scores } from '../components/scores.js';
import { Line } from '../components/text.js';
import { listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useStore, useVoice, useWindow } from '../hooks/context.js';
import { InvitationScreen } from './invitation.js';

interface PauseProps {
  readonly viewer: Viewer;
  readonly help: ReactNode;
  readonly invite: () => Promise<unknown>;
}

export function PauseScreen({ viewer, help, invite }: PauseProps): ReactNode {
  const { go, push, back } = useApp();
  const { width, height } = useLayout();
  const { view, names, levels, terms, notice, isSaved, isLastRound, devices } = useStore(viewer);
  const voice = useVoice(names);
  const toggle = (): void => {
    viewer.toggleLastRound();
    back();
  };
  const openInvitation = async (): Promise<void> => {
    await invite();
    back();
    push(<InvitationScreen isOverTable />);
  };
  const list = listCursor(
    [
      { hotkey: 'r', label: 'Resume', run: back },
      ...(isLastRound !== undefined
        ? [
            {
              hotkey: 'f',
              label: isLastRound ? 'Play on to the end' : 'Finish after this round',
              run: toggle,
            },
          ]
        : []),
      ...(terms.allows.hosting
        ? [
            {
              hotkey: 'o',
              label: devices.length > 0 ? 'Open the invitation' : 'Own screens: invite phones',
              run: openInvitation,
            },
          ]
        : []),
      { hotkey: '?', label: 'Help and rules', run: () => push(help) },
      { hotkey: 's', label: 'Settings', run: () => go({ to: 'settings' }) },
      { hotkey: 'm', label: 'Leave for the main menu', run: () => go({ to: 'menu' }) },
      { hotkey: 'q', label: 'Quit', run: () => go({ to: 'quit' }) },
    ],
    useState(0),
  );
  const legend = useCommands([
    ...list.commands,
    list.choose,
    { keys: ['Escape'], label: 'resume', run: back },
  ]);
  return (
    <Frame
      title="Paused"
      aside={isSaved ? 'The match is saved' : ''}
      notice={useWindow().problem ?? notice}
      legend={legend}
    >
      {terms.shows.players && height > list.items.length + names.length && (
        <Felt width={width} hasRail={height > 19} alignItems="center">
          {height > 15 && <Line tone="strong">Scores</Line>}
          <Scores {...view} names={voice.names} levels={levels} width={Math.min(width, 48)} />
          <Line tone="faint">
            {matchLength(view)}. {goal(view.rules)}
          </Line>
        </Felt>
      )}
      <List list={list} />
    </Frame>
  );
}
