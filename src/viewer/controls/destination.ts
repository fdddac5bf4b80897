import type { Decision } from '../../coach/decisions.js';
import type { Match } from '../../match/table/match.js';
import type { Daily } from '../../modes/daily/daily.js';
import type { Recorded } from '../playback.js';

/** Somewhere to go. Each front end has its own way of showing it. */
export type Destination =
  | { readonly to: 'menu' | 'setup' | 'watch' | 'saves' | 'stats' | 'rules' | 'settings' | 'quit' }
  | { readonly to: 'table'; readonly match: Match; readonly isOpen?: boolean }
  /** With a `moment`, it opens on that decision, with the coach's words. */
  | { readonly to: 'replay'; readonly match: Recorded; readonly isOpen?: boolean; readonly moment?: Decision }
  /** With `isRetry`, it goes on to the mistakes. */
  | { readonly to: 'review'; readonly match: Recorded; readonly jobs?: number; readonly isRetry?: boolean }
  | { readonly to: 'puzzles'; readonly name: string }
  /** The result of a day that is finished. */
  | ({ readonly to: 'daily' } & Daily);

export type Go = (destination: Destination) => unknown;
