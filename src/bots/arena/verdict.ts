/* Whether the gaps between bots are real, or may be luck. */
import type { Report } from './arena.js';
import type { Estimate } from './estimate.js';
import type { TournamentReport } from './tournament.js';

/** `more` is about how many more deals or matches would settle it, if the gap is real. */
export type ArenaVerdict =
  | { readonly kind: 'same-bot' }
  | { readonly kind: 'too-soon' }
  | { readonly kind: 'ahead'; readonly leader: Report['seats'][number] }
  | { readonly kind: 'too-close'; readonly more: number };

/** The 95% interval of the gap between two shares. What one of the bots wins another loses, which makes the gap less sure than either share. */
function gapError({ ci95: one }: Estimate, { ci95: two }: Estimate, botCount: number): number {
  if (one === null || two === null) return Infinity;
  return Math.sqrt(one ** 2 + two ** 2 + (2 * one * two) / (botCount - 1));
}

/** Whether the bot that won most is really ahead of the best different one. */
export function arenaVerdict({ seats, deals, matches }: Report): ArenaVerdict {
  const [leader, ...rest] = seats.toSorted((one, other) => other.won.mean - one.won.mean);
  const rival = rest.find(({ level }) => level !== leader.level);
  if (!rival) return { kind: 'same-bot' };
  const gap = leader.won.mean - rival.won.mean;
  const error = gapError(leader.won, rival.won, seats.length);
  if (error === Infinity || gap === 0) return { kind: 'too-soon' };
  if (gap > error) return { kind: 'ahead', leader };
  const played = deals ?? matches ?? 0;
  // The error shrinks with the square root of the number played.
  const needed = Math.max(1, played * ((error / gap) ** 2 - 1));
  return { kind: 'too-close', more: Math.ceil(Number(needed.toPrecision(2))) };
}

/** The names of neighbours in the standings whose order may be luck. */
export const closeCalls = ({ standings }: TournamentReport): [upper: string, lower: string][] =>
  standings.slice(1).flatMap((lower, index) => {
    const upper = standings[index];
    const isClear = upper.won.mean - lower.won.mean > gapError(upper.won, lower.won, standings.length);
    return isClear ? [] : [[upper.name, lower.name]];
  });
