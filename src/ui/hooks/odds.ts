import { useCallback, useMemo, useRef } from 'react';
import { forecast, type Sight } from '../../bots/search/forecast.js';
import { type Advice, advise } from '../../coach/advice.js';
import {
  type Choice,
  oddsOfRound,
  type RoundOdds,
  type Turnabout,
  type Verdict,
  verdictOn,
} from '../../coach/broadcast.js';
import { tricksOf } from '../../engine/trick.js';
import type { View } from '../../engine/view.js';
import { think } from '../../thinking.js';
import { useWork } from './work.js';

export interface Odds {
  /** Those of the position before stay up for the moment that the new ones take. */
  readonly shown?: readonly number[];
  /** Set once `shown` is for this position, if the position just before it was worked out too. */
  readonly before?: readonly number[];
}

/** Worked out after the frame, a slice at a time, so that no key and no card waits for it. */
export function useOdds(sight: Sight | undefined): Odds {
  const scene = sight && `${sight.view.round} ${Boolean(sight.hands)}`;
  const place = sight?.view.history.length ?? 0;
  const last = useRef<{ scene?: string; place: number; odds: number[] }>(undefined);
  // A scene and a place in it name one sight.
  const work = useMemo(
    () =>
      sight &&
      (async (signal: AbortSignal) => {
        const odds = await think(forecast(sight), signal);
        const earlier = last.current;
        last.current = { scene, place, odds };
        // One step has at most three events: a draw, its card and the trick.
        const isNext =
          earlier && earlier.scene === scene && place > earlier.place && place - earlier.place <= 3;
        return { scene, place, odds, before: isNext ? earlier.odds : undefined };
      }),
    [scene, place],
  );
  const { result } = useWork(work);
  if (!result || result.scene !== scene) return {};
  return { shown: result.odds, before: result.place === place ? result.before : undefined };
}

export const useRoundOdds = (
  turns: readonly Turnabout[],
  levels: readonly string[],
  isOpen: boolean,
): RoundOdds | undefined =>
  useWork(
    useCallback(
      (signal: AbortSignal) => think(oddsOfRound(turns, levels, isOpen), signal),
      [turns, levels, isOpen],
    ),
  ).result;

/** What is worth saying about the cards that bots have chosen. It stays up for the rest of its trick, unless there is more to say. */
export function useVerdict(choice: Choice | undefined, levels: readonly string[]): Verdict | undefined {
  const trick =
    choice &&
    `${choice.view.round} ${tricksOf(choice.view.history).filter(({ winner }) => winner !== undefined).length}`;
  const last = useRef<{ trick?: string; verdict: Verdict }>(undefined);
  const work = useMemo(
    () =>
      choice &&
      (async (signal: AbortSignal) => {
        const verdict = await think(verdictOn(choice, levels[choice.view.seat]), signal);
        if (verdict) last.current = { trick, verdict };
        return last.current;
      }),
    [choice],
  );
  const { result } = useWork(work);
  return result?.trick === trick ? result?.verdict : undefined;
}

/** The coach's ranking for a seat that has a card to play. */
export function useAdvice(view: View | undefined): Advice | undefined {
  const place = view && view.legal.length > 0 ? `${view.round} ${view.history.length}` : undefined;
  const { result } = useWork(
    useMemo(
      () =>
        view && place
          ? async (signal: AbortSignal) => ({ place, advice: await think(advise(view), signal) })
          : undefined,
      [place],
    ),
  );
  return result?.place === place ? result?.advice : undefined;
}
