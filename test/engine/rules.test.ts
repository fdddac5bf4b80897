import { describe, expect, test } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { forcedAction, reduce } from '../../src/engine/reducer.js';
import { findRulesProblem, makeRules } from '../../src/engine/rules.js';
import { finalStanding, isFinished, resultOf } from '../../src/engine/scoring.js';
import { newMatch, nextDealer } from '../../src/engine/state.js';
import { after, arranged, cards, turnView } from '../support/positions.js';

const withStock = (state, stock) => ({ ...state, round: { ...state.round, stock: cards(stock) } });

describe('the deal', () => {
  test.each([
    [2, 7],
    [5, 7],
    [6, 5],
    [7, 5],
  ])('%i seats get %i cards each, one at a time from the left of the dealer', (seatCount, size) => {
    const { round } = reduce(newMatch(seatCount, makeRules(seatCount)), {
      type: 'deal',
      dealer: 0,
      deck: PACK,
    }).state;
    expect(round.hands.map((hand) => hand.length)).toEqual(Array(seatCount).fill(size));
    expect(round.hands[1].slice(0, 2)).toEqual([PACK[0], PACK[seatCount]]);
    expect(round.hands[0][0]).toBe(PACK[seatCount - 1]);
    expect(round.stock).toEqual(PACK.slice(seatCount * size));
    expect(round.turn).toBe(1);
  });

  test('a head start is skipped once it has its cards, and leaves at least one', () => {
    const { round } = reduce(newMatch(3, makeRules(3, { deal: 3, headStart: [9, 0, 1] })), {
      type: 'deal',
      dealer: 2,
      deck: PACK,
    }).state;
    expect(round.hands).toEqual(['2S', '3S 5S 7S', '4S 6S'].map(cards));
    expect(round.stock[0]).toBe('8S');
  });

  test('the last seat deals first, and then the deal moves left', () => {
    expect(nextDealer(newMatch(3, makeRules(3)))).toBe(2);
    expect(nextDealer(after(arranged(['2S', '3S', '4S']), '2S'))).toBe(0);
  });

  test('any deal is allowed that the pack covers', () => {
    expect(findRulesProblem(4, { deal: 13 })).toBeUndefined();
    expect(findRulesProblem(4, { deal: 14 })?.key).toBe('deal');
  });
});

describe('a trick', () => {
  const start = arranged(['9H 2S 3D', '9C KH 4D', 'AH KC 5C']);

  test('any card may lead', () => expect(turnView(start).legal).toEqual(cards('9H 2S 3D')));

  test('suit and rank both follow, and nobody has to beat a card', () => {
    expect(turnView(after(start, '9H')).legal).toEqual(cards('9C KH'));
  });

  test('it is the led card that is followed, not the previous one', () => {
    expect(turnView(after(start, '9H 9C')).legal).toEqual(['AH']);
  });

  test('the highest card of the led suit wins, and leads next', () => {
    const { round } = after(start, '9H KH AH');
    expect(round.history.at(-1)).toEqual({ type: 'trick', seat: 2 });
    expect(round).toMatchObject({ turn: 2, trick: [] });
  });

  test('a card that matched by rank never wins', () => {
    expect(after(arranged(['2H 3S', '2C 4S']), '2H 2C').round.turn).toBe(0);
  });

  test('a low ace is below the two', () => {
    expect(after(arranged(['2H 3S', 'AH 4S'], '', { aces: 'low' }), '2H AH').round.turn).toBe(0);
  });
});

describe('drawing', () => {
  const stuck = after(arranged(['9H 2S', '3C 4C'], '5D 6S KH'), '9H');

  test('cards come one at a time, the match is played at once, and the others stay', () => {
    expect(after(stuck, 'draw').round).toMatchObject({ turn: 1, hands: [['2S'], cards('3C 4C 5D')] });
    const step = reduce(after(stuck, 'draw draw'), { type: 'draw', seat: 1 });
    expect(step.events.map((event) => event.type)).toEqual(['draw', 'play', 'trick']);
    expect(step.state.round.hands[1]).toEqual(cards('3C 4C 5D 6S'));
  });

  test('when the stock runs out the seat passes and keeps what it drew, and nothing is reshuffled', () => {
    const dry = after(withStock(stuck, '5D'), 'draw');
    expect(forcedAction(dry.round)).toEqual({ type: 'pass', seat: 1 });
    expect(after(dry, 'pass').round).toMatchObject({
      turn: 0,
      stock: [],
      hands: [['2S'], cards('3C 4C 5D')],
    });
  });
});

