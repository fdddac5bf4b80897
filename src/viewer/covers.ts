import type { SeatSnapshot } from '../table/snapshot.js';
import type { Prompt } from './state.js';
import type { PendingTurn } from './turn.js';

/** Decides which hands on one screen are covered, and so who must be handed the keyboard or the phone. */
export class Covers {
  /** The seats that are played on this screen. */
  seats: readonly number[] = [];
  hidesHands = false;
  /** Whether people with devices can see this screen too. */
  isOverlooked = false;
  /** The host has said that they cannot. */
  keepsHandUp = false;
  /** Who last had the keyboard, if that is known. */
  holder: number | undefined;
  /** Who plays here has changed in mid-match, so even a lone hand waits for its owner to uncover it. */
  hasChangedHands = false;
  private hasBegun = false;

  constructor(
    private readonly isInTheMiddle: boolean,
    private readonly shoutsFaceDown: boolean,
  ) {}

  follow(seats: readonly number[], { devices, openHands }: SeatSnapshot): void {
    const areSame = seats.length === this.seats.length && seats.every((seat) => this.seats.includes(seat));
    if (this.hasBegun && !areSame) {
      this.hasChangedHands = true;
      this.keepsHandUp = false;
    }
    this.hasBegun = true;
    this.seats = seats;
    this.isOverlooked = this.isInTheMiddle && devices.length > 0;
    const coversLoneHand = this.hasChangedHands || (this.isOverlooked && !this.keepsHandUp);
    this.hidesHands = !openHands && seats.length > (coversLoneHand ? 0 : 1);
  }

  /** What a turn asks for just now. A choice must be uncovered first, unless it is of a last card, which is shouted. */
  promptFor({ request, seat, isUncovered, objections }: PendingTurn, { view }: SeatSnapshot): Prompt {
    const prompt = { requestId: request.id, kind: request.kind, seat, objections };
    if (request.kind !== 'choose' || !this.hidesHands || isUncovered) return prompt;
    const kind = view.handSizes[seat] === 1 && this.shoutsFaceDown ? 'shout' : 'handover';
    return { ...prompt, kind, isStaying: seat === this.holder };
  }
}
