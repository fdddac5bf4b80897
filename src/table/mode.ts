import type { Card } from '../engine/card.js';
import type { MatchState } from '../engine/state.js';
import type { Tally } from '../family/tally.js';
import type { Thinking } from '../runtime/thinking.js';
import type { Destination, TableLinks } from './destination.js';
import type { Match } from './match.js';
import type { SeatSnapshot } from './snapshot.js';
import type { HostTerms } from './terms.js';

/** What the coach says, and the card that the cursor then goes to, if it gives one away. */
export interface ScriptTip {
  readonly text: string;
  readonly card?: Card;
}

export interface Ending {
  readonly text: string;
  /** What Enter does next, for the legend. */
  readonly label: string;
}

/**
 * Plays the other seats and speaks for the coach in a lesson, a puzzle or a retry. It is given the
 * whole state, hidden cards included. In any text, a card in braces is shown as a card.
 */
export interface Script {
  /** The card of the seat on turn, unless it is for the person to choose. */
  reply?(state: MatchState): Card | undefined;
  /** What the coach says at the person's turn. */
  say(state: MatchState): string | undefined;
  /** What the coach says while the table plays by itself. */
  narration?(state: MatchState): string | undefined;
  /** The card that it asks for by name, on which the cursor starts. */
  wanted?(state: MatchState): Card | undefined;
  /** Without it, hints are the coach's usual ones. */
  hint?(state: MatchState): ScriptTip;
  /** Why a legal card is not the one to play now, if it is not. */
  objection?(card: Card, state: MatchState): ScriptTip | undefined;
  /** Asked once after every step. It must answer once the round is over. */
  ending(state: MatchState): Ending | undefined;
}

/** One kind of game. The table and the screens ask the mode what to do, and never which mode it is. */
export interface Mode extends TableLinks {
  readonly terms: HostTerms;
  readonly script?: Script;
  /** Takes the place of any notice about the match's file. */
  readonly notice?: string;
  /** A sentence to show under the scores of the round that has just ended. The scores appear once it is ready. */
  afterRound?(): Promise<string>;
  /** The family's tally without this match, if it plays for their crowns. */
  earlierTally?(): Thinking<Tally>;
  /** Called for each card that a person chooses. */
  onPersonsCard?(): void;
  /** Called as the last card of the match is played. */
  onFinish?(): void;
  /** Where the player goes when the game is over. */
  next(last: SeatSnapshot): Destination;
}

/** A match, and the kind of game that it is. */
export interface Game extends Mode {
  readonly match: Match;
}
