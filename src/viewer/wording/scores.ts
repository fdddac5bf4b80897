import { MAX_TARGET } from '../../engine/house.js';
import type { Rules } from '../../engine/rules.js';
import { type MatchResult, ranking } from '../../engine/scoring.js';
import type { View } from '../../engine/view.js';
import { listed, plural } from '../../text.js';
import type { Length } from '../duration.js';
import type { Phrasing } from './voice.js';

export const lengthName = ({ rounds, target }: Length): string =>
  rounds === null ? `To ${target} points` : rounds === 1 ? 'One round' : plural(rounds, 'round');

export function matchLength({ rounds, target }: Rules): string {
  if (rounds === 1 || (rounds && target === MAX_TARGET)) return lengthName({ rounds, target });
  return rounds === null ? `Match ends at ${target} pts` : `${rounds} rounds, or to ${target} pts`;
}

export const goal = ({ scoring }: Pick<Rules, 'scoring'>): string =>
  `The ${scoring === 'penalty' ? 'lowest' : 'highest'} score wins.`;

/** "Bo 12, Ann 27", best first. */
export const scoreList = (
  { scores, rules }: Pick<View, 'scores' | 'rules'>,
  names: readonly string[],
): string =>
  ranking(scores, rules)
    .map((seat) => `${names[seat]} ${scores[seat]}`)
    .join(', ');

/** Who won a finished match, then who lost it, if anyone did. */
export function verdict({ winners, losers, scores }: MatchResult, { names }: Phrasing): [string, string?] {
  const who = (seats: number[]): string => listed(seats.map((seat) => names[seat]));
  const points = (seats: number[]): string =>
    seats.every((seat) => scores[seat] === scores[seats[0]])
      ? plural(scores[seats[0]], 'point') + (seats.length > 1 ? ' each' : '')
      : `${listed(seats.map((seat) => String(scores[seat])))} points`;
  const won = `${who(winners)} ${winners.length > 1 ? 'shared the win' : 'won the match'} with ${points([winners[0]])}!`;
  return losers.length > 0 ? [won, `${who(losers)} lost with ${points(losers)}.`] : [won];
}
