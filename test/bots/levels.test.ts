import { describe, expect, test } from 'vitest';
import { createBot, LEVELS } from '../../src/bots/levels.js';
import { playMatch } from '../../src/index.js';
import { solvedEndgames } from '../support/minimax.js';
import {
  after,
  arranged,
  choicePoints,
  forRounds,
  rearranged,
  TABLE_SIZES,
  turnView,
} from '../support/positions.js';

const choice = (level, state) => createBot(level, { seed: 1 }).choose(turnView(state));

describe.each(LEVELS)('%s', (level) => {
  test.each(TABLE_SIZES)(
    'at %i seats plays a legal card, whatever it cannot see and whatever it was asked before',
    (seatCount) => {
      const veteran = createBot(level, { seed: 1 });
      return forRounds(seatCount, level === 'hard' ? 2 : 10, async (seed, house) => {
        for (const state of choicePoints(seatCount, seed, house)
          .filter((_, index) => index % 7 === 2)
          .slice(-2)) {
          const card = await veteran.choose(JSON.parse(JSON.stringify(turnView(state))));
          expect(turnView(state).legal).toContain(card);
          expect(await choice(level, rearranged(state, state.round.turn, seed))).toBe(card);
        }
      });
    },
  );
});

describe('easy', () => {
  test.each([
    ['leads the top of its longest suit', ['3H 9H 5H AS', '2C 3C 4C 5C'], '', '9H'],
    ['breaks a tie by the higher top card', ['3H 9H 2S KS', '2C 3C 4C 5C'], '', 'KS'],
    ['follows with its highest winner', ['5H 2C 3C 4C', '7H QH 2H 5S'], '5H', 'QH'],
    ['otherwise sheds the most points', ['KH 2C 3C 4C', '7H 2H KS 5S'], 'KH', 'KS'],
  ])('%s', (_, hands, moves, card) => expect(choice('easy', after(arranged(hands), moves))).toBe(card));
});

describe.each(['medium', 'hard'])('%s', (level) => {
  test('takes the lead when it has two cards left', async () => {
    expect(await choice(level, after(arranged(['9D 4C', '9S KD']), '9D'))).toBe('KD');
  });

  test('leads the suit that a player on one card has shown a lack of', async () => {
    const hands = ['AH AS KS 8H 8D 7C', '2S 3S 4S 5S 9D 6D'];
    const state = after(arranged(hands, '2H'), 'AH draw AS 2S KS 3S');
    expect(await choice(level, state)).toBe('8H');
  });
});

describe('hard', () => {
  test('finds the best card of a solved endgame', async () => {
    for (const { view, values, best } of solvedEndgames(25)) {
      expect(values.get(await createBot('hard').choose(view))).toBe(best);
    }
  });

  test('stops thinking when told to', async () => {
    const thinking = createBot('hard').choose(turnView(choicePoints(7, 1)[0]), AbortSignal.abort());
    await expect(thinking).rejects.toThrow('aborted');
  });
});

test.each(LEVELS)('%s takes a view that has no round and no head start', async (level) => {
  const {
    round: _,
    rules: { headStart: __, ...rules },
    ...view
  } = turnView(choicePoints(3, 1, { rounds: 3 })[4]);
  expect(view.legal).toContain(await createBot(level).choose({ ...view, rules }));
});

test('a timeout stops a match of bots that answer at once', async () => {
  const options = { seed: 1, rules: { deal: 1, target: 10_000 }, signal: AbortSignal.timeout(1) };
  await expect(playMatch([createBot('random'), createBot('random')], options)).rejects.toThrow(/timeout/);
});

test('the library names what is wrong with a call', async () => {
  expect(() => createBot('expert')).toThrow(/Unknown bot level "expert"/);
  await expect(playMatch([createBot()])).rejects.toThrow(/2 to 7/);
  await expect(playMatch([createBot(), { choose: () => 'ZZ' }], { seed: 1 })).rejects.toThrow(
    /Seat 1 may not play ZZ/,
  );
});

test("a view's rules serve a table of another size, since a head start of zeros is none", async () => {
  const play = (rules) =>
    playMatch([createBot('easy'), createBot('easy'), createBot('easy')], { seed: 1, rules });
  const seen = [];
  const spy = {
    choose(view) {
      seen.push(view.rules);
      return view.legal[0];
    },
  };
  await playMatch([spy, spy], { seed: 1, rules: { rounds: 1 } });
  const without = await play({ rounds: 1 });
  expect(await play(seen[0])).toEqual(without);
  for (const headStart of [[], [0], Array(7).fill(0)])
    expect(await play({ rounds: 1, headStart })).toEqual(without);
  for (const headStart of [[0, 1], [0, '0'], 0])
    await expect(play({ headStart })).rejects.toThrow(/each of the 3 seats/);
});
