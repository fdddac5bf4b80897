import type { Card } from '../engine/card.js';
import type { Step } from '../engine/reducer.js';
import { ONLOOKER } from '../engine/view.js';
import { until } from './pacer.js';
import type { Request } from './table.js';

/** The people at one keyboard. It alone decides whose hand may be shown. */
export class Keyboard {
  viewer: number;
  request: Request | undefined;
  /** What was being asked when a hand was covered again. */
  private covered: Request | undefined;
  private onAnswer: (card?: Card) => void = () => {};

  constructor(
    private readonly people: readonly number[],
    private readonly onChange: () => void,
  ) {
    this.viewer = people.length === 1 ? people[0] : ONLOOKER;
  }

  ask(kind: Request['kind'], seat: number, signal: AbortSignal): Promise<Card | undefined> {
    return until<Card | undefined>(signal, (done) => {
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
    if (this.people.length < 2 || this.viewer === ONLOOKER || !this.request) return;
    this.covered = this.request;
    this.request = { kind: 'handover', seat: this.viewer };
    this.viewer = ONLOOKER;
    this.onChange();
  }

  async handOver(seat: number, signal: AbortSignal): Promise<void> {
    if (this.viewer !== seat) await this.ask('handover', seat, signal);
  }

  /** Covers a hand the moment that its turn ends. */
  onStep({ events }: Step): void {
    if (events.some(({ type }) => type !== 'draw')) this.reset();
  }

  reset(): void {
    this.covered = undefined;
    this.request = undefined;
    if (this.people.length > 1) this.viewer = ONLOOKER;
  }
}
