import { createHash, randomBytes } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Card, PACK } from '../engine/card.js';
import { type Deal, type MatchState, nextDealer } from '../engine/state.js';

export const freshSeed = (): string => randomBytes(16).toString('hex');

const digest = (seed: string, purpose: string): Buffer =>
  createHash('sha256').update(`${purpose}\n${seed}`).digest();

/** A seed for one purpose, from which the match's own seed cannot be worked out. */
export const seedFor = (seed: string, purpose: string): string =>
  digest(seed, purpose).toString('hex', 0, 16);

/** A round's deck depends on the seed and the round's index alone, never on how the cards were played. */
export function shuffledDeck(seed: string, round: number): Card[] {
  const bytes = digest(seed, `deck ${round}`);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset)));
  const deck = PACK.slice();
  for (let last = deck.length - 1; last > 0; last--) {
    const other = uniformInt(generator, 0, last);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return deck;
}

export const seededDeals =
  (seed: string) =>
  (state: MatchState): Deal => ({
    dealer: nextDealer(state),
    deck: shuffledDeck(seed, state.results.length),
  });

export const botSeed = (seed: string, seat: number): string => seedFor(seed, `bot ${seat}`);
