import type { Rules } from '../../engine/rules.js';
import { gainOf, type MatchResult } from '../../engine/scoring.js';
import { PALETTE } from '../../terminal/palette.js';
import { type Style, solid } from '../../terminal/style.js';
import { centre } from '../../terminal/width.js';

/** A seat's score as a bar of its own, a piece for each round that added to it. A piece shows its points where they fit. */
export function scoreBar(
  { rounds: results, scores }: MatchResult,
  rules: Rules,
  seat: number,
  width: number,
  style: Style,
): string {
  const scale = width / Math.max(1, ...scores);
  let [score, drawn, bar, pieces] = [0, 0, '', 0];
  for (const result of results) {
    const gain = gainOf(result, seat, rules);
    score += gain;
    const length = Math.round(score * scale) - drawn;
    if (length === 0) continue;
    drawn += length;
    // Among very many rounds, one piece stands for several.
    const points = results.length <= width && String(gain).length < length ? String(gain) : '';
    const isOdd = pieces++ % 2 === 1;
    if (style.isSolid)
      bar += solid(centre(points, length), PALETTE.black, isOdd ? PALETTE.white : PALETTE.seats[seat]);
    else bar += style.seats[seat](centre(points, length).replaceAll(' ', isOdd ? '░' : '█'));
  }
  return bar;
}
