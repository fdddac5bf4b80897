import type { ReactNode } from 'react';
import type { Key } from '../../terminal/keys.js';
import type { App, Screen } from '../app.js';
import { Frame } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import { scoreLines } from '../components/scores.js';
import type { Game } from '../game.js';
import type { Layout } from '../layout.js';
import { type Item, List } from '../list.js';
import { style } from '../style.js';
import type { Topic } from '../wording/rules.js';
import { goal, matchLength } from '../wording/scores.js';
import { screenVoice } from '../wording/voice.js';
import { helpScreen } from './help.js';
import { SettingsScreen } from './settings.js';

export class PauseScreen implements Screen {
  private readonly list = new List();
  private readonly items: Item[];

  constructor(
    private readonly app: App,
    private readonly game: Game,
    keys: readonly Topic[],
  ) {
    this.items = [
      { hotkey: 'r', label: 'Resume', run: () => app.pop() },
      { hotkey: '?', label: 'Help and rules', run: () => app.push(helpScreen(app, keys, game.state.rules)) },
      { hotkey: 's', label: 'Settings', run: () => app.push(new SettingsScreen(app)) },
      { hotkey: 'm', label: 'Leave for the main menu', run: () => app.goHome() },
      { hotkey: 'q', label: 'Quit', run: () => app.quit() },
    ];
  }

  onKey(key: Key): void {
    if (key === 'Escape') this.app.pop();
    else this.list.onKey(key, this.items);
  }

  view(layout: Layout): ReactNode {
    const { state, names, notice, autosave } = this.game;
    const { width } = layout;
    const scores = [
      style.strong('Scores'),
      ...scoreLines(state, screenVoice(names).names, Math.min(width, 48)),
    ];
    return (
      <Frame
        layout={layout}
        title="Paused"
        aside={autosave?.hasFile && !autosave.failure ? 'The match is saved' : ''}
        notice={notice}
        legend={[
          ['↑↓', 'move'],
          ['Enter', 'choose'],
          ['Esc', 'resume'],
        ]}
      >
        <Lines
          lines={[...scores, style.faint(`${matchLength(state.rules)}. ${goal(state.rules)}`)]}
          width={width}
          isCentred
        />
        <Lines lines={this.list.lines(this.items, this.items.length)} width={width} isCentred />
      </Frame>
    );
  }
}
