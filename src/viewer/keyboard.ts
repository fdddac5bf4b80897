import type { Card } from '../engine/card.js';
import type { Step } from '../engine/reducer.js';
import { ONLOOKER } from '../engine/view.js';
import { until } from '../match/table/pacer.js';
import type { Request } from './moment.js';

/** The people at one keyboard. It alone decides whose hand may be shown. */
export class Keyboard {
  readonly hidesHands: boolean;
  viewer: number;
  request: Request | undefined;
  /** Whether the last thing that happened, or was shown, is a card that a person chose. */
  isCardFresh = false;
  /** What was being asked when a hand was covered again. */
  private covered: Request | undefined;
  private onAnswer: (card?: Card) => void = () => {};

  constructor(
    private readonly people: readonly number[],
    isOpen: boolean,
    private readonly onChange: () => void,
  ) {
    this.hidesHands = people.length > 1 && !isOpen;
    this.viewer = this.hidesHands ? ONLOOKER : (people[0] ?? ONLOOKER);
  }

  ask(kind: Request['kind'], seat: number, signal: AbortSignal): Promise<Card | undefined> {
    return until<Card | undefined>(signal, (done) => {
      // To ask for a draw or a shout tells the table what the next hand holds.
      if (this.hidesHands && kind !== 'handover') this.isCardFresh = false;
      if (!this.hidesHands && seat !== ONLOOKER) this.viewer = seat;
      this.request = { kind, seat };
      this.onAnswer = done;
      this.onChange();
    });
  }

  /** Does nothing unless this is what is being asked. */
  answer(kind: Request['kind'], card?: Card): void {
    if (this.request?.kind !== kind) return;
    if (kind === 'handover') this.viewer = this.request.seat;
    this.request = this.covered;
    if (!this.covered) this.onAnswer(card);
    this.covered = undefined;
    this.onChange();
  }

  /** Puts an open hand back behind its handover. */
  cover(): void {
    if (!this.hidesHands || this.viewer === ONLOOKER || !this.request) return;
    this.covered = this.request;
    this.request = { kind: 'handover', seat: this.viewer };
    this.viewer = ONLOOKER;
    this.onChange();
  }

  async handOver(seat: number, signal: AbortSignal): Promise<void> {
    if (this.hidesHands) await this.ask('handover', seat, signal);
  }

  /** Covers a hand the moment that its card is played. */
  onStep({ action, state }: Step): void {
    this.reset();
    this.isCardFresh =
      action.type === 'play' && this.people.includes(action.seat) && state.round.turn !== null;
  }

  reset(): void {
    this.covered = this.request = undefined;
    this.isCardFresh = false;
    if (this.hidesHands) this.viewer = ONLOOKER;
  }
}
