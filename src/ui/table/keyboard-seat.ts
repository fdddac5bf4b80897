import type { Card } from '../../engine/card.js';
import type { Step } from '../../engine/reducer.js';
import { ONLOOKER, type View } from '../../engine/view.js';
import type { Seat } from '../../match/loop.js';
import type { Voice } from '../wording/voice.js';
import { Chooser } from './chooser.js';
import { until } from './pacer.js';

export interface Choosing {
  readonly kind: 'choose';
  readonly chooser: Chooser;
  readonly done: (card: Card) => void;
}

/** What the table is waiting for a person to do. */
export type Request =
  | { readonly kind: 'handover'; readonly seat: number; readonly done: () => void }
  | { readonly kind: 'draw'; readonly view: View; readonly done: () => void }
  | Choosing;

/** The seat of everyone at the keyboard. It alone decides whose hand may be on the screen. */
export class KeyboardSeat implements Seat {
  viewer: number;
  request: Request | undefined;

  constructor(
    private readonly people: readonly number[],
    private readonly voice: Voice,
    private readonly onChange: () => void,
  ) {
    this.viewer = people.length === 1 ? people[0] : ONLOOKER;
  }

  async choose(view: View, signal?: AbortSignal): Promise<Card> {
    await this.handOver(view.seat, signal);
    return this.ask<Card>(
      (done) => ({ kind: 'choose', chooser: new Chooser(view, this.voice), done }),
      signal,
    );
  }

  async beforeDraw(view: View, signal?: AbortSignal): Promise<void> {
    await this.handOver(view.seat, signal);
    await this.ask<void>((done) => ({ kind: 'draw', view, done }), signal);
  }

  /** Covers a hand the moment that its turn ends. */
  onStep({ events }: Step): void {
    if (this.people.length > 1 && events.some(({ type }) => type !== 'draw')) this.viewer = ONLOOKER;
  }

  private async handOver(seat: number, signal: AbortSignal | undefined): Promise<void> {
    if (this.viewer === seat) return;
    await this.ask<void>((done) => ({ kind: 'handover', seat, done }), signal);
    this.viewer = seat;
  }

  private async ask<Answer>(
    make: (done: (answer: Answer) => void) => Request,
    signal?: AbortSignal,
  ): Promise<Answer> {
    let asked: Request | undefined;
    try {
      return await until<Answer>(signal, (done) => {
        asked = make(done);
        this.request = asked;
        this.onChange();
      });
    } finally {
      if (this.request === asked) this.request = undefined;
    }
  }
}
