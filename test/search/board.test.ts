import { expect, test } from 'vitest';
import { listCards } from '../../src/bots/search/bits.js';
import { Board } from '../../src/bots/search/board.js';
import { Playout } from '../../src/bots/search/playout.js';
import { boardFromView } from '../../src/bots/search/position.js';
import { Random } from '../../src/bots/search/random.js';
import { marginOnBoard } from '../../src/bots/search/stakes.js';
import { forcedAction } from '../../src/engine/reducer.js';
import { marginOf } from '../../src/engine/scoring.js';
import { dealWholePack } from '../../tools/deal.js';
import { arranged, forRounds, randomRound, TABLE_SIZES, turnView } from '../support/positions.js';

function named(board, low, high) {
  const numbers = new Uint8Array(52);
  return Array.from(
    numbers.subarray(0, listCards(low, high, numbers)),
    (card) => board.numbering.cards[card],
  ).sort();
}

const publicFacts = (board) => ({
  trick: [
    board.turn,
    board.leader,
    board.led,
    board.top,
    board.taker,
    board.stockSize,
    board.playedLow,
    board.playedHigh,
  ],
  seats: Array.from({ length: board.seatCount }, (_, seat) => [
    board.size(seat),
    ...[0, 1, 2, 3].map((suit) => board.capacityFor(seat, suit)),
  ]),
});

test.each(TABLE_SIZES)(
  'at %i seats the board keeps step with the reducer, under every house rule',
  (seatCount) =>
    forRounds(seatCount, 120, (seed, house) => {
      const steps = randomRound(seatCount, seed, house);
      const { rules, results } = steps.at(-1).state;
      const board = new Board(seatCount, rules);
      board.stock.set(steps[0].action.deck.toReversed().map(board.numbering.numberOf));
      dealWholePack(board, steps[0].state.round.turn);

      for (const [index, { state }] of steps.slice(0, -1).entries()) {
        if (forcedAction(state.round)) continue;
        const view = turnView(state);
        expect(board.advance()).toBe(true);
        expect([board.turn, board.stockSize]).toEqual([view.seat, view.stockSize]);
        expect(named(board, board.legalLow(), board.legalHigh())).toEqual(view.legal.toSorted());
        const hands = state.round.hands.map((_, seat) =>
          named(board, board.low(seat), board.high(seat)).join(),
        );
        expect(hands).toEqual(state.round.hands.map((hand) => hand.toSorted().join()));
        expect(JSON.stringify(publicFacts(boardFromView(view)))).toBe(JSON.stringify(publicFacts(board)));
        board.play(board.numbering.numberOf(steps[index + 1].action.card));
      }

      expect(board.advance()).toBe(false);
      expect(board.winner).toBe(results[0].winner);
      for (const [seat, points] of results[0].points.entries()) {
        expect(board.pointsIn(seat)).toBe(points);
        expect(marginOnBoard(board, seat)).toBeCloseTo(marginOf(results[0], seat, rules));
      }
    }),
);

test('a random playout picks each legal card equally often', () => {
  const board = boardFromView(turnView(arranged(['2S KS 5H 9C AD', '3S 4S 6S 7S 8S'])));
  const playout = new Playout(new Random(1));
  const counts = new Map();
  for (let pick = 0; pick < 10_000; pick++) {
    const card = board.numbering.cards[playout.pick(board)];
    counts.set(card, (counts.get(card) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(['2S', '5H', '9C', 'AD', 'KS']);
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(160);
});
