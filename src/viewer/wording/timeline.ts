import type { Speed } from '../../speed.js';
import { plural } from '../../text.js';
import type { Comment, Moment } from '../timeline/moment.js';
import type { MatchPlace, Reel } from '../timeline/reel.js';
import type { TimelineState } from '../timeline/timeline.js';
import { botReasonSentence, swingSentence, verdictSentence } from './broadcast.js';
import type { Voice } from './voice.js';

export function commentSentence(comment: Comment, voice: Voice): string {
  if ('reason' in comment) return botReasonSentence(comment.reason, voice);
  if ('verdict' in comment) return verdictSentence(comment.verdict, voice);
  return `${voice.style.fire('Turning point!')} ${swingSentence(comment.turningPoint, voice)}`;
}

export const searchSentence = ({ search }: TimelineState): string | undefined =>
  search &&
  (search === 'looking'
    ? 'Looking for the next turning point or mistake…'
    : 'No turning point or mistake comes after this.');

/** Whatever about the viewing cannot be told from the table itself. */
export function viewingSentence(
  { viewing: { sight, oddsKnowHands } }: Moment,
  { names }: Voice,
  mayOpenHands: boolean,
): string {
  if (!mayOpenHands) return 'This round is still being played, so hands stay face down.';
  if (typeof sight === 'number') return `Seen by: ${names[sight]}`;
  return oddsKnowHands ? 'Odds with all hands known' : '';
}

interface Progress {
  readonly isLive: boolean;
  readonly isPlaying: boolean;
  readonly speed: Speed;
}

/** A few words at the end of the bar. */
export function timelineStatus(
  reel: Reel,
  place: MatchPlace,
  { isLive, isPlaying, speed }: Progress,
): string {
  const { end } = reel;
  // The scores that follow a Boom are no card to be behind by.
  const cards = Math.min(end.step, reel.stepsOf(end.round).length - 1) - place.step;
  const behind =
    end.round > place.round
      ? `${plural(end.round - place.round, 'round')} behind`
      : cards > 0 && `${cards} behind`;
  const pace = speed === 'normal' ? '' : ` · ${speed}`;
  if (!isLive) return isPlaying && pace ? `Playing${pace}` : `Round ${place.round + 1} of ${reel.roundCount}`;
  return behind || (isPlaying ? 'Live' : 'Paused') + pace;
}
