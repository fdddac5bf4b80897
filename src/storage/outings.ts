import { isLevel } from '../engine/bot.js';
import { resultOf } from '../engine/scoring.js';
import { namesOf, peopleAmong } from '../match/lineup.js';
import { type BadFile, isMatch, isUnfinished, playedAt, type SavedMatch, tryMatch } from './matches.js';

export interface Form {
  readonly result: 'won' | 'lost' | 'middle';
  /** The mean value left in the hand at the end of a round. */
  readonly meanPoints: number;
  readonly helped: boolean;
}

/** One person's part in one finished match. */
export interface Outing extends Form {
  readonly name: string;
  readonly time: number;
  readonly rounds: number;
  readonly booms: number;
  readonly levels: ReadonlySet<string>;
}

export const total = <Item>(items: readonly Item[], count: (item: Item) => number | boolean): number =>
  items.reduce((sum, item) => sum + Number(count(item)), 0);

function outingsIn(match: SavedMatch): Outing[] {
  const { seats } = match.record;
  const { winners, losers, rounds } = resultOf(match.state);
  const names = namesOf(seats);
  const levels = new Set(
    seats.flatMap((seat) => (seat.kind === 'bot' ? [isLevel(seat.level) ? seat.level : 'module'] : [])),
  );
  return peopleAmong(seats).map((seat) => ({
    name: names[seat],
    time: playedAt(match),
    result: winners.includes(seat) ? 'won' : losers.includes(seat) ? 'lost' : 'middle',
    meanPoints: total(rounds, (round) => round.points[seat]) / rounds.length,
    helped: seats[seat].kind === 'human' && seats[seat].helped === true,
    rounds: rounds.length,
    booms: total(rounds, (round) => round.winner === seat),
    levels,
  }));
}

export interface Survey {
  readonly outings: Outing[];
  readonly skipped: BadFile[];
  matches: number;
  unfinished: number;
}

/** Replays some saved matches. This is also what a stats worker runs. */
export default function survey(paths: readonly string[]): Survey {
  const found: Survey = { outings: [], skipped: [], matches: 0, unfinished: 0 };
  for (const path of paths) {
    const file = tryMatch(path);
    if (!isMatch(file)) found.skipped.push(file);
    else if (isUnfinished(file)) found.unfinished++;
    else {
      found.matches++;
      found.outings.push(...outingsIn(file));
    }
  }
  return found;
}
