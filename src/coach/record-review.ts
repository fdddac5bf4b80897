import { namesOf } from '../match/lineup.js';
import type { Recorded } from '../match/replay.js';
import { seedFor } from '../match/seed.js';
import { changePerson } from '../storage/progress.js';
import { rounded } from '../text.js';
import { type Review, type ReviewRun, reviewMatch } from './review.js';

/** Reviews a match, and adds it to each person's progress. To review it again, or once it is longer, replaces that. */
export async function reviewAndRecord(
  { record, state }: Recorded,
  run: ReviewRun,
): Promise<Review & { notice?: string }> {
  const review = await reviewMatch(record, state, run);
  const names = namesOf(record.seats);
  const [{ deck, plays }] = record.rounds;
  const match = seedFor([names, deck, plays].join('\n'), 'match').slice(0, 16);
  let notice: string | undefined;
  for (const { seat, choices, lossPerChoice } of review.people) {
    if (choices === 0 || record.seats[seat].kind === 'bot') continue;
    const reviewed = {
      match,
      played: record.updated ?? new Date().toISOString(),
      choices,
      loss: rounded(lossPerChoice * choices, 2),
    };
    notice = changePerson(names[seat], (person) => {
      person.reviews = [...person.reviews.filter((each) => each.match !== match), reviewed];
    }).notice;
  }
  return { ...review, notice };
}
