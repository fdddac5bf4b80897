import { type Advice, advise, ratingOf } from '../coach/advice.js';
import { hintSentence, marksOf, rankingOf, secondThought } from '../coach/hints.js';
import { isCostly } from '../coach/marks.js';
import type { Card } from '../engine/card.js';
import type { View } from '../engine/view.js';
import { think } from '../runtime/thinking.js';
import type { Phrasing } from '../words/phrasing.js';
import type { Counsel } from './handle.js';

/** Gives the hints and the tutor's warning for one choice of a card. The search runs only once, and so does the warning. */
export class ChoiceCoach {
  private advice: Promise<Advice | undefined> | undefined;
  private hasWarned = false;

  constructor(
    private readonly view: View,
    private readonly phrasing: Phrasing,
    /** Fires when the choice is no longer being asked for. */
    private readonly signal: AbortSignal,
  ) {}

  async hint(): Promise<Counsel | undefined> {
    const advice = await this.getAdvice();
    if (!advice) return undefined;
    const text = hintSentence(advice, this.view, this.phrasing);
    return {
      kind: 'hint',
      text,
      card: advice.cards[0].card,
      marks: advice.cards.length > 1 ? marksOf(advice) : undefined,
      ranking: rankingOf(advice),
    };
  }

  async objectTo(card: Card): Promise<Counsel | undefined> {
    if (this.hasWarned || !this.view.legal.includes(card)) return undefined;
    const advice = await this.getAdvice();
    if (!advice || !isCostly(ratingOf(advice, card))) return undefined;
    this.hasWarned = true;
    const text = secondThought(advice, card, this.view, this.phrasing);
    return { kind: 'warning', text, card: advice.cards[0].card };
  }

  private getAdvice(): Promise<Advice | undefined> {
    this.advice ??= think(advise(this.view), this.signal).catch((error) => {
      if (this.signal.aborted) return undefined;
      throw error;
    });
    return this.advice;
  }
}
