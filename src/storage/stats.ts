import { isLevel } from '../engine/bot.js';
import { resultOf } from '../engine/scoring.js';
import { nameKey, namesOf, peopleAmong } from '../match/lineup.js';
import { type BadFile, isMatch, matchFiles, playedAt, type SavedMatch, skimMatch } from './matches.js';

const RECENT_MATCHES = 20;

export interface Form {
  readonly result: 'won' | 'lost' | 'middle';
  /** The mean value left in the hand at the end of a round. */
  readonly meanPoints: number;
  readonly helped: boolean;
}

export interface PersonStats {
  readonly name: string;
  readonly matches: number;
  readonly wins: number;
  readonly losses: number;
  /** Matches in which this person took a hint, the tutor's advice or an undo. */
  readonly helped: number;
  readonly rounds: number;
  readonly booms: number;
  readonly meanPoints: number;
  /** The most matches won in a row. */
  readonly bestStreak: number;
  /** By the level of any bot at the table. Other people's bots count as `module`. */
  readonly against: Record<string, { matches: number; wins: number }>;
  /** Oldest first. */
  readonly recent: readonly Form[];
}

export interface Stats {
  readonly matches: number;
  readonly unfinished: number;
  readonly people: readonly PersonStats[];
  readonly skipped: readonly BadFile[];
  /** About keys that have no effect, in the matches that were counted. */
  readonly notices: readonly string[];
}

/** One person's part in one finished match. */
interface Outing extends Form {
  readonly name: string;
  readonly time: number;
  readonly rounds: number;
  readonly booms: number;
  readonly levels: ReadonlySet<string>;
}

const total = <Item>(items: readonly Item[], count: (item: Item) => number | boolean): number =>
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

const rounded = (value: number): number => Math.round(value * 100) / 100;

function summarise(outings: Outing[]): PersonStats {
  outings.sort((a, b) => a.time - b.time);
  const against: PersonStats['against'] = {};
  let streak = 0;
  let bestStreak = 0;
  for (const { result, levels } of outings) {
    streak = result === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    for (const level of levels) {
      against[level] ??= { matches: 0, wins: 0 };
      against[level].matches++;
      if (result === 'won') against[level].wins++;
    }
  }
  const rounds = total(outings, (outing) => outing.rounds);
  return {
    name: outings[outings.length - 1].name,
    matches: outings.length,
    wins: total(outings, (outing) => outing.result === 'won'),
    losses: total(outings, (outing) => outing.result === 'lost'),
    helped: total(outings, (outing) => outing.helped),
    rounds,
    booms: total(outings, (outing) => outing.booms),
    meanPoints: rounded(total(outings, (outing) => outing.meanPoints * outing.rounds) / rounds),
    bestStreak,
    against,
    recent: outings
      .slice(-RECENT_MATCHES)
      .map(({ result, meanPoints, helped }) => ({ result, meanPoints: rounded(meanPoints), helped })),
  };
}

/** Replays every saved match. It yields after each, so that it can run behind a screen. */
export function* gatherStats(): Generator<void, Stats> {
  const byPerson = new Map<string, Outing[]>();
  const skipped: BadFile[] = [];
  const notices: string[] = [];
  let matches = 0;
  let unfinished = 0;
  for (const path of matchFiles()) {
    const file = skimMatch(path);
    if (!isMatch(file)) skipped.push(file);
    else if (!resultOf(file.state).finished) unfinished++;
    else {
      matches++;
      if (file.notice) notices.push(file.notice);
      for (const outing of outingsIn(file)) {
        const key = nameKey(outing.name);
        if (!byPerson.get(key)?.push(outing)) byPerson.set(key, [outing]);
      }
    }
    yield;
  }
  const people = Array.from(byPerson.values(), summarise).sort(
    (a, b) => b.wins - a.wins || b.matches - a.matches,
  );
  return { matches, unfinished, people, skipped, notices };
}
