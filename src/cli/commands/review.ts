import { reviewMatch, whyNotReviewable } from '../../coach/review.js';
import { InputError } from '../../errors.js';
import { namesOf } from '../../match/lineup.js';
import { pageWidth, print } from '../../ui/text/print.js';
import { Progress } from '../../ui/text/progress.js';
import { reviewLines } from '../../ui/text/review.js';
import { textVoice } from '../../ui/wording/voice.js';
import type { Flags } from '../options.js';
import { pickMatch } from '../pick-match.js';
import { isFullScreen, isSpoken, loadPreferences, printJson } from '../setup.js';

export async function run([path]: string[], flags: Flags): Promise<void> {
  const match = await pickMatch(
    path,
    'saved match with a finished round to review',
    ({ rounds, seats }) => rounds > 0 && seats.some(({ entry }) => entry.kind === 'human'),
  );
  const { record, state } = match;
  const obstacle = whyNotReviewable(record, state);
  if (obstacle) throw new InputError(`There is nothing to review in ${match.path}: ${obstacle}.`);
  const preferences = loadPreferences(flags);
  if (!flags.json && isFullScreen(flags))
    return (await import('../../ui/launch.js')).openReview(preferences, match, flags.jobs);

  const progress = new Progress('choices', flags.plain);
  const onProgress = (done: number, total: number): void => progress.update(done, total);
  const review = await reviewMatch(record, state, { jobs: flags.jobs, onProgress }).finally(() =>
    progress.clear(),
  );
  const names = namesOf(record.seats);
  if (!flags.json)
    return print(...reviewLines(review, textVoice(names, isSpoken(flags)), pageWidth(), isSpoken(flags)));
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
