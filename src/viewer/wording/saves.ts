import { basename } from 'node:path';
import { roundNumber } from '../../engine/state.js';
import { namesOf } from '../../match/lineup.js';
import { type BadFile, isMatch, isUnfinished, playedAt, type SavedMatch } from '../../storage/matches.js';
import { cleanText } from '../../text.js';
import { scoreList } from './scores.js';

export const NO_SAVES = 'No saved matches yet. Every game saves itself.';

export const saveDetail = (file: SavedMatch | BadFile): string =>
  isMatch(file) ? scoreList(file.state, namesOf(file.record.seats)) : `The cause: ${file.problem}.`;

export function saveLine(file: SavedMatch | BadFile): string {
  if (!isMatch(file)) return `Cannot be opened: ${cleanText(basename(file.path))}`;
  const time = playedAt(file.path, file.record.updated);
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000).toJSON() ?? '';
  const status = file.record.daily
    ? 'daily'
    : isUnfinished(file)
      ? `round ${Math.max(1, roundNumber(file.state))}`
      : 'finished';
  return `${local.slice(0, 16).replace('T', ' ')}  ${status.padEnd(9)} ${saveDetail(file)}`;
}
