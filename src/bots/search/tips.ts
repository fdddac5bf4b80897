import { highestBit, lowestBit, SUIT_SIZE, suitBits } from './bits.js';
import { type Board, NO_CARD } from './board.js';

/**
 * The beginner's strategy: lead the top of the longest suit, follow with the highest card that
 * wins, or else shed the most points.
 */
export function tipsCard(board: Board): number {
  const low = board.legalLow();
  const high = board.legalHigh();
  if (board.led === NO_CARD) return topOfLongestSuit(low, high);

  const suit = board.led >> 4;
  const highest = highestBit(suitBits(low, high, suit));
  if (highest > (board.top & 15)) return (suit << 4) + highest;

  // A card's key is its points, then its strength, then its number, so the largest key holds the card.
  const { points } = board.numbering;
  let best = 0;
  for (let half = 0; half < 2; half++) {
    for (let rest = half === 0 ? low : high; rest !== 0; rest &= rest - 1) {
      const card = (half << 5) + lowestBit(rest);
      best = Math.max(best, (points[card] << 10) | ((card & 15) << 6) | card);
    }
  }
  return best & 63;
}

function topOfLongestSuit(low: number, high: number): number {
  let card = NO_CARD;
  let best = 0;
  for (let suit = 0; suit < 4; suit++) {
    const bits = suitBits(low, high, suit);
    const merit = (SUIT_SIZE[bits] << 4) + highestBit(bits);
    if (merit > best) {
      best = merit;
      card = (suit << 4) + highestBit(bits);
    }
  }
  return card;
}
