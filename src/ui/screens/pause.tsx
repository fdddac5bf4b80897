import { type ReactNode, useState } from 'react';
import { levelName } from '../../match/lineup.js';
import type { GameStore } from '../../viewer/viewer.js';
import { goal, matchLength } from '../../viewer/wording/scores.js';
import { Felt } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { List } from '../components/list.js';
import { Scores } from '../components/scores.js';
import { Line } from '../components/text.js';
import { listCursor, useCommands } from '../hooks/commands.js';
import { useApp, useLayout, useVoice } from '../hooks/context.js';

export function PauseScreen({
  game,
  help,
}: {
  readonly game: GameStore;
  readonly help: ReactNode;
}): ReactNode {
  const { go, push, back } = useApp();
  const { width, height } = useLayout();
  const { match } = game;
  const { state, notice, autosave, isCutShort } = match;
  const toggle = (): void => {
    game.toggleLastRound();
    back();
  };
  const list = listCursor(
    [
      { hotkey: 'r', label: 'Resume', run: back },
      ...(isCutShort || match.canBeCutShort
        ? [{ hotkey: 'f', label: isCutShort ? 'Play on to the end' : 'Finish after this round', run: toggle }]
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
      aside={autosave?.hasFile && !autosave.failure ? 'The match is saved' : ''}
      notice={notice}
      legend={legend}
    >
      {!match.scenario && (
        <Felt width={width} hasRail={height > 18} alignItems="center">
          {height > 14 && <Line tone="strong">Scores</Line>}
          <Scores
            {...state}
            names={useVoice(match.names).names}
            levels={match.seats.map(levelName)}
            width={Math.min(width, 48)}
          />
          <Line tone="faint">
            {matchLength(state.rules)}. {goal(state.rules)}
          </Line>
        </Felt>
      )}
      <List list={list} />
    </Frame>
  );
}
