import type { Advice } from '../coach/advice.js';
import { type Card, rankOf, suitOf } from '../engine/card.js';
import { type CardPattern, fitsPattern } from '../engine/spelling.js';
import type { Counsel } from '../table/snapshot.js';
import type { Remark } from './state.js';

/** The cursor in one choice of a card. It goes when the choice is made, so a hint is covered with its hand. */
export class CardPicker {
  /** Only ever a legal card. There is none after the player names an illegal one, so that Enter cannot play another. */
  cursor: Card | undefined;
  isClicked = false;
  remark: Remark | undefined;
  ranking: Advice | undefined;
  /** Each of the coach's objections puts the question anew. */
  objections = 0;
  private namedWholeCard = false;
  private hints = 0;

  /** `inOrder` gives the legal cards as they are shown. `partialName` is a rank or suit just typed, which the next key may complete. */
  constructor(
    private readonly inOrder: () => readonly Card[],
    private partialName?: CardPattern,
  ) {
    this.cursor = this.legal[0];
  }

  get legal(): readonly Card[] {
    return this.inOrder();
  }

  pick(card: Card | undefined, remark?: Remark): void {
    this.cursor = card;
    this.remark = remark;
    this.partialName = undefined;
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
    const { legal, partialName } = this;
    if (isSecondDigit && partialName?.rank === typed.rank) return;
    const pattern = partialName && !partialName.rank !== !typed.rank ? { ...partialName, ...typed } : typed;
    const card = this.next(
      legal.filter((each) => fitsPattern(each, pattern)),
      1,
    );
    // A key after a whole card may start a new name or end one, so it must fit both ways.
    const startsNewName = this.namedWholeCard && !legal.some((each) => fitsPattern(each, typed));
    this.pick(card, card ? undefined : { kind: 'refused', pattern: startsNewName ? typed : pattern });
    this.namedWholeCard = pattern !== typed;
    this.partialName = typed;
  }

  /** A letter that means nothing here. It may have been meant as part of a card's name, which was then not understood. */
  stray(isForeign: boolean): void {
    if (isForeign || (this.partialName && !this.namedWholeCard))
      this.pick(undefined, { kind: 'nothing-picked' });
  }

  closeRanking(): void {
    this.ranking = undefined;
  }

  showObjection(counsel: Counsel): void {
    this.show(counsel);
    this.objections++;
  }

  /** Hints take turns: the best card with its reason, then the ranking of them all. */
  show(counsel: Counsel): void {
    this.ranking = counsel.kind === 'hint' && this.hints++ % 2 === 1 ? counsel.advice : undefined;
    if (!this.ranking)
      this.pick(
        counsel.kind === 'hint' ? counsel.advice.cards[0].card : (counsel.card ?? this.cursor),
        counsel,
      );
  }

  private next(cards: readonly Card[], direction: number): Card | undefined {
    const place = this.cursor ? cards.indexOf(this.cursor) : -1;
    return cards.at(place < 0 ? Math.min(0, direction) : (place + direction) % cards.length);
  }
}
