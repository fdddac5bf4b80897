/* The built library, as a program that has installed the package sees it. */
import { expect, test } from 'vitest';
import * as library from '../../dist/js/index.js';

const { createBot, imagine, playMatch } = library;

const easyBots = (count) => Array.from({ length: count }, () => createBot('easy'));

test('it exports three functions', () => {
  expect(Object.keys(library).sort()).toEqual(['createBot', 'imagine', 'playMatch']);
});

test("the manual's example", async () => {
  const bots = [createBot('medium', { seed: 1 }), createBot('easy')];
  const result = await playMatch(bots, { seed: 'demo', rules: { target: 100 } });
  expect(result).toEqual({
    finished: true,
    scores: [20, 101],
    winners: [0],
    losers: [1],
    rounds: [
      { winner: 0, points: [0, 16] },
      { winner: 1, points: [10, 0] },
      { winner: 0, points: [0, 21] },
      { winner: 0, points: [0, 7] },
      { winner: 1, points: [10, 0] },
      { winner: 0, points: [0, 57] },
    ],
  });
});

test.each([
  {
    name: 'the standard rules',
    bots: () => [
      createBot('random', { seed: 'a' }),
      createBot('medium', { seed: 2 }),
      createBot('easy', { seed: 3 }),
    ],
    options: { seed: 1 },
    result: { scores: [306, 115, 178], winners: [1], losers: [0] },
  },
  {
    name: 'the hard bot',
    bots: () => [createBot('hard', { seed: 1 }), createBot('medium', { seed: 1 })],
    options: { seed: 2, rules: { rounds: 1 } },
    result: { scores: [20, 0], winners: [1], losers: [0] },
  },
  {
    name: 'every rule of a match for points, and a bot that answers with a promise',
    bots: () => [
      createBot('medium', { seed: 1 }),
      { choose: async ({ legal }) => legal.at(-1) },
      createBot('random', { seed: 1 }),
    ],
    options: {
      seed: '3',
      rules: { target: 80, rounds: 4, deal: 9, aces: 'low', scoring: 'collect', headStart: [0, 2, 1] },
    },
    result: { scores: [51, 32, 42], winners: [0], losers: [1] },
  },
  {
    name: 'stars, and a bot that gives reasons',
    bots: () => [
      createBot('medium', { seed: 1 }),
      { choose: ({ legal }) => ({ card: legal[0], why: 'It came first.' }) },
      createBot('easy'),
    ],
    options: { seed: 1, rules: { booms: 2 } },
    result: { scores: [0, 31, 26], winners: [0], losers: [] },
  },
  {
    name: 'seven seats',
    bots: () => Array.from({ length: 7 }, () => createBot('medium', { seed: 7 })),
    options: { seed: 4, rules: { rounds: 2 } },
    result: { scores: [2, 24, 45, 17, 59, 18, 3], winners: [0], losers: [4] },
  },
])('a seed gives this match with $name', async ({ bots, options, result }) => {
  expect(await playMatch(bots(), options)).toMatchObject({ finished: true, ...result });
});

/** The view of a medium bot at its fourth turn. */
async function fourthView() {
  const medium = createBot('medium', { seed: 1 });
  const views = [];
  const watched = {
    choose(view) {
      views.push(structuredClone(view));
      return medium.choose(view);
    },
  };
  await playMatch([watched, ...easyBots(2)], { seed: 2, rules: { rounds: 1, aces: 'low' } });
  return views[3];
}

test('a bot is given this view', async () => {
  const { history, ...view } = await fourthView();
  expect(view).toEqual({
    seat: 0,
    dealer: 2,
    round: 0,
    rules: {
      target: 250,
      rounds: 1,
      booms: null,
      deal: 7,
      aces: 'low',
      scoring: 'penalty',
      headStart: [0, 0, 0],
    },
    scores: [0, 0, 0],
    handSizes: [4, 4, 4],
    hand: ['2D', 'QH', '5C', 'AS'],
    legal: ['2D', 'QH', '5C', 'AS'],
    stockSize: 31,
    trick: [],
  });
  expect(history.slice(0, 4)).toEqual([
    { type: 'play', seat: 0, card: '5D' },
    { type: 'play', seat: 1, card: 'KD' },
    { type: 'play', seat: 2, card: '5S' },
    { type: 'trick', seat: 1 },
  ]);
});

test.each([
  [1, ['2D QH 5C AS', '10H 8D KH 4H', '8H 4C 9S JH'], { winner: 1, points: [4, 0, 10] }],
  ['word', ['2D QH 5C AS', 'AH QC 10C 2H', '8C JH 9H 7H'], { winner: 1, points: [1, 0, 36] }],
])('the seed %j imagines these hands, which can be played out', async (seed, hands, result) => {
  const view = await fourthView();
  let position = imagine(view, { seed });
  expect(position.hands.map((hand) => hand.join(' '))).toEqual(hands);
  expect([position.turn, position.legal, position.result]).toEqual([0, view.legal, null]);
  expect(position.view(1)).toEqual({ ...view, seat: 1, hand: hands[1].split(' '), legal: [] });
  while (position.turn !== null) position = position.play(position.legal[0]);
  expect(position.result).toEqual(result);
});

test('an unknown level is a RangeError', () => {
  expect(() => createBot('no such level')).toThrow(RangeError);
});

test.each([
  ['one seat', 1, {}],
  ['eight seats', 8, {}],
  ['too big a deal', 2, { deal: 27 }],
])('playMatch rejects %s with a RangeError', async (_, seats, rules) => {
  await expect(playMatch(easyBots(seats), { seed: 1, rules })).rejects.toThrow(RangeError);
});

test('playMatch rejects for an illegal card, a bot that throws and a signal that has fired', async () => {
  const against = (choose) => playMatch([{ choose }, createBot('easy')], { seed: 1 });
  await expect(against(() => 'no card')).rejects.toThrow('no card');
  await expect(
    against(() => {
      throw new Error('No idea.');
    }),
  ).rejects.toThrow('No idea.');
  await expect(playMatch(easyBots(2), { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
});
