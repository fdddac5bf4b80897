import { createHash } from 'node:crypto';
import manifest from '../../package.json' with { type: 'json' };
import { sum } from '../engine/lists.js';
import { resultOf, type Scoreboard, scoreboardOf } from '../engine/scoring.js';
import { Authorship, hasPersonPlayed } from '../match/authorship.js';
import type { Entry } from '../match/lineup.js';
import type { Recorded } from '../match/replay.js';
import type { Dated } from './bookmark.js';
import { readSmallFile, writeWhole } from './files.js';
import { summariesFile } from './folders.js';
import { type BadFile, isMatch, readMatch } from './matches.js';

/** Raise it when a summary changes its shape or its meaning. */
const CACHE_VERSION = `${manifest.version} 7`;

export interface SeatSummary {
  readonly entry: Entry;
  readonly result: 'won' | 'lost' | 'middle';
  /** Left in the hand, over all the rounds. */
  readonly points: number;
  readonly headStart: number;
  /** Whether the seat's own player chose at least half of its cards, and no bot that stood in. */
  readonly isOwnMatch: boolean;
  /** The Booms in rounds of which that holds. */
  readonly ownBooms: number;
}

/** What a list or the tally needs of a match, without its cards. Names are as they are in the file. */
export interface Summary extends Dated {
  readonly finished: boolean;
  /** Whether it is finished, or a person has played a card in it. */
  readonly isBegun: boolean;
  /** The finished ones. */
  readonly rounds: number;
  readonly board: Scoreboard;
  readonly seats: readonly SeatSummary[];
  /** The date of a daily deal. */
  readonly daily?: string;
  readonly copyOf?: string;
  readonly notice?: string;
}

export function summarise({ record, state, notice }: Recorded & Pick<Summary, 'notice'>): Summary {
  const { finished, winners, losers, rounds } = resultOf(state);
  const authorship = new Authorship(record);
  const seats = record.seats.map(
    (entry, seat): SeatSummary => ({
      entry,
      headStart: state.rules.headStart?.[seat] ?? 0,
      result: winners.includes(seat) ? 'won' : losers.includes(seat) ? 'lost' : 'middle',
      points: sum(rounds.map((round) => round.points[seat])),
      isOwnMatch: authorship.isOwnMatch(seat),
      ownBooms: rounds.filter(({ winner }, round) => winner === seat && authorship.isOwnRound(seat, round))
        .length,
    }),
  );
  return {
    finished,
    isBegun: finished || hasPersonPlayed({ record, state }),
    rounds: rounds.length,
    board: scoreboardOf(state),
    seats,
    updated: record.updated,
    sortsAt: record.sortsAt,
    daily: record.daily?.date,
    copyOf: record.copyOf,
    notice,
  };
}

const hashOf = (label: string, content: string | Buffer): string =>
  createHash('sha1').update(`${label}\n`).update(content).digest('base64');

function readCache(): Map<string, Summary> {
  try {
    const [check, body] = readSmallFile(summariesFile()).toString().split('\n');
    return new Map(check === hashOf(CACHE_VERSION, body) ? JSON.parse(body) : []);
  } catch {
    return new Map();
  }
}

/**
 * A cache, so that lists and stats need not replay thousands of matches. Each entry is stored under a hash
 * of its match's file, and the cache holds a hash of itself, so stale or damaged entries are never used.
 */
export class Summaries {
  private readonly cached = readCache();
  private readonly used = new Map<string, Summary>();

  of(path: string): Summary | BadFile {
    try {
      const key = hashOf(path, readSmallFile(path));
      const summary = this.cached.get(key);
      if (summary) {
        this.used.set(key, summary);
        return summary;
      }
    } catch {
      // `readMatch` reports why the file cannot be read.
    }
    const file = readMatch(path);
    if (!isMatch(file)) return file;
    const summary = summarise(file);
    this.used.set(hashOf(path, file.content), summary);
    return summary;
  }

  /** Call this only after asking about every match, since it drops the entries that were not asked for. */
  store(): void {
    if ([...this.used.keys()].every((key) => this.cached.has(key))) return;
    const body = JSON.stringify([...this.used]);
    try {
      writeWhole(summariesFile(), `${hashOf(CACHE_VERSION, body)}\n${body}\n`);
    } catch {
      // Without the cache, the next run is only slower.
    }
  }
}
