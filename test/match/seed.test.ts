import { expect, test } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { freshSeed, shuffledDeck } from '../../src/match/seed.js';
import { recordedMatch } from '../../tools/records.js';

test('every card is equally likely in every place', () => {
  const decks = 10_400;
  const counts = new Float64Array(52 * 52);
  for (let round = 0; round < decks; round++) {
    for (const [place, card] of shuffledDeck('even', round).entries())
      counts[PACK.indexOf(card) * 52 + place]++;
  }
  const expected = decks / 52;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // Its mean is 52 x 51 and its deviation about 74.
  expect(Math.abs(chiSquare - 52 * 51)).toBeLessThan(4 * 74);
});

test('one seed gives the same deals however they are played', async () => {
  const rules = { rounds: 4 };
  const [one, other] = await Promise.all([
    recordedMatch(['easy', 'easy'], 'word', rules),
    recordedMatch(['random', 'medium'], 'word', rules),
  ]);
  expect(one.rounds.map((round) => round.deck)).toEqual(other.rounds.map((round) => round.deck));
  expect(one.rounds.map((round) => round.plays)).not.toEqual(other.rounds.map((round) => round.plays));
});

test('without a seed, deals differ', () => {
  expect(shuffledDeck(freshSeed(), 0)).not.toEqual(shuffledDeck(freshSeed(), 0));
});
