/* The search's results, for a screen. Each is worked out after the frame, a slice at a time, so that no key and no card waits for it. */
import { useRef } from 'react';
import { forecast, type Sight } from '../../bots/search/forecast.js';
import {
  type Choice,
  type PositionAfterTurn,
  type TurningPoint,
  turningPointOf,
  type Verdict,
  verdictOn,
} from '../../coach/broadcast.js';
import { tricksOf } from '../../engine/trick.js';
import { think } from '../../thinking.js';
import { useWork } from './work.js';

/** The odds of the position before stay up for the moment that the new ones take. There are none at the start of a round. */
export function useOdds(sight: Sight | undefined): readonly number[] {
  const series = sight && `${sight.view.round} ${Boolean(sight.hands)}`;
  const { result } = useWork(
    sight && (async (signal) => ({ series, odds: await think(forecast(sight), signal) })),
    [series, sight?.view.history.length],
  );
  return result && result.series === series ? result.odds : [];
}

export const useTurningPoint = (
  turns: readonly PositionAfterTurn[] | undefined,
  levels: readonly string[],
): TurningPoint | undefined =>
  useWork(turns && ((signal) => think(turningPointOf(turns, levels), signal)), [turns, levels]).result;

/** What is worth saying about the cards that bots have chosen. It stays up for the rest of its trick, unless there is more to say. */
export function useVerdict(choice: Choice | undefined, levels: readonly string[]): Verdict | undefined {
  const trick =
    choice &&
    `${choice.view.round} ${tricksOf(choice.view.history).filter(({ winner }) => winner !== undefined).length}`;
  const last = useRef<{ trick?: string; verdict: Verdict }>(undefined);
  const { result } = useWork(
    choice &&
      (async (signal) => {
        const verdict = await think(verdictOn(choice, levels[choice.view.seat]), signal);
        if (verdict) last.current = { trick, verdict };
        return last.current;
      }),
    [choice],
  );
  return result?.trick === trick ? result?.verdict : undefined;
}
