import { basename } from 'node:path';
import { whyNotReviewable } from '../../coach/review.js';
import { scoreboardOf } from '../../engine/scoring.js';
import { InputError } from '../../errors.js';
import { namesOf } from '../../match/lineup.js';
import { isDeletable, reopen, savedStatus, tableFor } from '../../modes/open.js';
import {
  type BadFile,
  deleteMatch,
  isMatch,
  isUnfinished,
  playedAt,
  type SavedMatch,
  tryMatch,
} from '../../storage/matches.js';
import { newestFirst } from '../../storage/newest.js';
import type { Go } from '../../table/destination.js';
import { sameDealsAs } from '../../table/start.js';
import { cleanText } from '../../text.js';
import { think } from '../../thinking.js';
import { scoreList } from '../wording/scores.js';
import type { Command, Item } from './command.js';

export const NO_SAVES = 'No saved matches yet. Every game saves itself.';

export const saveDetail = (file: SavedMatch | BadFile): string =>
  isMatch(file)
    ? scoreList(scoreboardOf(file.state), namesOf(file.record.seats))
    : `The cause: ${file.problem}.`;

function saveLine(file: SavedMatch | BadFile): string {
  if (!isMatch(file)) return `Cannot be opened: ${cleanText(basename(file.path))}`;
  const time = playedAt(file.path, file.record.updated);
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000).toJSON() ?? '';
  return `${local.slice(0, 16).replace('T', ' ')}  ${savedStatus(file).padEnd(9)} ${saveDetail(file)}`;
}

export const DELETE_QUESTION = 'Delete this match for good? It leaves the stats too.';

/** What can be done with one file of the folder. `askToDelete` must ask before it does. */
function saveCommands(file: SavedMatch | BadFile, go: Go, askToDelete: () => unknown): Command[] {
  const remove: Command = { keys: ['d', 'Delete'], word: 'delete', label: 'delete', run: askToDelete };
  if (!isMatch(file)) return [remove];
  const canResume = isUnfinished(file);
  const review = (isRetry: boolean): unknown => {
    const obstacle = whyNotReviewable(file.state);
    if (obstacle) throw new InputError(`There is nothing to review: ${obstacle}.`);
    return go({ to: 'review', match: file, isRetry });
  };
  return [
    {
      keys: ['Enter'],
      word: 'resume',
      label: 'resume',
      isEnabled: canResume,
      run: () => go(reopen(file)),
    },
    {
      keys: canResume ? ['p'] : ['Enter', 'p'],
      word: 'replay',
      label: 'replay',
      isEnabled: file.record.rounds.length > 0,
      run: () => go({ to: 'replay', match: file }),
    },
    { keys: ['v'], word: 'review', label: 'review', isSpare: true, run: () => review(false) },
    { word: 'try again', run: () => review(true) },
    {
      keys: ['s'],
      word: 'same deals again',
      label: 'same deals',
      isEnabled: !canResume,
      isSpare: true,
      run: () => go(tableFor(sameDealsAs(file.record))),
    },
    { ...remove, isEnabled: isDeletable(file) },
  ];
}

/** One file of the folder, with none of its cards. It is read only when its line comes into view. */
export class SaveRow implements Item {
  private read: SavedMatch | BadFile | undefined;

  constructor(private readonly path: string) {}

  get label(): string {
    return saveLine(this.file);
  }

  get about(): string {
    return saveDetail(this.file);
  }

  commands(go: Go, askToDelete: () => unknown): Command[] {
    return saveCommands(this.file, go, askToDelete);
  }

  delete(): void {
    deleteMatch(this.path);
  }

  private get file(): SavedMatch | BadFile {
    this.read ??= tryMatch(this.path);
    return this.read;
  }
}

export const saveRows = async (signal?: AbortSignal): Promise<SaveRow[]> =>
  (await think(newestFirst(), signal)).map(({ path }) => new SaveRow(path));
