import type { Choice } from '../coach/broadcast.js';
import { lastStepIn } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import type { HostControls } from '../table/host.js';
import type { SeatSnapshot } from '../table/snapshot.js';

/** Follows a match of bots, and keeps what the commentary needs: each card, with the view that it was chosen from. */
export class Spectator {
  /** The latest card of this trick that was chosen from two or more. */
  lastChoice: Choice | undefined;
  /** The view of the seat on turn. */
  private onTurn: View | undefined;

  constructor(private readonly host: HostControls) {}

  noteStep({ view, turn, openHands = [] }: SeatSnapshot): void {
    const [first] = lastStepIn(view.history);
    const isNewTrick = !first || (first.type === 'play' && view.trick.length === 1);
    if (first?.type === 'play' && this.onTurn && this.onTurn.legal.length > 1)
      this.lastChoice = { view: this.onTurn, played: first.card, hands: openHands };
    else if (isNewTrick) this.lastChoice = undefined;
    this.onTurn = turn === null ? undefined : this.host.sit(turn).snapshot().view;
  }
}
