import { basename } from 'node:path';
import { namesOf } from '../../match/lineup.js';
import { savedStatus } from '../../modes/open.js';
import { type BadFile, isMatch, playedAt, type SavedMatch } from '../../storage/matches.js';
import { cleanText } from '../../text.js';
import { scoreList } from './scores.js';

export const NO_SAVES = 'No saved matches yet. Every game saves itself.';

export const saveDetail = (file: SavedMatch | BadFile): string =>
  isMatch(file) ? scoreList(file.state, namesOf(file.record.seats)) : `The cause: ${file.problem}.`;

export function saveLine(file: SavedMatch | BadFile): string {
  if (!isMatch(file)) return `Cannot be opened: ${cleanText(basename(file.path))}`;
  const time = playedAt(file.path, file.record.updated);
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000).toJSON() ?? '';
  return `${local.slice(0, 16).replace('T', ' ')}  ${savedStatus(file).padEnd(9)} ${saveDetail(file)}`;
}
