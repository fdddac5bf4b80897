import { whyNotReviewable } from '../../coach/review.js';
import { InputError } from '../../errors.js';
import { Match } from '../../match/table/match.js';
import { type BadFile, isMatch, isUnfinished, type SavedMatch } from '../../storage/matches.js';
import type { Command } from './command.js';
import type { Go } from './destination.js';

export const DELETE_QUESTION = 'Delete this match for good? It leaves the stats too.';

/** What can be done with one file of the folder. `askToDelete` must ask before it does. */
export function saveCommands(file: SavedMatch | BadFile, go: Go, askToDelete: () => unknown): Command[] {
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
      run: () => go({ to: 'table', match: Match.reopen(file) }),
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
      run: () => go({ to: 'table', match: Match.again(file.record) }),
    },
    // To delete an unfinished daily deal would be to deal it afresh.
    { ...remove, isEnabled: !canResume || !file.record.daily },
  ];
}
