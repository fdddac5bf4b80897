import type { Card } from '../engine/card.js';
import type { MatchState } from '../engine/state.js';
import type { DayDestination, Destination } from './destination.js';
import type { Match } from './match.js';
import type { Snapshot } from './snapshot.js';

/** What a mode allows and shows. It goes out with every snapshot. */
export interface Terms {
  /** These take the place of the round and of the match's length in the header. */
  readonly title?: string;
  readonly subject?: string;
  /** What plain mode says first. */
  readonly intro?: readonly string[];
  /** What the full screen says before the first card. */
  readonly opening?: string;
  /** What Enter leads to after the last round, where that is not a winner. */
  readonly resultLabel?: string;
  /** Set while one match follows another by itself: who has won how many. */
  readonly tally?: string;
  /** Only where nobody could gain by knowing the deals to come. */
  readonly seed?: string;
  readonly allows: {
    readonly hints: boolean;
    readonly undo: boolean;
    readonly finishEarly: boolean;
    readonly tracker: boolean;
    /** Pausing, stepping, and opening the hands. */
    readonly steering: boolean;
    /** Inviting people to hold their cards on devices of their own. */
    readonly hosting: boolean;
    /** A bot standing in for a person. */
    readonly bedtime: boolean;
  };
  /** The answer to a hint or an undo that is not allowed, where there is a reason to give. */
  readonly refusal?: string;
  readonly shows: {
    /** The seats as real players, with levels, standings and small talk, and not as stand-ins. */
    readonly players: boolean;
    readonly scores: boolean;
    /** How the round came to where it starts. */
    readonly story: boolean;
    readonly odds: boolean;
    /** All the hands, from the start. */
    readonly hands: boolean;
    /** Nothing but pictures, for someone who cannot read. */
    readonly pictures?: boolean;
    /** The open hands as rows of cards, to be studied, with no shout at the end. */
    readonly spread?: boolean;
  };
  /** Leaving it goes back to the screen that it was opened from. */
  readonly isSideTrip?: boolean;
}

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
 * The other players and the coach, for an arranged position. Its author knows every card, so it is
 * asked with the whole state. In any text, a card in braces is shown as a card.
 */
export interface Script {
  /** The card of the seat on turn, unless it is for the person to choose. */
  reply?(state: MatchState): Card | undefined;
  /** What the coach says at the person's turn. */
  say(state: MatchState): string | undefined;
  /** What the coach says while the table plays by itself. */
  narration?(state: MatchState): string | undefined;
  hint(state: MatchState): ScriptTip;
  /** Why a legal card is not the one to play now, if it is not. */
  objection?(card: Card, state: MatchState): ScriptTip | undefined;
  /** Asked once after every step. It must answer once the round is over. */
  ending(state: MatchState): Ending | undefined;
}

/** One kind of game. The table and the screens ask the mode what to do, and never which mode it is. */
export interface Mode {
  readonly match: Match;
  readonly terms: Terms;
  readonly script?: Script;
  /** Takes the place of any notice about the match's file. */
  readonly notice?: string;
  /** A list of others of its kind to choose from. */
  readonly list?: Destination;
  /** The result that stands for it, if it has been finished, now or earlier. */
  recap?(): DayDestination | undefined;
  /** Makes one match follow another by itself, or stops that. */
  toggleSeries?(): void;
  /** Something to say under the scores of the round that has just ended. They wait for it. */
  afterRound?(): Promise<string>;
  /** Called as the last card of the match is played. */
  onFinish?(): void;
  /** What plain mode says last. */
  closing?(isHosted: boolean): string[];
  /** What follows it, in either front end. */
  next(last: Snapshot): Destination;
  /** How to get back to it, for someone who is leaving. */
  farewell?(): string | undefined;
}
