/* Plain mode's list of saved matches, and what can be done with each. */
import { basename } from 'node:path';
import { whyNotReviewable } from '../../coach/review.js';
import { scoreboardOf } from '../../engine/scoring.js';
import { InputError } from '../../errors.js';
import { namesOf } from '../../match/lineup.js';
import { isDeletable, reopen, savedStatus, tableFor } from '../../modes/open.js';
import {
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
import type { Item } from '../command.js';
import { scoreList } from '../wording/scores.js';

export const savedPaths = async (): Promise<string[]> => (await think(newestFirst())).map(({ path }) => path);

export const saveDetail = (file: SavedMatch): string =>
  scoreList(scoreboardOf(file.state), namesOf(file.record.seats));

function saveLine(file: SavedMatch): string {
  const time = playedAt(file.path, file.record.updated);
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000).toJSON() ?? '';
  return `${local.slice(0, 16).replace('T', ' ')}  ${savedStatus(file).padEnd(9)} ${saveDetail(file)}`;
}

/** One file of the folder, with none of its cards. */
export interface SaveRow {
  readonly label: string;
  readonly about: string;
  readonly choices: readonly Item[];
}

export function saveRow(path: string, go: Go, mayDelete: () => Promise<boolean>): SaveRow {
  const file = tryMatch(path);
  const remove = { label: 'Delete', run: async () => (await mayDelete()) && deleteMatch(path) };
  if (!isMatch(file)) {
    const label = `Cannot be opened: ${cleanText(basename(path))}`;
    return { label, about: `The cause: ${file.problem}.`, choices: [remove] };
  }
  const review = (isRetry: boolean): unknown => {
    const obstacle = whyNotReviewable(file.state);
    if (obstacle) throw new InputError(`There is nothing to review: ${obstacle}.`);
    return go({ to: 'review', match: file, isRetry });
  };
  const choices = [
    isUnfinished(file) && { label: 'Resume', run: () => go(reopen(file)) },
    file.record.rounds.length > 0 && { label: 'Replay', run: () => go({ to: 'replay', match: file }) },
    { label: 'Review', run: () => review(false) },
    { label: 'Try again', run: () => review(true) },
    !isUnfinished(file) && { label: 'Same deals again', run: () => go(tableFor(sameDealsAs(file.record))) },
    isDeletable(file) && remove,
  ];
  return {
    label: saveLine(file),
    about: saveDetail(file),
    choices: choices.filter((item) => item !== false),
  };
}
