import { type Advice, advise, isCostly, ratingOf } from '../coach/advice.js';
import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { think } from '../thinking.js';
import type { Counsel } from './snapshot.js';

/** The coach at one choice of a card. It thinks once, however often it is asked, and objects once at most. */
export class Counsellor {
  private advice: Promise<Advice> | undefined;
  private hasWarned = false;

  constructor(
    private readonly view: View,
    private readonly signal: AbortSignal,
  ) {}

  /** A hint, or with a card the objection to it, if there is one. */
  async counsel(card?: Card): Promise<Extract<Counsel, { advice: Advice }> | undefined> {
    const { view, signal } = this;
    if (card && (this.hasWarned || !view.legal.includes(card))) return undefined;
    this.advice ??= think(advise(view), signal);
    const advice = await this.advice.catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
    if (!advice || (card && !isCostly(ratingOf(advice, card)))) return undefined;
    this.hasWarned ||= card !== undefined;
    return card ? { kind: 'warning', advice, card } : { kind: 'hint', advice };
  }
}
