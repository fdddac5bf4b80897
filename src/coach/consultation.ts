import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { think } from '../search/thinking.js';
import { type Advice, advise, isCostly, ratingOf } from './advice.js';

/** The coach's part in one choice. It thinks once, and calls `onHelped` whenever it gives something away. */
export class Consultation {
  private advice: Promise<Advice> | undefined;
  private hints = 0;
  private hasWarned = false;

  constructor(
    private readonly view: View,
    private readonly onHelped: () => void,
  ) {}

  /** Hints take turns: the best card with its reason, then the ranking of them all. */
  async hint(signal?: AbortSignal): Promise<{ advice: Advice; isRanking: boolean }> {
    const isRanking = this.hints++ % 2 === 1;
    const advice = await this.getAdvice(signal);
    this.onHelped();
    return { advice, isRanking };
  }

  /** The advice, if a card is costly enough for a second thought. The tutor speaks once a turn at most. */
  async warningFor(card: Card, signal?: AbortSignal): Promise<Advice | undefined> {
    if (this.hasWarned || this.view.legal.length === 1) return undefined;
    const advice = await this.getAdvice(signal);
    if (!isCostly(ratingOf(advice, card))) return undefined;
    this.hasWarned = true;
    this.onHelped();
    return advice;
  }

  private getAdvice(signal: AbortSignal | undefined): Promise<Advice> {
    this.advice ??= think(advise(this.view), signal);
    return this.advice;
  }
}
