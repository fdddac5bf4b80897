import type { Speed } from '../../storage/speed.js';
import { possessive } from '../../words/phrasing.js';
import { capitalised, plural } from '../../words/text.js';
import type { Reel, Waypoint } from '../timeline/reel.js';
import type { Explanation, Tableau } from '../timeline/tableau.js';
import type { TimelineState } from '../timeline/timeline.js';
import { botReasonSentence, verdictSentence } from './broadcast.js';
import type { Voice } from './voice.js';

export function explanationSentence(
  { play, isHidden, botReason, verdict }: Explanation,
  voice: Voice,
): string {
  if (isHidden)
    return `${capitalised(possessive(voice.names, play.seat))} hand is hidden, and so is the reason for ${voice.card(play.card)}.`;
  if (botReason) return botReasonSentence(botReason, voice);
  return verdict ? verdictSentence(play, verdict, voice) : '';
}

const SEARCH_SENTENCES = {
  looking: 'Looking for a moment…',
  'none after': 'No moment comes after this one.',
  'none before': 'No moment comes before this one.',
};

export const searchSentence = ({ search }: TimelineState): string | undefined =>
  search && SEARCH_SENTENCES[search];

/** Whatever about the viewing cannot be told from the table itself. */
export function viewingSentence(
  { viewing: { sight, asksWhy } }: Tableau,
  { names }: Voice,
  mayOpenHands: boolean,
): string {
  if (!mayOpenHands) return 'This round is still being played, so hands stay face down.';
  if (asksWhy) return 'No card has been played yet.';
  return typeof sight === 'number' ? `Seen by: ${names[sight]}` : '';
}

interface Progress {
  readonly isLive: boolean;
  readonly isPlaying: boolean;
  readonly speed: Speed;
}

/** A few words at the end of the bar. */
export function timelineStatus(
  reel: Reel,
  waypoint: Waypoint,
  { isLive, isPlaying, speed }: Progress,
): string {
  const { end } = reel;
  // The scores that follow a Boom are no card to be behind by.
  const cards = Math.min(end.step, reel.stepsOf(end.round).length - 1) - waypoint.step;
  const behind =
    end.round > waypoint.round
      ? `${plural(end.round - waypoint.round, 'round')} behind`
      : cards > 0 && `${cards} behind`;
  const pace = speed === 'normal' ? '' : ` · ${speed}`;
  if (!isLive)
    return isPlaying && pace ? `Playing${pace}` : `Round ${waypoint.round + 1} of ${reel.roundCount}`;
  return behind || (isPlaying ? 'Live' : 'Paused') + pace;
}
