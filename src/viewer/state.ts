import type { Advice } from '../coach/advice.js';
import type { Choice } from '../coach/broadcast.js';
import type { Card } from '../engine/card.js';
import type { CardPattern } from '../engine/spelling.js';
import { lastStepIn } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import { SWEEP_MS } from '../table/pace.js';
import type { Counsel, SeatRequest, Snapshot } from '../table/snapshot.js';

/** What a viewer waits for at its keyboard. */
export interface Prompt {
  /** A handover and a shout both stand for a choice whose hand is still face down. */
  readonly kind: SeatRequest['kind'] | 'handover' | 'shout';
  readonly seat: number;
  /** Whether that person has the keyboard already. */
  readonly isStaying?: boolean;
}

/** An answer to what a person last did. */
export type Remark =
  | Counsel
  | { readonly kind: 'refused'; readonly pattern: CardPattern }
  | { readonly kind: 'resting' | 'back'; readonly seat: number }
  | { readonly kind: 'not-allowed'; readonly text: string }
  | { readonly kind: 'nothing-picked' | 'must-draw' | 'needs-space' | 'last-round' | 'playing-on' }
  | { readonly kind: 'undone' | 'nothing-to-undo' | 'too-late-to-undo' };

/** Cards on the move. It names a seat and no card, so what moves can only be what the view already shows. */
export interface Motion {
  /** `turn-up` is a card that is drawn and played at once. `sweep` takes a trick to its winner. */
  readonly kind: 'deal' | 'play' | 'draw' | 'turn-up' | 'sweep';
  readonly seat: number;
  readonly ms: number;
}

export function motionOf({ view, stage, turn }: Snapshot): Motion | undefined {
  const [first, second] = lastStepIn(view.history);
  if (stage === 'sweeping') return { kind: 'sweep', seat: turn ?? 0, ms: SWEEP_MS };
  if (!first) return { kind: 'deal', seat: view.dealer, ms: 760 };
  if (first.type === 'draw') return { kind: second ? 'turn-up' : 'draw', seat: first.seat, ms: 360 };
  return first.type === 'play' ? { kind: 'play', seat: first.seat, ms: 280 } : undefined;
}

/** What a front end draws: the snapshot of the person whose hand is uncovered, or else an onlooker's, and the viewer's own affairs. */
export interface ViewerState extends Snapshot {
  /** The seats that play at this keyboard. */
  readonly seats: readonly number[];
  readonly hidesHands: boolean;
  /** Whether this is the screen in the middle of a table with devices, and whether its one hand stays up all the same. */
  readonly isHostScreen: boolean;
  readonly keepsHandUp: boolean;
  readonly prompt?: Prompt;
  /** Differs for everything new that Enter or Space would answer, so that a held key can be told from a meant one. */
  readonly question?: string;
  readonly cursor?: Card;
  /** Whether the cursor was put there by a click, so that another plays the card. */
  readonly isClicked?: boolean;
  readonly remark?: Remark;
  /** Set while all the options are on show. */
  readonly ranking?: Advice;
  /** In a match of bots, the view of the seat on turn, while the coach is asked about it. */
  readonly studied?: View;
  /** In a match of bots with the hands open, the latest real choice of this trick. */
  readonly lastChoice?: Choice;
  readonly motion?: Motion;
  /** How many Booms this viewer has seen. */
  readonly boomsSeen: number;
  readonly canUndo: boolean;
  readonly canSkip: boolean;
  readonly isPaused: boolean;
  readonly isLookingBack: boolean;
}
