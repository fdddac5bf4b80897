import { reviewMatch, whyNotReviewable } from '../../coach/review.js';
import { InputError } from '../../errors.js';
import { namesOf } from '../../match/lineup.js';
import { withProgress } from '../../plain/progress.js';
import { dialogueFor, open } from '../front.js';
import type { Flags } from '../options.js';
import { pickMatch } from '../pick-match.js';
import { printJson } from '../setup.js';

export async function run([path]: string[], flags: Flags): Promise<void> {
  const match = await pickMatch(
    path,
    'saved match with a finished round to review',
    ({ rounds, seats }) => rounds > 0 && seats.some(({ entry }) => entry.kind === 'human'),
  );
  const { record, state } = match;
  const obstacle = whyNotReviewable(record, state);
  if (obstacle) throw new InputError(`There is nothing to review in ${match.path}: ${obstacle}.`);
  const { jobs } = flags;
  if (!flags.json) return open({ to: 'review', match, jobs }, flags);

  const review = await withProgress('choices', dialogueFor(flags), (onProgress) =>
    reviewMatch(record, state, { jobs, onProgress }),
  );
  const names = namesOf(record.seats);
  printJson({
    decisions: review.decisions.map(({ round, seat, played, best, loss }) => ({
      round,
      seat,
      played,
      best,
      loss,
    })),
    people: review.people.map(({ seat, choices, lossPerChoice, grade, rounds }) => ({
      seat,
      name: names[seat],
      choices,
      lossPerChoice,
      grade,
      rounds,
    })),
  });
}
