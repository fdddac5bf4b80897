import type { Card } from '../engine/card.js';
import type { TableSetup } from '../match/record.js';
import type { SeatHandle } from './handle.js';
import type { HostTerms } from './terms.js';

/** This machine's own screen, or a device, by a mark that does not give its token away. */
export type Holder = 'keyboard' | { readonly device: string };

/** How things stand with the people who play on devices. */
export interface Attendance {
  readonly devices: readonly number[];
  readonly away: readonly number[];
  /** The seats whose hands were last on a device that has not come back tonight. */
  readonly awaited: readonly number[];
  /** It is not, if the invitation was only looked at in the middle of a match at the keyboard. */
  readonly isOnPhones: boolean;
  /** The table waits while the invitation is open. */
  readonly isSeating: boolean;
  /** The names of those who are waiting for the next match. */
  readonly latecomers: readonly string[];
  /** A device wants its owner's hand, which has been looked at on this screen. */
  readonly claim?: { readonly seat: number; answer(isGranted: boolean): void };
  /** A failure of the game's own in answering a device. */
  readonly fault?: string;
}

/** What only the machine that holds the cards may see and do. */
export interface HostControls {
  /** Who plays and by what rules, with none of the cards. */
  readonly setup: TableSetup;
  readonly terms: HostTerms;
  /** The handle of any seat, to give to whoever plays it. `ONLOOKER` gives one with no hand. */
  sit(seat: number): SeatHandle;
  /** There is none unless the table is being hosted. */
  readonly attendance: Attendance | undefined;
  noteAttendance(attendance: Attendance | undefined): void;
  /** The card that a lesson is asking for, if it is. */
  wantedCard(): Card | undefined;
  /** Who last held a seat's hand. Nobody has, just after the deal or once its seat has been freed. */
  holderOf(seat: number): Holder | undefined;
  noteHolder(seat: number, holder: Holder | undefined): void;
  /** Stops the match for everyone, or lets it go on. */
  setPaused(isPaused: boolean): void;
  /** Keeps the bots waiting while the host reads another page, unless someone is playing on a device. */
  setLookingAway(isLookingAway: boolean): void;
  /** Cuts short the time for which a step stays on the table. */
  skipWait(): void;
  /** Goes on from the scores for everyone who has not said that they are ready. */
  leaveScores(): void;
  /** Makes this round the last, or calls that off. */
  toggleLastRound(): void;
  /** Lets a bot stand in for a person, from the very turn that they are on, or gives the seat back. */
  toggleResting(seat: number): void;
}

/** All that one screen has of a table. */
export interface Seating {
  /** What everyone at the table may see. */
  readonly onlooker: Pick<SeatHandle, 'snapshot' | 'subscribe'>;
  /** The seats that are played on this screen just now. */
  handles(): readonly SeatHandle[];
  /** What is wrong with the match's file, or with the connection to it. */
  notice(): string | undefined;
  /** Whether someone whose hand is not among these may be holding this screen. */
  readonly isShared?: boolean;
  /** Only on the machine that holds the cards. */
  readonly host?: HostControls;
}
