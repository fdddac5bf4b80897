/* The places that a player can go to, which both front ends understand. */

import type { Level } from '../bots/levels.js';
import type { Decision } from '../coach/decisions.js';
import type { WinningRun } from '../coach/moments.js';
import type { Review } from '../coach/review.js';
import type { Entry } from '../match/lineup.js';
import type { Recorded } from '../match/replay.js';
import type { Store } from '../runtime/observable.js';
import type { Seating } from './host.js';
import type { Match } from './match.js';
import type { Pacing } from './pace.js';
import type { MatchSetup } from './setup.js';
import type { BotReason, SeatSnapshot } from './snapshot.js';

/** `played` is the try that has just ended, and `practice` its points if it did not count. */
export interface DayDestination {
  readonly to: 'daily';
  readonly name: string;
  readonly date: string;
  readonly played?: Recorded;
  readonly practice?: readonly number[];
}

/** How things stand with the next match, for someone on a device. */
export interface NextMatchNews {
  /** Whether a Play again would do anything. */
  readonly canAsk: boolean;
  readonly text: string;
}

export interface Evening extends Store<NextMatchNews> {
  /** Play again. */
  ask(): Promise<unknown>;
  /** Waits for a match with this player in it, or gives nothing if the table closes first. */
  following(signal?: AbortSignal): Promise<Destination | undefined>;
}

/** Whose cards are face up. */
export type HandsInSight = number | 'all' | 'none';

export const seesHandOf = (sight: HandsInSight, seat: number): boolean => sight === 'all' || sight === seat;

/** What a watcher has chosen to see. */
export interface Viewing {
  sight: HandsInSight;
  /** Whether the reason for each card takes the place of the comments. */
  asksWhy?: boolean;
}

/** Matches of the same bots, one after another. */
export interface Series {
  readonly number: number;
  /** By seat, in the matches that are over. */
  readonly wins: readonly number[];
  readonly winningRun?: WinningRun;
  /** Whether the next match starts by itself. */
  readonly isEndless: boolean;
  /** It lasts from match to match. */
  readonly viewing: Viewing;
}

/** Nobody plays in a match of bots, so its watcher may see all of it. */
export interface Broadcast {
  readonly match: Recorded & { readonly reason?: BotReason };
  readonly series: Series;
}

export interface ResultDestination {
  readonly to: 'result';
  readonly last: SeatSnapshot;
  readonly footnote?: string;
  /** What is wrong with the match's file. */
  readonly notice?: string;
  /** For a review and a replay. A guest has none. */
  readonly match?: Recorded;
  readonly offers: Partial<Record<'rematch' | 'sameDeals' | 'save', Unopened>>;
  readonly series?: Series;
  /** After a solo win, the same table with better bots. */
  readonly levelUp?: Unopened & { readonly level: Level };
  /** At a hosted table, the next match, whose seats may still change. */
  readonly nextMatch?: UndealtMatch;
  /** At someone else's table. */
  readonly evening?: Evening;
}

/** What a kind of game offers beside the play itself. */
export interface TableLinks {
  /** A list of others of its kind to choose from. */
  readonly list?: Destination;
  /** The next of its kind, for someone who would rather not finish this one. */
  readonly skip?: Unopened;
  readonly broadcast?: Broadcast;
  /** For a daily deal: its result, once it has been finished, now or earlier. */
  readonly day?: DayDestination;
  /** What plain mode says last. */
  closing?(isHosted: boolean): string[];
  /** How to get back to it, for someone who is leaving. */
  farewell?(): string | undefined;
}

/** A match that is ready to be played on this screen, whether its cards are here or on another machine. */
export interface OpenTable extends Seating {
  readonly links: TableLinks;
  /** Resolves when the match is over, and rejects if a bot or the connection fails. */
  play(pacing: Pacing): Promise<void>;
  /** Stops it where it stands. */
  leave(): void;
  /** Only for when it is over, since what follows may lay the whole match open. */
  next(): Destination;
}

export interface UndealtMatch {
  readonly seats: readonly Entry[];
  readonly setup: MatchSetup;
  /** Whether it follows another at the same table, and so is what Continue opens from the start. */
  readonly isRematch?: boolean;
}

/** A game that does not exist until someone goes there. `modes/open.ts` makes each one. */
export type Unopened =
  | ({ readonly to: 'new match' } & UndealtMatch)
  /** With a `level`, its bots are of that level. */
  | { readonly to: 'rematch'; readonly after: Match; readonly level?: Level }
  | { readonly to: 'same deals'; readonly after: Match }
  | ({ readonly to: 'next in series' } & Watched)
  | ({ readonly to: 'save watched'; readonly last: SeatSnapshot } & Watched)
  | { readonly to: 'lesson' }
  | { readonly to: 'next puzzle'; readonly name: string; readonly after: string };

interface Watched {
  readonly after: Match;
  readonly isOpen: boolean;
  readonly series: Series;
}

/** A match that waits for its people to join. More may sit down only if it is yet to be dealt. */
export type Invitation = UndealtMatch | { readonly table: OpenTable };

/** Somewhere to go. Each front end has its own way of showing it. `leave` is to wherever the player came from. */
export type Destination =
  | { readonly to: 'menu' | 'stats' | 'rules' | 'leave' | 'quit' }
  | { readonly to: 'table'; readonly table: OpenTable }
  /** A match that it `continues` can go on without the phones, if there is no network. */
  | { readonly to: 'invitation'; readonly invitation: Invitation; readonly continues?: Match }
  /** With a `review` its tricks are marked, and with a `decision` it opens there, with the coach's words. */
  | {
      readonly to: 'replay';
      readonly match: Recorded;
      readonly isOpen?: boolean;
      readonly round?: number;
      readonly review?: Review;
      readonly decision?: Decision;
      /** Which match this is, where the player did not choose it. */
      readonly about?: string;
    }
  /** With `isRetry`, it goes on to the mistakes. */
  | { readonly to: 'review'; readonly match: Recorded; readonly jobs?: number; readonly isRetry?: boolean }
  | { readonly to: 'puzzles'; readonly name: string; readonly current?: string }
  /** The full screen has made the offer in its legend already. Plain mode asks. */
  | { readonly to: 'offer'; readonly question: string; readonly accepted: Unopened }
  | DayDestination
  | ResultDestination;

export type DestinationTo<Name> = Extract<Destination, { to: Name }>;

export type Go = (destination: Destination | Unopened) => unknown;
