import type { Rules } from '../../engine/rules.js';
import { ranking } from '../../engine/scoring.js';
import { padLeft, padRight, widthOf } from '../../terminal/width.js';
import { style } from '../style.js';
import { bar } from '../text/bars.js';

interface Scores {
  readonly scores: readonly number[];
  readonly rules: Rules;
}

export const widestName = (names: readonly string[]): number => Math.max(...names.map(widthOf));

/** How close a score is to the target. It turns red near the end where points are bad. */
export function scoreBar(score: number, { target, scoring }: Rules, width: number): string {
  const share = score / target;
  return bar(share, width, scoring === 'collect' ? style.good : share >= 0.8 ? style.alarm : style.accent);
}

/** The running scores against the target, best first. */
export function scoreLines({ scores, rules }: Scores, names: readonly string[], width: number): string[] {
  const nameWidth = Math.min(widestName(names), width - 18);
  return ranking(scores, rules).map(
    (seat) =>
      `${padRight(names[seat], nameWidth)}${padLeft(String(scores[seat]), 6)} ${scoreBar(scores[seat], rules, width - nameWidth - 7)}`,
  );
}
