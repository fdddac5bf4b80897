import type { Advice } from '../coach/advice.js';
import type { Card } from '../engine/card.js';
import type { CardPattern } from '../engine/spelling.js';
import type { MatchState } from '../engine/state.js';
import type { View } from '../engine/view.js';
import type { Ending } from '../match/table/mode.js';
import type { Motion } from './motion.js';

/** What the table is waiting for a person to do. */
export interface Request {
  /** `shout` is for a last card that is still face down. */
  readonly kind: 'handover' | 'choose' | 'draw' | 'shout' | 'go-on';
  readonly seat: number;
}

/** An answer to what a person last did. */
export type Remark =
  | { readonly kind: 'refused'; readonly pattern: CardPattern }
  | { readonly kind: 'hint'; readonly advice: Advice }
  | { readonly kind: 'warning'; readonly advice: Advice; readonly card: Card }
  | { readonly kind: 'coach'; readonly text: string }
  | { readonly kind: 'nothing-picked' | 'must-draw' | 'undone' | 'nothing-to-undo' | 'too-late-to-undo' }
  | { readonly kind: 'needs-space' | 'no-help' | 'last-round' | 'playing-on' };

/** A moment of a match, as a front end may show it. It holds no card that those at the keyboard may not see. */
export interface Table {
  /** Of the person whose hand is uncovered, or else of an onlooker. */
  readonly view: View;
  /** Counted from 1. */
  readonly round: number;
  readonly turn: number | null;
  readonly stage: 'waiting' | 'playing' | 'boom' | 'scores' | 'over';
  /** Whether a finished trick has been taken off the table. */
  readonly isTrickCleared: boolean;
  readonly motion?: Motion;
  /** How many Booms there have been at this sitting. */
  readonly booms: number;
  readonly openHands?: readonly (readonly Card[])[];
  /** The whole state, once the round is over and nothing in the hands is secret. */
  readonly ended?: MatchState;

  readonly request?: Request;
  /** Differs for everything new that Enter or Space would answer: see `Attention`. */
  readonly question?: object;
  readonly cursor?: Card;
  /** Whether the cursor was put there by a click, so that another plays the card. */
  readonly isClicked?: boolean;
  readonly remark?: Remark;
  /** Set while all the options are on show. */
  readonly ranking?: Advice;
  /** In a match of bots, the view of the seat on turn, while the coach is asked about it. */
  readonly studied?: View;
  /** What a scenario has to say now. */
  readonly coaching?: string;
  readonly ending?: Ending;

  readonly canUndo: boolean;
  readonly isPaused: boolean;
  readonly isLookingBack: boolean;
  readonly notice?: string;
  readonly failure?: { readonly error: unknown };
}
