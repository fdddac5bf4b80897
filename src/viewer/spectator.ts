import type { Choice } from '../coach/broadcast.js';
import { lastStepIn } from '../engine/trick.js';
import type { View } from '../engine/view.js';
import type { TableAccess } from '../table/access.js';
import type { Snapshot } from '../table/snapshot.js';

/** Follows a match of bots, and keeps what the commentary needs: a card, with the view from which it was chosen. */
export class Spectator {
  /** The latest real choice of this trick. */
  lastChoice: Choice | undefined;
  private onTurn: View | undefined;

  constructor(private readonly table: TableAccess) {}

  noteStep({ view, turn }: Snapshot): void {
    const [first] = lastStepIn(view.history);
    if (first?.type === 'play' && this.onTurn && this.onTurn.legal.length > 1)
      this.lastChoice = { view: this.onTurn, played: first.card };
    else if (!first || (first.type === 'play' && view.trick.length === 1)) this.lastChoice = undefined;
    this.onTurn = turn === null ? undefined : this.table.snapshotFor(turn).view;
  }
}
