import { type Card, sortHand } from '../engine/card.js';
import type { SeatHandle } from '../table/handle.js';
import type { Pacing } from '../table/pace.js';
import type { SeatRequest } from '../table/snapshot.js';
import { CardPicker } from './picker.js';
import type { Remark } from './state.js';

/** A request that a person has yet to answer. A method that fails returns a remark for the viewer to show. */
export class PendingTurn {
  readonly seat: number;
  readonly picker: CardPicker;
  /** Whether its owner has asked to see the hand, where hands are covered. */
  isUncovered = false;
  /** Whether the table has been told that others can see this turn. */
  isShown = false;
  objections = 0;
  private isAnswered = false;
  private isAskingTutor = false;
  private isAskingForHint = false;

  constructor(
    readonly handle: SeatHandle,
    readonly request: SeatRequest,
    pacing: Pacing,
    private readonly onChange: () => void,
  ) {
    const { seat, view } = handle.snapshot();
    this.seat = seat;
    this.picker = new CardPicker(() => sortHand(view.legal, view.rules.aces, pacing.settings.sortByRank));
  }

  /** False while the match is paused or the connection is lost. The request then comes back, and the pick with it. */
  get isAsked(): boolean {
    return this.handle.snapshot().request?.id === this.request.id;
  }

  get needsAnswer(): boolean {
    return this.isAsked && !this.isAnswered;
  }

  async answer(card?: Card): Promise<Remark | undefined> {
    this.isAnswered = true;
    const sending = this.handle.act(this.request.id, card);
    this.onChange();
    const rejection = await sending;
    if (rejection) this.isAnswered = false;
    return rejection === 'not-sent' ? { kind: 'not-sent' } : undefined;
  }

  /** Plays a card, unless the coach objects to it first. */
  async play(card: Card): Promise<Remark | undefined> {
    if (!this.request.isCoached) return this.answer(card);
    // The tutor objects only once, so a second press made while it is thinking would slip the card past it.
    if (this.isAskingTutor) return undefined;
    this.isAskingTutor = true;
    const objection = await this.handle.consult(this.request.id, card).catch(() => 'failed' as const);
    this.isAskingTutor = false;
    if (objection === 'failed') return { kind: 'not-sent' };
    if (!objection) return this.answer(card);
    this.picker.showObjection(objection, card);
    this.objections++;
    return undefined;
  }

  async hint(): Promise<Remark | undefined> {
    if (this.isAskingForHint) return undefined;
    const { pickCount } = this.picker;
    this.isAskingForHint = true;
    const hint = await this.handle.consult(this.request.id).catch(() => undefined);
    this.isAskingForHint = false;
    if (!hint) return this.needsAnswer ? { kind: 'no-hint' } : undefined;
    // A card that the player has picked meanwhile stays picked.
    this.picker.showHint(hint, this.picker.pickCount === pickCount);
    return undefined;
  }
}
