import type { Ranking } from '../coach/hints.js';
import type { MarkedCard } from '../coach/marks.js';
import type { Card } from '../engine/card.js';
import type { SeatSnapshot } from './snapshot.js';

/** Why an answer was not taken. `not-sent` is for a table on another machine that could not be reached. */
export type Rejection = 'wrong-seat' | 'stale-request' | 'illegal-card' | 'not-sent';

/** The coach's word: a hint, the tutor's warning against a card, or what the script of a lesson or a puzzle says. */
export interface Counsel {
  readonly kind: 'hint' | 'warning' | 'script';
  /** Any card in it is in braces, for `fillCards`. */
  readonly text: string;
  /** The card that the coach would play, if it gives one away. */
  readonly card?: Card;
  /** For every card that may be played. */
  readonly marks?: readonly MarkedCard[];
  readonly ranking?: Ranking;
}

/** One seat at a table, here or on another machine. Whoever holds it can see and do nothing else. */
export interface SeatHandle {
  /** It stays the same object until something changes. */
  snapshot(): SeatSnapshot;
  subscribe(onChange: () => void): () => void;
  /** Answers the seat's open request. Only a choice needs a card. */
  act(requestId: number, card?: Card): Promise<Rejection | undefined>;
  /** A hint, or with a card the objection to it, if there is one. It rejects if the table cannot be reached. */
  consult(requestId: number, card?: Card): Promise<Counsel | undefined>;
  /** Says that a request is now up on a screen that others can see. The card before it can then no longer be taken back. */
  noteShown(requestId: number): void;
  /** Whether the last card was taken back. It throws if the table cannot be reached. */
  undo(): Promise<boolean>;
}
