/* The places that a player can go to, which both front ends understand. */
import type { Decision } from '../coach/decisions.js';
import type { Entry } from '../match/lineup.js';
import type { Recorded } from '../match/replay.js';
import type { TableAccess } from './access.js';
import type { Snapshot } from './snapshot.js';
import type { MatchSetup } from './start.js';

/** `played` is the try that has just ended, and `practice` its points if it did not count. */
export interface DayDestination {
  readonly to: 'daily';
  readonly name: string;
  readonly date: string;
  readonly played?: Recorded;
  readonly practice?: readonly number[];
}

export interface ResultDestination {
  readonly to: 'result';
  readonly last: Snapshot;
  readonly footnote?: string;
  readonly offers: Partial<
    Record<'sameDeals' | 'series' | 'save' | 'review' | 'replay', () => Destination>
  > & {
    /** With `isFresh`, its cards cannot be worked out from this match's seed. */
    readonly rematch?: (isFresh?: boolean) => Destination;
  };
  /** At someone else's table: waits for the next match, or gives nothing if the table closes first. */
  readonly following?: (signal?: AbortSignal) => Promise<Destination | undefined>;
}

/** A match that waits for its people to join. With `setup` it is yet to be dealt, and more may sit down. */
export type Gathering =
  | {
      readonly seats: readonly Entry[];
      readonly setup: MatchSetup;
      lay(seats: readonly Entry[], setup: MatchSetup): Destination;
    }
  | { readonly table: TableAccess };

/** Somewhere to go. Each front end has its own way of showing it. `leave` is to wherever the player came from. */
export type Destination =
  | { readonly to: 'menu' | 'setup' | 'watch' | 'saves' | 'stats' | 'rules' | 'settings' | 'leave' | 'quit' }
  | { readonly to: 'table'; readonly table: TableAccess }
  | { readonly to: 'invitation'; readonly gathering: Gathering }
  /** With a `decision`, it opens there, with the coach's words. */
  | {
      readonly to: 'replay';
      readonly match: Recorded;
      readonly isOpen?: boolean;
      readonly decision?: Decision;
    }
  /** With `isRetry`, it goes on to the mistakes. */
  | { readonly to: 'review'; readonly match: Recorded; readonly jobs?: number; readonly isRetry?: boolean }
  /** `at` is the id of the puzzle that is being played. */
  | { readonly to: 'puzzles'; readonly name: string; readonly at?: string }
  | DayDestination
  | ResultDestination;

export type DestinationTo<Name> = Extract<Destination, { to: Name }>;

export type Go = (destination: Destination) => unknown;
