import type { Card } from '../../engine/card.js';
import type { MatchState } from '../../engine/state.js';
import type { Entry } from '../lineup.js';

export interface Ending {
  readonly text: string;
  /** What Enter does next, for the legend. */
  readonly label: string;
  readonly next?: Scenario;
  readonly notice?: string;
}

/**
 * An arranged position that the ordinary table plays. It is never saved. Its author knows every
 * card, so it is asked with the whole state. In any text, a card in braces is shown as a card.
 */
export interface Scenario {
  readonly title: string;
  readonly subject: string;
  /** A puzzle has its hands face up and no scores. A retry is a side trip from the review. */
  readonly kind: 'lesson' | 'puzzle' | 'retry';
  readonly seats: readonly Entry[];
  readonly position: MatchState;
  /** The card of the seat on turn, unless it is for the person to choose. */
  reply(state: MatchState): Card | undefined;
  /** What the coach says at the person's turn. */
  say(state: MatchState): string | undefined;
  /** What the coach says while the table plays by itself. */
  narration?(state: MatchState): string | undefined;
  hint(state: MatchState): { readonly card: Card; readonly text: string };
  /** Why a legal card is not the one to play now, if it is not. */
  objection?(card: Card, state: MatchState): string | undefined;
  /** Asked once after every step. It must answer once the round is over. */
  ending(state: MatchState): Ending | undefined;
}
