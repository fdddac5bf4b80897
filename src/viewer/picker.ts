import { type Advice, advise, isCostly, ratingOf } from '../coach/advice.js';
import { type Card, rankOf, suitOf } from '../engine/card.js';
import { type CardPattern, fitsPattern } from '../engine/spelling.js';
import type { View } from '../engine/view.js';
import { think } from '../thinking.js';
import type { Remark } from './moment.js';

/** One choice of a card: the cursor and the coach. It goes when the choice is made, so a hint is covered with its hand. */
export class CardPicker {
  /** Only ever a legal card. There is none after one was asked for in vain, so that Enter cannot play another. */
  cursor: Card | undefined;
  isClicked = false;
  remark: Remark | undefined;
  ranking: Advice | undefined;
  /** Changes when the choice is put anew. */
  question = {};
  private wasWhole = false;
  private advice: Promise<Advice> | undefined;
  private hints = 0;
  private hasWarned = false;

  /** `inOrder` gives the legal cards as they are shown. `onHelped` is called whenever the coach gives something away. */
  constructor(
    private readonly view: View,
    private readonly inOrder: () => readonly Card[],
    private readonly onHelped: (hinted: Card) => void,
    /** The rank or suit last typed, which the next may complete to a card. */
    private half?: CardPattern,
  ) {
    this.cursor = this.legal[0];
  }

  get legal(): readonly Card[] {
    return this.inOrder();
  }

  pick(card: Card | undefined, remark?: Remark): void {
    this.cursor = card;
    this.remark = remark;
    this.half = undefined;
    this.isClicked = false;
  }

  click(card: Card): void {
    const isLegal = this.legal.includes(card);
    this.pick(
      isLegal ? card : undefined,
      isLegal ? undefined : { kind: 'refused', pattern: { rank: rankOf(card), suit: suitOf(card) } },
    );
    this.isClicked = isLegal;
  }

  move(direction: number): void {
    this.pick(this.next(this.legal, direction));
  }

  /** The same rank or suit again goes on to the next card that fits it. */
  name(typed: CardPattern, isSecondDigit = false): void {
    const { legal, half } = this;
    if (isSecondDigit && half?.rank === typed.rank) return;
    const pattern = half && !half.rank !== !typed.rank ? { ...half, ...typed } : typed;
    const card = this.next(
      legal.filter((each) => fitsPattern(each, pattern)),
      1,
    );
    // A key after a whole card may start a new name or end one, so it must fit both ways.
    const isAfresh = this.wasWhole && !legal.some((each) => fitsPattern(each, typed));
    this.pick(card, card ? undefined : { kind: 'refused', pattern: isAfresh ? typed : pattern });
    this.wasWhole = pattern !== typed;
    this.half = typed;
  }

  /** A letter that means nothing here. It may have been meant as part of a card's name, which was then not understood. */
  stray(isForeign: boolean): void {
    if (isForeign || (this.half && !this.wasWhole)) this.pick(undefined, { kind: 'nothing-picked' });
  }

  closeRanking(): void {
    this.ranking = undefined;
  }

  object(card: Card, remark: Remark): void {
    this.pick(card, remark);
    this.ranking = undefined;
    this.question = {};
  }

  /** Hints take turns: the best card with its reason, then the ranking of them all. */
  async hint(signal: AbortSignal): Promise<void> {
    const advice = await this.consult(signal);
    this.onHelped(advice.cards[0].card);
    this.ranking = this.hints++ % 2 === 1 ? advice : undefined;
    if (!this.ranking) this.pick(advice.cards[0].card, { kind: 'hint', advice });
  }

  /** Whether the tutor lets a card go without a second thought. It speaks once a turn at most. */
  async isApproved(card: Card, signal: AbortSignal): Promise<boolean> {
    if (this.hasWarned || this.legal.length === 1) return true;
    const advice = await this.consult(signal);
    if (!isCostly(ratingOf(advice, card))) return true;
    this.hasWarned = true;
    this.onHelped(advice.cards[0].card);
    this.object(card, { kind: 'warning', advice, card });
    return false;
  }

  private consult(signal: AbortSignal): Promise<Advice> {
    this.advice ??= think(advise(this.view), signal);
    return this.advice;
  }

  private next(cards: readonly Card[], direction: number): Card | undefined {
    const place = this.cursor ? cards.indexOf(this.cursor) : -1;
    return cards.at(place < 0 ? Math.min(0, direction) : (place + direction) % cards.length);
  }
}
