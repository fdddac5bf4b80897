import { createHash } from 'node:crypto';
import manifest from '../../package.json' with { type: 'json' };
import { sum } from '../engine/lists.js';
import { resultOf } from '../engine/scoring.js';
import type { Entry } from '../match/lineup.js';
import { readSmallFile, writeWhole } from './files.js';
import { summariesFile } from './folders.js';
import { type BadFile, isMatch, readMatch, type SavedMatch } from './matches.js';

/** Raise it when a summary changes its shape or its meaning. */
const CACHE_VERSION = `${manifest.version} 5`;

interface SeatSummary {
  readonly entry: Entry;
  readonly result: 'won' | 'lost' | 'middle';
  readonly points: number;
  readonly booms: number;
  readonly headStart: number;
}

/** What a list or the stats need of a match, without its cards. Names are as they are in the file. */
export interface Summary {
  readonly finished: boolean;
  readonly rounds: number;
  readonly isForStars: boolean;
  readonly seats: readonly SeatSummary[];
  readonly updated?: string;
  /** The date of a daily deal. */
  readonly daily?: string;
  readonly notice?: string;
}

function summarise({ record, state, notice }: SavedMatch): Summary {
  const { finished, winners, losers, rounds } = resultOf(state);
  const seats = record.seats.map(
    (entry, seat): SeatSummary => ({
      entry,
      headStart: state.rules.headStart?.[seat] ?? 0,
      result: winners.includes(seat) ? 'won' : losers.includes(seat) ? 'lost' : 'middle',
      points: sum(rounds.map((round) => round.points[seat])),
      booms: rounds.filter((round) => round.winner === seat).length,
    }),
  );
  return {
    finished,
    rounds: rounds.length,
    isForStars: Boolean(state.rules.booms),
    seats,
    updated: record.updated,
    daily: record.daily?.date,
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
