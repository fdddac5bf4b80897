import { type Card, sortHand } from '../../engine/card.js';
import { parseRank, parseSuit } from '../../engine/spelling.js';
import type { View } from '../../engine/view.js';
import type { Key } from '../../terminal/keys.js';
import { fitsWish, type Wish } from '../wording/cards.js';
import { refusal } from '../wording/play.js';
import type { Voice } from '../wording/voice.js';

const ARROWS: Record<Key, number> = { Left: -1, Up: -1, Right: 1, Down: 1 };

function wishFor(key: Key): Wish | undefined {
  const rank = key === '1' || key === '0' ? '10' : parseRank(key);
  const suit = parseSuit(key);
  return rank ? { rank } : suit && { suit };
}

/** The cursor in a person's hand. It only ever rests on a legal card. */
export class Chooser {
  /** Nothing is picked after a card was asked for in vain, so that Enter cannot play another. */
  cursor: Card | undefined;
  /** Changes when the choice is put anew. */
  question = {};
  /** Shown in place of the prompt until the cursor next moves. */
  remark: string | undefined;
  private readonly legal: readonly Card[];
  /** A rank or suit just typed, which the next key may complete to a card. */
  private half: Wish | undefined;
  private wasWhole = false;
  private lastKey: Key = '';

  constructor(
    readonly view: View,
    private readonly voice: Voice,
  ) {
    this.legal = sortHand(view.legal, view.rules.aces);
    this.cursor = this.legal[0];
  }

  /** Returns whether the key picked a card. */
  onKey(key: Key): boolean {
    const { legal, half, lastKey } = this;
    this.lastKey = key;
    if (lastKey === '1' && key === '0') return false;
    const typed = wishFor(key);
    this.half = typed;
    if (typed) {
      const wish = half && !half.rank !== !typed.rank ? { ...half, ...typed } : typed;
      const card = this.next(
        legal.filter((each) => fitsWish(each, wish)),
        1,
      );
      // A key after a whole card may start a new name or end one, so it must fit both ways.
      const isAfresh = this.wasWhole && !legal.some((each) => fitsWish(each, typed));
      this.wasWhole = wish !== typed;
      this.moveTo(card, card ? undefined : refusal(isAfresh ? typed : wish, this.view, this.voice));
    } else if (Object.hasOwn(ARROWS, key)) this.moveTo(this.next(legal, ARROWS[key]));
    else if (key === 'Home' || key === 'End') this.moveTo(legal[key === 'Home' ? 0 : legal.length - 1]);
    else return false;
    return this.cursor !== undefined;
  }

  moveTo(card: Card | undefined, remark?: string): void {
    this.cursor = card;
    this.remark = remark;
  }

  warn(card: Card, warning: string): void {
    this.moveTo(card, warning);
    this.question = {};
  }

  private next(cards: readonly Card[], direction: number): Card | undefined {
    const place = this.cursor ? cards.indexOf(this.cursor) : -1;
    return cards.at(place < 0 ? Math.min(0, direction) : (place + direction) % cards.length);
  }
}
