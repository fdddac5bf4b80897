import { createHash } from 'node:crypto';
import manifest from '../../package.json' with { type: 'json' };
import { sum } from '../engine/lists.js';
import { resultOf } from '../engine/scoring.js';
import type { Entry } from '../match/lineup.js';
import { readSmallFile, writeWhole } from './files.js';
import { summariesFile } from './folders.js';
import { type BadFile, isMatch, readMatch, type SavedMatch } from './matches.js';

/** Raise it when a summary changes its shape or its meaning. */
const EDITION = `${manifest.version} 4`;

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
    seats,
    updated: record.updated,
    daily: record.daily?.date,
    notice,
  };
}

const digest = (label: string, content: string | Buffer): string =>
  createHash('sha1').update(`${label}\n`).update(content).digest('base64');

function readCache(): Map<string, Summary> {
  try {
    const [check, body] = readSmallFile(summariesFile()).toString().split('\n');
    return new Map(check === digest(EDITION, body) ? JSON.parse(body) : []);
  } catch {
    return new Map();
  }
}

/**
 * Saves replaying thousands of matches. An entry is found by the digest of the whole file that it
 * sums up, and the cache carries a digest of itself, so a stale or damaged one is never believed.
 */
export class Summaries {
  private readonly cached = readCache();
  private readonly used = new Map<string, Summary>();

  of(path: string): Summary | BadFile {
    try {
      const key = digest(path, readSmallFile(path));
      const summary = this.cached.get(key);
      if (summary) {
        this.used.set(key, summary);
        return summary;
      }
    } catch {
      // Opening it will say why.
    }
    const file = readMatch(path);
    if (!isMatch(file)) return file;
    const summary = summarise(file);
    this.used.set(digest(path, file.content), summary);
    return summary;
  }

  /** For after a pass through the whole folder: what was not asked for is dropped. */
  store(): void {
    if ([...this.used.keys()].every((key) => this.cached.has(key))) return;
    const body = JSON.stringify([...this.used]);
    try {
      writeWhole(summariesFile(), `${digest(EDITION, body)}\n${body}\n`);
    } catch {
      // The next pass will only be slower.
    }
  }
}
