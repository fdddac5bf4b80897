import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { forcedAction } from '../../src/engine/reducer.js';
import { makeRules } from '../../src/engine/rules.js';
import { newMatch } from '../../src/engine/state.js';
import { viewOf } from '../../src/engine/view.js';
import { createBot, imagine, playMatch } from '../../src/index.js';
import { perform } from '../../src/match/loop.js';
import { after, arranged, choicePoints, forRounds, TABLE_SIZES, turnView } from '../support/positions.js';

/** Deals the imagined cards from the start, and makes the real plays. That works only if every draw and pass was forced. */
function replayed(position, view) {
  const seats = [...view.handSizes.keys()];
  const histories = seats.map((seat) => position.view(seat).history);
  const events = view.history.map(({ seat }, at) => histories[seat][at]);
  const cardsOf = (type, seat) =>
    events
      .filter((event) => event.type === type && (seat ?? event.seat) === event.seat)
      .map(({ card }) => card);
  const drawn = cardsOf('draw');
  const hands = seats.map((seat) =>
    [...position.hands[seat], ...cardsOf('play', seat)].filter((card) => !drawn.includes(card)),
  );
  const stock = [...drawn, ...PACK.filter((card) => ![...drawn, ...hands.flat()].includes(card))];
  const start = newMatch(seats.length, makeRules(seats.length, view.rules));
  let state = {
    ...start,
    round: { ...start.round, dealer: view.dealer, hands, stock, turn: (view.dealer + 1) % seats.length },
  };
  while (state.round.history.length < events.length)
    state = perform(state, forcedAction(state.round) ?? events[state.round.history.length]).state;
  return state;
}

test.each(TABLE_SIZES)('at %i seats, what is imagined could really have led to the view', (seatCount) =>
  forRounds(seatCount, 6, (seed, house) => {
    for (const view of choicePoints(seatCount, seed, house).map(turnView)) {
      const position = imagine(view, { seed });
      expect([position.turn, position.legal, position.view(view.seat)]).toEqual([
        view.seat,
        view.legal,
        view,
      ]);
      const real = viewOf(replayed(position, view), view.seat);
      expect([real.history, real.handSizes, real.stockSize]).toEqual([
        view.history,
        view.handSizes,
        view.stockSize,
      ]);
    }
  }),
);

test('each unseen card is in a hand as often as it should be, and one that was drawn for never is', () => {
  const view = turnView(after(arranged(['KH AC 3C 4D', '2S 3S 4S 5S'], '6S 2H'), 'KH draw draw'));
  const counts = new Map();
  for (let seed = 0; seed < 6000; seed++)
    for (const card of imagine(view, { seed }).hands[1]) counts.set(card, (counts.get(card) ?? 0) + 1);
  const possible = PACK.filter((card) => !/K|H/.test(card) && !view.hand.includes(card));
  expect([...counts.keys()].sort()).toEqual(possible.sort());
  for (const count of counts.values())
    expect(Math.abs(count / ((6000 * 5) / possible.length) - 1)).toBeLessThan(0.13);
});

test('one seed gives one position whatever came before, and nothing can change it', () => {
  const view = turnView(choicePoints(4, 1).at(5));
  const position = imagine(view, { seed: 'a' });
  const { hands, legal } = position;
  expect(imagine(view, { seed: 'b' }).hands).not.toEqual(hands);
  position.legal.pop();
  position.hands[0].pop();
  position.view(0).history.pop();
  position.play(legal[0]);
  for (const same of [position, imagine(view, { seed: 'a' }), imagine(structuredClone(view), { seed: 'a' })])
    expect([same.hands, same.legal, same.view(view.seat)]).toEqual([hands, legal, view]);
  expect(() => position.play(hands[(view.seat + 1) % 4][0])).toThrow(/not a legal card\. Seat \d could play/);
});

test('the built-in bots can play it out, with the round and the Booms of the match', async () => {
  const medium = createBot('medium');
  const imagining = {
    choose(view) {
      let position = imagine(view);
      expect([position.result, position.view()]).toEqual([null, view]);
      while (position.turn !== null) position = position.play(medium.choose(position.view(position.turn)));
      expect([position.hands[position.result.winner], position.legal]).toEqual([[], []]);
      return { card: view.legal[0], why: 'It came first.' };
    },
  };
  const { rounds } = await playMatch([imagining, medium, medium], {
    seed: 1,
    rules: { booms: 2, aces: 'low' },
  });
  expect(rounds.length).toBeGreaterThan(1);
});

test('a position prints as its fields, and a wrong call says what is wrong', () => {
  const view = turnView(arranged(['9S KD', '9D 4C']));
  const position = imagine(view, { seed: 1 });
  const fields = { turn: 0, legal: ['9S', 'KD'], hands: position.hands, result: null };
  expect([JSON.stringify(position), inspect(position)]).toEqual([JSON.stringify(fields), inspect(fields)]);
  expect(() => imagine(view, 1)).toThrow('imagine(view, { seed })');
  for (const wrong of [undefined, position, { hand: view.hand, legal: view.legal }])
    expect(() => imagine(wrong)).toThrow('the whole view');
});
