import type { MarkedCard } from '../coach/marks.js';
import { type Card, rankOf, suitOf } from '../engine/card.js';
import { type CardPattern, fitsPattern } from '../engine/spelling.js';
import type { Counsel } from '../table/handle.js';
import type { Remark } from './state.js';

/** The cursor in one choice of a card, with whatever has been said about that choice. */
export class CardPicker {
  /** Only ever a legal card. There is none after the player names an illegal one, so that Enter cannot play another. */
  cursor: Card | undefined;
  /** Whether a click or a tap put the cursor there, so that another plays the card. */
  isClicked = false;
  /** How many times the cursor has been set, by the player or by the coach. */
  pickCount = 0;
  remark: Remark | undefined;
  marks: readonly MarkedCard[] | undefined;
  /** A rank or a suit that has just been typed, which the next key may complete. */
  partialName: CardPattern | undefined;
  private namedWholeCard = false;
  private hintCount = 0;

  /** `legalInOrder` gives the legal cards as they are shown. */
  constructor(private readonly legalInOrder: () => readonly Card[]) {}

  get legal(): readonly Card[] {
    return this.legalInOrder();
  }

  pick(card: Card | undefined, remark?: Remark): void {
    this.cursor = card;
    this.remark = remark;
    this.partialName = undefined;
    this.isClicked = false;
    this.pickCount++;
  }

  click(card: Card): void {
    if (this.legal.includes(card)) {
      // What the coach said about this very card stays up.
      this.pick(card, card === this.cursor ? this.remark : undefined);
      this.isClicked = true;
    } else this.pick(undefined, { kind: 'refused', pattern: { rank: rankOf(card), suit: suitOf(card) } });
  }

  move(direction: number): void {
    this.pick(this.next(this.legal, direction));
  }

  /** Picks a card by a typed rank or suit, or by one and then the other. The same key again moves to the next such card. */
  name(typed: CardPattern, isSecondDigit = false): void {
    const { legal, partialName } = this;
    // The 0 of a typed 10 adds nothing to its 1.
    if (isSecondDigit && partialName?.rank === typed.rank) return;
    const completesName = partialName?.rank ? typed.suit : partialName?.suit && typed.rank;
    const pattern = completesName ? { ...partialName, ...typed } : typed;
    const card = this.next(
      legal.filter((each) => fitsPattern(each, pattern)),
      1,
    );
    // After "kh", a "q" may mean the queen of hearts or any queen. If no queen is legal, the refusal speaks of queens.
    const startsNewName = this.namedWholeCard && !legal.some((each) => fitsPattern(each, typed));
    this.pick(card, card ? undefined : { kind: 'refused', pattern: startsNewName ? typed : pattern });
    this.namedWholeCard = pattern !== typed;
    this.partialName = typed;
  }

  /** An unknown letter may be a mistyped card. The pick is then cleared, so that Enter cannot play the wrong one. */
  noteUnknownLetter(isForeign: boolean): void {
    if (isForeign || (this.partialName && !this.namedWholeCard))
      this.pick(undefined, { kind: 'nothing-picked' });
  }

  /** Every second hint marks all the cards. */
  showHint(hint: Counsel, movesCursor: boolean): void {
    this.marks = this.hintCount % 2 === 1 ? hint.marks : undefined;
    this.hintCount++;
    if (movesCursor && hint.card) this.pick(hint.card, hint);
    else this.remark = hint;
  }

  /** The tutor leaves the cursor on the player's own card, to be played anyway. A script moves it to the right one. */
  showObjection(objection: Counsel, chosen: Card): void {
    this.pick(objection.kind === 'warning' ? chosen : (objection.card ?? this.cursor), objection);
  }

  private next(cards: readonly Card[], direction: number): Card | undefined {
    const index = this.cursor ? cards.indexOf(this.cursor) : -1;
    if (index < 0) return cards.at(direction > 0 ? 0 : -1);
    return cards.at((index + direction) % cards.length);
  }
}
