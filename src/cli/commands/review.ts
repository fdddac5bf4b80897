import { stripVTControlCharacters } from 'node:util';
import { reviewAndRecord, whyNotReviewable } from '../../coach/review.js';
import { whySentence } from '../../coach/sentences.js';
import { namesOf } from '../../match/lineup.js';
import { withProgress } from '../../plain/progress.js';
import { InputError } from '../../runtime/errors.js';
import { inAlphabet } from '../../terminal/alphabet.js';
import { rounded } from '../../words/text.js';
import { dialogueFor, type Invocation, open, pickMatch } from '../front.js';
import { printJson } from '../setup.js';

export async function reviewCommand(call: Invocation): Promise<void> {
  const {
    words: [path],
    flags,
    services: { family },
  } = call;
  const saved = await pickMatch(
    path,
    'saved match with a finished round to review',
    ({ rounds, seats }) => rounds > 0 && seats.some(({ entry }) => entry.kind === 'human'),
    ({ rounds }) => rounds > 0,
  );
  const match = family.withPresentNames(saved);
  const { record, state } = match;
  const obstacle = whyNotReviewable(state);
  if (obstacle) throw new InputError(`There is nothing to review in ${match.path}: ${obstacle}.`);
  const { jobs } = flags;
  if (!flags.json) return open({ to: 'review', match, jobs, isRetry: flags.tryAgain }, call);

  const dialogue = dialogueFor(call);
  const reviewed = await withProgress('choices', dialogue, (onProgress) =>
    reviewAndRecord(match, family.progress, { jobs, onProgress }),
  );
  const names = namesOf(record.seats);
  if (reviewed.notice) console.error(reviewed.notice);
  printJson({
    decisions: reviewed.decisions.map(({ round, seat, played, best, loss, why }) => ({
      round,
      seat,
      played,
      best,
      loss,
      why:
        loss > 0
          ? {
              text: inAlphabet(
                stripVTControlCharacters(whySentence(why, dialogue.voice(names, false), 'afterwards')),
                dialogue.style,
              ),
              idea: why.reason?.idea ?? null,
              measure: why.measure,
              best: rounded(why.values[0], 4),
              played: rounded(why.values[1], 4),
            }
          : undefined,
    })),
    people: reviewed.people.map(({ seat, choices, lossPerChoice, grade, rounds }) => ({
      seat,
      name: names[seat],
      choices,
      lossPerChoice,
      grade,
      rounds,
    })),
  });
}
