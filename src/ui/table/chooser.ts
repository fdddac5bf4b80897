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
  cursor: Card;
  /** Shown in place of the prompt until the cursor next moves. */
  remark: string | undefined;
  private readonly legal: readonly Card[];
  /** A rank or suit just typed, which the next key may complete to a card. */
  private half: Wish | undefined;
  private lastKey: Key = '';

  constructor(
    readonly view: View,
    private readonly voice: Voice,
  ) {
    this.legal = sortHand(view.legal, view.rules.aces);
    this.cursor = this.legal[0];
  }

  onKey(key: Key): void {
    const { legal, half, lastKey } = this;
    this.lastKey = key;
    if (lastKey === '1' && key === '0') return;
    this.half = undefined;
    const wish = wishFor(key);
    if (wish) this.jump(wish, half);
    else if (Object.hasOwn(ARROWS, key))
      this.moveTo(legal[(legal.indexOf(this.cursor) + ARROWS[key] + legal.length) % legal.length]);
    else if (key === 'Home' || key === 'End') this.moveTo(legal[key === 'Home' ? 0 : legal.length - 1]);
  }

  moveTo(card: Card, remark?: string): void {
    this.cursor = card;
    this.remark = remark;
  }

  private jump(typed: Wish, half: Wish | undefined): void {
    const isWhole = half !== undefined && !half.rank !== !typed.rank;
    const wish = isWhole ? { ...half, ...typed } : typed;
    if (!isWhole) this.half = typed;
    const card = this.nextFitting(wish);
    // Where two keys name no playable card, the second may have been meant on its own.
    this.moveTo(
      card ?? this.nextFitting(typed) ?? this.cursor,
      card ? undefined : refusal(wish, this.view, this.voice),
    );
  }

  /** The same key again goes on to the next card that fits it. */
  private nextFitting(wish: Wish): Card | undefined {
    const fitting = this.legal.filter((card) => fitsWish(card, wish));
    return fitting[(fitting.indexOf(this.cursor) + 1) % fitting.length];
  }
}
