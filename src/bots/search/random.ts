import type { View } from '../../engine/view.js';

/** A counter through a 32-bit mixer: small enough to inline in a playout. Real shuffles use a larger one. */
export class Random {
  private counter = 0;

  constructor(seed: number) {
    this.counter = seed | 0;
  }

  /** A whole number from 0 up to, but not including, a `bound` of at most 127. */
  below(bound: number): number {
    return Math.imul(this.next() >>> 8, bound) >> 24;
  }

  fraction(): number {
    return (this.next() >>> 8) / 0x1000000;
  }

  /** Shuffles the first `count` cards in place. */
  shuffle(cards: Uint8Array, count: number): void {
    // Each number serves two picks: what one multiplication leaves over is still random.
    for (let last = count - 1, spare = 0, isSpent = true; last > 0; last--, isSpent = !isSpent) {
      spare = Math.imul(isSpent ? this.next() >>> 8 : spare & 0xffffff, last + 1);
      const other = spare >> 24;
      const card = cards[other];
      cards[other] = cards[last];
      cards[last] = card;
    }
  }

  private next(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    const mixed = Math.imul(this.counter ^ (this.counter >>> 16), 0x21f0aaad);
    return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  }
}

function stir(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x2c1b3c6d);
  return mixed ^ (mixed >>> 15);
}

export function hashText(text: string, start = 1): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) hash = stir(hash, text.charCodeAt(index));
  return hash;
}

/**
 * A stream that depends on a seed and a position alone. Nothing is carried from one decision to
 * the next, so a resumed match goes on exactly as it would have.
 */
export function randomFor(seed: number, view: View): Random {
  let hash = stir(stir(stir(seed, view.seat), view.history.length), view.stockSize);
  for (const score of view.scores) hash = stir(hash, score);
  for (const card of view.hand) hash = hashText(card, hash);
  return new Random(hash);
}