describe('an illegal action is refused with a code, and changes nothing', () => {
  const led = after(arranged(['9H 2S', '3H 4C', '5C 6C']), '9H');
  const stuck = after(led, '3H');
  const over = after(arranged(['2S', '3S']), '2S');
  const deal = { type: 'deal', dealer: 0, deck: PACK };

  test.each([
    ['not-your-turn', led, { type: 'play', seat: 0, card: '2S' }],
    ['not-in-hand', led, { type: 'play', seat: 1, card: 'AH' }],
    ['does-not-match', led, { type: 'play', seat: 1, card: '4C' }],
    ['must-play', led, { type: 'draw', seat: 1 }],
    ['must-play', led, { type: 'pass', seat: 1 }],
    ['must-draw', stuck, { type: 'pass', seat: 2 }],
    ['stock-empty', withStock(stuck, ''), { type: 'draw', seat: 2 }],
    ['round-over', over, { type: 'play', seat: 1, card: '3S' }],
    ['round-in-progress', led, deal],
    ['no-such-dealer', over, { ...deal, dealer: 2 }],
    ['not-a-pack', over, { ...deal, deck: PACK.with(1, PACK[0]) }],
    ['not-a-pack', over, { ...deal, deck: PACK.slice(1) }],
    ['match-finished', { ...over, scores: [0, 250] }, deal],
  ])('%s', (error, state, action) => {
    const before = structuredClone(state);
    expect(reduce(state, action)).toEqual({ ok: false, error });
    expect(state).toEqual(before);
  });
});

describe('the Boom', () => {
  const hands = ['9H 2S', 'KH 2C', '3H AD'];

  test('ends the round on a lead, and the others score their cards', () => {
    const state = after(arranged(hands), '9H KH 3H 2C');
    expect(state.round.turn).toBeNull();
    expect(state.results).toEqual([{ winner: 1, points: [2, 0, 1] }]);
    expect(state.scores).toEqual([2, 0, 1]);
  });

  test('ends the round in the middle of a trick', () => {
    const state = after(arranged(['9H 2S', '3H 5D', '4C 8S'], 'KH'), '9H 3H draw 8S 2S');
    expect(state.round.trick).toHaveLength(2);
    expect(state.results).toEqual([{ winner: 0, points: [0, 5, 4] }]);
  });

  test('under collect scoring, pays the winner', () => {
    expect(after(arranged(hands, '', { scoring: 'collect' }), '9H KH 3H 2C').scores).toEqual([0, 3, 0]);
  });
});

describe('the match', () => {
  test('ends when a score reaches the target exactly, and not before', () => {
    const end = (target) => after(arranged(['2S', 'KH'], '', { target }), '2S');
    expect(resultOf(end(10))).toMatchObject({ finished: true, winners: [0], losers: [1] });
    expect(resultOf(end(11))).toMatchObject({ finished: false, winners: [], losers: [] });
  });

  test('ends after its number of rounds', () => {
    expect(isFinished(after(arranged(['2S', 'KH'], '', { rounds: 1 }), '2S'))).toBe(true);
    expect(isFinished(after(arranged(['2S', 'KH'], '', { rounds: 2 }), '2S'))).toBe(false);
  });

  test.each([
    ['a tied lowest score shares the win', [40, 40, 250], {}, [0, 1], [2]],
    ['all who reach the target lose', [40, 251, 270], {}, [0], [1, 2]],
    ['with nobody at the target the worst score loses', [40, 60, 50], { rounds: 3 }, [0], [1]],
    ['nobody loses when all are level', [40, 40, 40], { rounds: 3 }, [0, 1, 2], []],
    ['under collect the highest wins and the lowest loses', [260, 0, 90], { scoring: 'collect' }, [0], [1]],
  ])('%s', (_, scores, house, winners, losers) => {
    expect(finalStanding({ scores, rules: makeRules(3, house) })).toEqual({ winners, losers });
  });
});
