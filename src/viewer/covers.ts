import type { SeatSnapshot } from '../table/snapshot.js';
import type { Prompt } from './state.js';
import type { PendingTurn } from './turn.js';

/** Decides which hands on one screen are covered, and so who must be handed the keyboard or the phone. */
export class Covers {
  /** The seats that are played on this screen. */
  seats: readonly number[] = [];
  hidesHands = false;
  /** Whether the match is on phones and this is the host's screen, which everyone in the room can see. */
  isSeenByGuests = false;
  /** The only player here has chosen to leave their hand uncovered anyway. */
  keepsHandUp = false;
  /** Who last had the keyboard, if that is known. */
  keyboardHolder: number | undefined;
  /** Set when the seats played here change in mid-match. Even a single hand is then covered until its owner asks for it. */
  haveSeatsChanged = false;
  private hasSeenSeats = false;

  constructor(private readonly skipsHandoverForLastCard: boolean) {}

  update(seats: readonly number[], { openHands }: SeatSnapshot, isSeenByGuests: boolean): void {
    const areSame = seats.length === this.seats.length && seats.every((seat) => this.seats.includes(seat));
    if (this.hasSeenSeats && !areSame) {
      this.haveSeatsChanged = true;
      this.keepsHandUp = false;
    }
    this.hasSeenSeats = true;
    this.seats = seats;
    this.isSeenByGuests = isSeenByGuests;
    const coversLoneHand = this.haveSeatsChanged || (this.isSeenByGuests && !this.keepsHandUp);
    const needsCover = seats.length > 1 || (seats.length === 1 && coversLoneHand);
    this.hidesHands = needsCover && !openHands;
  }

  /** What to ask for next. A covered hand needs a handover before its choice, or only a shout if one card is left. */
  promptFor({ request, seat, isUncovered, objections }: PendingTurn, { view }: SeatSnapshot): Prompt {
    const prompt = { requestId: request.id, kind: request.kind, seat, objections };
    if (request.kind !== 'choose' || !this.hidesHands || isUncovered) return prompt;
    const kind = view.handSizes[seat] === 1 && this.skipsHandoverForLastCard ? 'shout' : 'handover';
    return { ...prompt, kind, isStaying: seat === this.keyboardHolder };
  }
}
