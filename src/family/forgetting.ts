import { namesOf } from '../match/lineup.js';
import { type SavedMatch, twinsOf } from '../storage/matches.js';
import type { Day, Person } from '../storage/progress-format.js';
import { pointsByRound } from './dailies.js';
import type { Family } from './family.js';
import { reviewIdOf } from './progress.js';

/** Takes what a deleted match left in people's progress: its review, and the result of a daily deal. */
export function forgetMatch({ progress }: Family, { path, record, state }: SavedMatch): string | undefined {
  const id = reviewIdOf(record);
  const isStillSaved = twinsOf(path, record).some((twin) => reviewIdOf(twin.record) === id);
  const isItsReview = ({ match }: Person['reviews'][number]): boolean => match === id && !isStillSaved;
  const isItsDay = ({ date, points }: Day): boolean =>
    date === record.daily?.date && String(points) === String(pointsByRound(state));
  const names = namesOf(record.seats).filter((_, seat) => record.seats[seat].kind === 'human');
  let notice: string | undefined;
  for (const name of names) {
    const { reviews, days } = progress.of(name).person;
    if (!reviews.some(isItsReview) && !days.some(isItsDay)) continue;
    notice = progress.change(name, (_, all) => {
      for (const entry of all) {
        entry.reviews = entry.reviews.filter((review) => !isItsReview(review));
        entry.days = entry.days.filter((day) => !isItsDay(day));
      }
    }).notice;
  }
  return notice;
}
