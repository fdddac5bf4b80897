import { describe, expect, test } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { ONLOOKER, viewOf } from '../../src/engine/view.js';
import { after, arranged, forRounds, randomRound, rearranged, TABLE_SIZES } from '../support/positions.js';

describe.each(TABLE_SIZES)('at %i seats', (seatCount) => {
  test('all 52 cards are always somewhere, and every round ends with one empty hand', () =>
    forRounds(seatCount, 60, (seed, house) => {
      const steps = randomRound(seatCount, seed, house);
      for (const { state } of steps) {
        const { hands, stock, history } = state.round;
        const played = history.filter((event) => event.type === 'play').map((event) => event.card);
        expect([...hands.flat(), ...stock, ...played].sort().join()).toBe(PACK.toSorted().join());
      }
      expect(steps.at(-1).state.round.hands.filter((hand) => hand.length === 0)).toHaveLength(1);
    }));

  test('a view does not change when hidden cards are rearranged', () =>
    forRounds(seatCount, 20, (seed, house) => {
      for (const [index, { state }] of randomRound(seatCount, seed, house).entries()) {
        const viewer = (index % (seatCount + 1)) + ONLOOKER;
        expect(viewOf(rearranged(state, viewer, seed), viewer)).toEqual(viewOf(state, viewer));
      }
    }));
});

const drawn = after(arranged(['9H 2S', '3C 4C'], '5D KH'), '9H draw draw');

test('a view has exactly the published fields, and only its own draws name a card', () => {
  expect(viewOf(drawn, 0)).toStrictEqual({
    seat: 0,
    dealer: 1,
    round: 0,
    rules: {
      target: 250,
      rounds: null,
      booms: null,
      deal: 2,
      aces: 'high',
      scoring: 'penalty',
      headStart: [0, 0],
    },
    scores: [0, 0],
    handSizes: [1, 3],
    hand: ['2S'],
    legal: [],
    stockSize: 46,
    trick: [],
    history: [
      { type: 'play', seat: 0, card: '9H' },
      { type: 'draw', seat: 1 },
      { type: 'draw', seat: 1 },
      { type: 'play', seat: 1, card: 'KH' },
      { type: 'trick', seat: 1 },
    ],
  });
  expect(viewOf(drawn, 1).history[1]).toEqual({ type: 'draw', seat: 1, card: '5D' });
});

test('wrecking a view leaves the state alone', () => {
  const state = after(drawn, '3C');
  const before = structuredClone(state);
  const wreck = (value) => {
    for (const key of Object.keys(value)) {
      if (value[key] && typeof value[key] === 'object') wreck(value[key]);
      value[key] = 'wrecked';
    }
  };
  wreck(viewOf(state, 0));
  expect(state).toEqual(before);
});
