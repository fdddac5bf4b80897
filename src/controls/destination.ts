import type { Decision } from '../coach/decisions.js';
import type { Match } from '../game/match.js';
import type { Recorded } from '../game/playback.js';

/** Somewhere to go. Each front end has its own way of showing it. */
export type Destination =
  | { readonly to: 'menu' | 'setup' | 'saves' | 'stats' | 'rules' | 'settings' | 'quit' }
  | { readonly to: 'table'; readonly match: Match; readonly isOpen?: boolean }
  /** With a `moment`, it opens on that decision, with the coach's words. */
  | { readonly to: 'replay'; readonly match: Recorded; readonly isOpen?: boolean; readonly moment?: Decision }
  | { readonly to: 'review'; readonly match: Recorded; readonly jobs?: number };

export type Go = (destination: Destination) => unknown;
