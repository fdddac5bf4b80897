import { basename } from 'node:path';
import type { ReactNode } from 'react';
import { whyNotReviewable } from '../../coach/review.js';
import { roundNumber } from '../../engine/state.js';
import { causeOf, InputError } from '../../errors.js';
import { namesOf } from '../../match/lineup.js';
import {
  type BadFile,
  deleteMatch,
  isMatch,
  isUnfinished,
  newestFirst,
  playedAt,
  type SavedMatch,
  tryMatch,
} from '../../storage/matches.js';
import type { Key } from '../../terminal/keys.js';
import { cleanText, plural } from '../../text.js';
import type { App, Screen } from '../app.js';
import { Frame, type KeyTip } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import type { Layout } from '../layout.js';
import { type Item, List } from '../list.js';
import { style } from '../style.js';
import { wrap } from '../text/prose.js';
import { scoreList } from '../wording/scores.js';
import { screenVoice } from '../wording/voice.js';
import { ReplayScreen } from './replay.js';
import { attempt, resume } from './resume.js';
import { ReviewScreen } from './review.js';

const scoresOf = ({ record, state }: SavedMatch): string =>
  scoreList(state, screenVoice(namesOf(record.seats)));

function describe(file: SavedMatch | BadFile): string {
  if (!isMatch(file)) return `Cannot be opened: ${cleanText(basename(file.path))}`;
  const time = playedAt(file.path, file.record.updated);
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000).toJSON() ?? '';
  const status = isUnfinished(file) ? `round ${Math.max(1, roundNumber(file.state))}` : 'finished';
  return `${local.slice(0, 16).replace('T', ' ')}  ${status.padEnd(9)} ${scoresOf(file)}`;
}

/** The saved matches, newest first. A file is read only when its line comes into view. */
export class SavesScreen implements Screen {
  private readonly list = new List();
  private readonly files = new Map<string, SavedMatch | BadFile>();
  private paths = newestFirst();
  private isConfirming = false;
  private problem: string | undefined;

  constructor(private readonly app: App) {}

  onKey(key: Key): void {
    const { app, isConfirming } = this;
    const path = this.list.current(this.paths);
    this.isConfirming = false;
    this.problem = attempt(() => {
      if (isConfirming) {
        if (path && key.toLowerCase() === 'y') this.delete(path);
      } else if (key === 'Escape' || key === 'q') app.pop();
      else if (path && (key === 'd' || key === 'Delete')) this.isConfirming = true;
      else if (path && (key === 'Enter' || key === 'p' || key === 'v')) this.open(this.file(path), key);
      else this.list.onKey(key, this.items());
    });
  }

  view(layout: Layout): ReactNode {
    const { width, height } = layout;
    const path = this.list.current(this.paths);
    const file = path === undefined ? undefined : this.file(path);
    const canResume = file && isMatch(file) && isUnfinished(file);
    const legend: KeyTip[] = this.isConfirming
      ? [
          ['y', 'delete it'],
          ['any other key', 'keep it'],
        ]
      : [
          ['Enter', canResume ? 'resume' : 'replay'],
          ...(canResume ? [['p', 'replay'] as const] : []),
          ['v', 'review', 'spare'],
          ['d', 'delete'],
          ['Esc', 'back'],
        ];
    const lines = file
      ? this.list.lines(this.items(), height - 3)
      : ['No saved matches yet. Every game saves itself.'];
    return (
      <Frame
        layout={layout}
        title="Saved matches"
        aside={plural(this.paths.length, 'match', 'matches')}
        legend={file ? legend : [['Esc', 'back']]}
      >
        <Lines lines={lines} width={width} rows={height - 2} />
        <Lines lines={wrap(this.footnote(file), width)} width={width} rows={2} />
      </Frame>
    );
  }

  private footnote(file: SavedMatch | BadFile | undefined): string {
    if (this.isConfirming) return style.alarm('Delete this match for good? It leaves the stats too.');
    if (this.problem) return style.alarm(this.problem);
    return style.faint(file ? (isMatch(file) ? scoresOf(file) : `The cause: ${file.problem}.`) : '');
  }

  private items(): Item[] {
    const labelOf = (path: string): string => describe(this.file(path));
    return this.paths.map((path) => ({
      get label() {
        return labelOf(path);
      },
    }));
  }

  private file(path: string): SavedMatch | BadFile {
    const file = this.files.get(path) ?? tryMatch(path);
    this.files.set(path, file);
    return file;
  }

  private open(file: SavedMatch | BadFile, key: Key): void {
    const { app } = this;
    if (!isMatch(file)) return;
    if (key === 'Enter' && isUnfinished(file)) resume(app, file);
    else if (key === 'v') {
      const obstacle = whyNotReviewable(file.record, file.state);
      if (obstacle) throw new InputError(`There is nothing to review: ${obstacle}.`);
      app.push(new ReviewScreen(app, file));
    } else if (file.record.rounds.length > 0) app.push(new ReplayScreen(app, file));
  }

  private delete(path: string): void {
    try {
      deleteMatch(path);
    } catch (error) {
      throw new InputError(`It could not be deleted: ${causeOf(error)}.`);
    }
    this.paths = this.paths.filter((each) => each !== path);
    if (this.app.lastGame?.autosave?.path === path) this.app.lastGame = undefined;
  }
}
