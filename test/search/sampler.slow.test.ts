import { expect, test } from 'vitest';
import { gatherEvidence } from '../../src/bots/search/evidence.js';
import { Random } from '../../src/bots/search/random.js';
import { Sampler } from '../../src/bots/search/sampler.js';
import { matches, PACK } from '../../src/engine/card.js';
import { after, arranged, choicePoints, forRounds, TABLE_SIZES, turnView } from '../support/positions.js';

const handOf = (board, seat) =>
  PACK.filter((card) => {
    const number = board.numbering.numberOf(card);
    return (number < 32 ? board.low(seat) : board.high(seat)) & (1 << number);
  });

function sampledHands(view, count, readsChoices) {
  const evidence = gatherEvidence(view);
  const sampler = new Sampler(evidence, new Random(1), readsChoices);
  const board = evidence.board.clone();
  return Array.from({ length: count }, () => {
    sampler.deal(board, 200);
    const stock = Array.from(board.stock.subarray(0, board.stockSize), (card) => board.numbering.cards[card]);
    return { hands: view.handSizes.map((_, seat) => handOf(board, seat)), stock };
  });
}

/**
 * In how many ways a seat can have come by its cards, if it now holds `hand`. This walks the history
 * backwards, trying every card for each draw, and shares nothing with the sampler.
 */
function waysToHold(view, seat, hand) {
  const { history } = view;
  const ledAt = (at) =>
    history[history.slice(0, at).findLastIndex((event) => event.type === 'trick') + 1].card;
  const known = new Map();
  const walk = (at, held) => {
    if (at < 0) return 1;
    const key = `${at} ${held.toSorted()}`;
    if (!known.has(key)) known.set(key, step(at, held));
    return known.get(key);
  };
  const step = (at, held) => {
    const event = history[at];
    if (event.seat !== seat || event.type === 'trick') return walk(at - 1, held);
    const wasDrawn = event.type === 'play' && history[at - 1]?.type === 'draw';
    if (event.type === 'play' && !wasDrawn) return walk(at - 1, [...held, event.card]);
    if (held.some((card) => matches(card, ledAt(at)))) return 0;
    if (event.type !== 'draw') return walk(at - (wasDrawn ? 2 : 1), held);
    return held.reduce((ways, _, place) => ways + walk(at - 1, held.toSpliced(place, 1)), 0);
  };
  return walk(history.length - 1, hand);
}

const subsets = (cards, size) =>
  size === 0
    ? [[]]
    : cards.flatMap((card, place) =>
        subsets(cards.slice(place + 1), size - 1).map((rest) => [card, ...rest]),
      );

/** The exact chance that each other seat holds each unseen card, by going through every deal. */
function enumerate(view, unseen) {
  const weights = new Map();
  let total = 0;
  const dealTo = (seat, left, weight, held) => {
    if (seat === view.handSizes.length) {
      total += weight;
      for (const key of held) weights.set(key, (weights.get(key) ?? 0) + weight);
    } else if (seat === view.seat) dealTo(seat + 1, left, weight, held);
    else {
      for (const hand of subsets(left, view.handSizes[seat])) {
        const ways = waysToHold(view, seat, hand);
        const rest = left.filter((card) => !hand.includes(card));
        if (ways > 0)
          dealTo(seat + 1, rest, weight * ways, [...held, ...hand.map((card) => `${seat} ${card}`)]);
      }
    }
  };
  dealTo(0, unseen, 1, []);
  return (seat, card) => (weights.get(`${seat} ${card}`) ?? 0) / total;
}

const unseenIn = ({ round }) => [
  ...round.hands.filter((_, seat) => seat !== round.turn).flat(),
  ...round.stock,
];

function smallPositions(seatCount, house, isSmall) {
  const found = [];
  for (let seed = 0; found.length < 4; seed++) {
    const state = choicePoints(seatCount, seed, house).find((each) => {
      const { history, seat } = turnView(each);
      return (
        isSmall(each) &&
        history.filter((event) => event.seat !== seat && /draw|pass/.test(event.type)).length >= 3
      );
    });
    if (state) found.push(state);
  }
  return found;
}

test.each([
  [
    'two seats and a deep stock',
    2,
    { deal: 4 },
    (state) => state.round.hands[1 - state.round.turn].length <= 3,
  ],
  ['three seats and a short stock', 3, { deal: 14 }, (state) => unseenIn(state).length <= 10],
  ['four seats and no stock', 4, { deal: 13 }, (state) => unseenIn(state).length <= 9],
])('the sampler agrees with full enumeration: %s', (_, seatCount, house, isSmall) => {
  for (const state of smallPositions(seatCount, house, isSmall)) {
    const view = turnView(state);
    const exact = enumerate(view, unseenIn(state));
    const deals = sampledHands(view, 5000, false);
    for (const seat of view.handSizes.keys()) {
      for (const card of unseenIn(state)) {
        const share = deals.filter(({ hands }) => hands[seat].includes(card)).length / deals.length;
        expect(Math.abs(share - exact(seat, card))).toBeLessThanOrEqual(exact(seat, card) === 0 ? 0 : 0.035);
      }
    }
  }
});

test.each(TABLE_SIZES)(
  'at %i seats, every sampled deal holds each unseen card once and fits the history',
  (seatCount) =>
    forRounds(seatCount, 12, (seed, house) => {
      for (const state of choicePoints(seatCount, seed, house).slice(-3)) {
        const view = turnView(state);
        for (const { hands, stock } of sampledHands(view, 3, true)) {
          expect(hands.map((hand) => hand.length)).toEqual(view.handSizes);
          expect([...hands.flat(), ...stock].sort()).toEqual([...unseenIn(state), ...view.hand].sort());
          for (const [seat, hand] of hands.entries()) {
            // Counting the ways takes too long for a seat that drew a great deal.
            const draws = view.history.filter((event) => event.seat === seat && event.type === 'draw').length;
            if (view.rules.deal + draws <= 14) expect(waysToHold(view, seat, hand)).toBeGreaterThan(0);
          }
        }
      }
    }),
);

test("reading an opponent's choices makes a winner that it did not play less likely", () => {
  const view = turnView(after(arranged(['KH 2S 3S 4D', '2H 5C 6C 7D']), 'KH 2H'));
  const withAce = (readsChoices) =>
    sampledHands(view, 4000, readsChoices).filter(({ hands }) => hands[1].includes('AH')).length;
  expect(withAce(true)).toBeLessThan(0.6 * withAce(false));
});
