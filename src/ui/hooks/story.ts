import type { Verdict } from '../../coach/broadcast.js';
import type { ViewerState } from '../../viewer/state.js';
import { botReasonSentence, verdictSentence } from '../../viewer/wording/broadcast.js';
import { lastCardSentence, story } from '../../viewer/wording/play.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { useVerdict } from './analysis.js';

/** The sentences under the table: what has just happened, and then what a bot or the commentator has to say about it. */
export function useStory(state: ViewerState, hasOdds: boolean, voice: Voice): string[] {
  const { view, terms, round } = state;
  const judged = useVerdict(hasOdds ? state.lastChoice : undefined, state.levels);
  const last = view.history.at(-1);
  const isDownToOne = last?.type === 'play' && view.handSizes[last.seat] === 1 && last.seat !== view.seat;
  if (terms.opening && round === 1 && !last) return [terms.opening];
  return [
    // Where there are no scores, there was no deal to tell of either.
    ...(terms.shows.scores || last ? story(view, voice) : []),
    ...(isDownToOne ? [lastCardSentence(last.seat, voice)] : []),
    ...commentary(state, judged, voice),
  ];
}

function commentary({ view, botReason }: ViewerState, judged: Verdict | undefined, voice: Voice): string[] {
  if (botReason) return [botReasonSentence(botReason, voice)];
  // After a draw the facts of a verdict may no longer hold.
  if (judged && !view.history.slice(judged.at).some(({ type }) => type === 'draw'))
    return [verdictSentence(judged, voice)];
  return [];
}
