import { expect, test } from 'vitest';
import { Board } from '../../src/bots/search/board.js';
import { countOut, noCounts } from '../../src/bots/search/counts.js';
import { advise, ratingOf } from '../../src/coach/advice.js';
import { hintSentence } from '../../src/coach/hints.js';
import { isClose, markOf } from '../../src/coach/marks.js';
import { PRINCIPLES, reasonsFor } from '../../src/coach/principles.js';
import { toSeat, whySentence } from '../../src/coach/sentences.js';
import { knownLacks, possibleLastCards } from '../../src/coach/tracker.js';
import { whyBest, whyBetter } from '../../src/coach/why.js';
import { matches, pointsOf, rankOf, strengthOf, suitOf } from '../../src/engine/card.js';
import { forcedAction } from '../../src/engine/reducer.js';
import { winningPlay } from '../../src/engine/trick.js';
import { perform } from '../../src/match/loop.js';
import { think } from '../../src/runtime/thinking.js';
import { makeStyle } from '../../src/terminal/style.js';
import { textVoice } from '../../src/viewer/wording/voice.js';
import { dealWholePack } from '../../tools/deal.js';
import { solvedEndgames } from '../support/minimax.js';
import {
  after,
  arranged,
  choicePoints,
  forRounds,
  randomRound,
  TABLE_SIZES,
  turnView,
} from '../support/positions.js';

/** Enough where only the words are in question. */
const FEW_PLAYOUTS = 200;
const adviceIn = (state) => think(advise(turnView(state)));

test('in a solved endgame, every card gets its exact value and loss', async () => {
  for (const { view, values, best } of solvedEndgames(25)) {
    for (const { card, points, loss } of (await think(advise(view))).cards) {
      expect(points).toBeCloseTo(values.get(card));
      expect(loss).toBeCloseTo(best - values.get(card));
    }
  }
});

test('it finds the card that wins for certain, and says why', async () => {
  const advice = await adviceIn(after(arranged(['9D 4C', '9S KD']), '9D'));
  expect(advice.cards.map(({ card, counts }) => [card, counts.goesOut])).toEqual([
    ['KD', 1],
    ['9S', 0],
  ]);
  expect(advice.why).toMatchObject({
    other: '9S',
    values: [1, 0],
    reason: { idea: 'control', beatenBy: [0, null] },
  });
});

test('cards that differ only by sampling noise are a close call, and lose nothing', async () => {
  for (const rank of ['3', '6', '9', 'J', 'K']) {
    const advice = await adviceIn(
      arranged([`${rank}S ${rank}H ${rank}C ${rank}D`, '2S 2H 2C 2D', '4S 4H 4C 4D']),
    );
    expect(advice.cards.every(isClose)).toBe(true);
    expect(ratingOf(advice, `${rank}D`).loss).toBe(0);
  }
});

test('what is counted after a card is what the reducer does with it', () =>
  forRounds(4, 40, (seed, house) => {
    const steps = randomRound(4, seed, house);
    const [{ action, state: dealt }, { action: lead }] = steps;
    const { history } = steps.at(-1).state.round;
    const board = new Board(4, dealt.rules);
    board.stock.set(action.deck.toReversed().map(board.numbering.numberOf));
    dealWholePack(board, lead.seat);
    const chosen = steps.flatMap((step) =>
      step.action.type === 'play' ? [board.numbering.numberOf(step.action.card)] : [],
    );
    const [counts, rival] = [noCounts(), (lead.seat + 2) % 4];
    board.play(chosen.shift());
    countOut(board, lead.seat, rival, { pick: () => chosen.shift() }, counts);
    const draws = (seat) => history.filter((event) => event.type === 'draw' && event.seat === seat).length;
    const [{ winner, points }] = steps.at(-1).state.results;
    expect(counts).toEqual({
      takesTrick: Number(history.find(({ type }) => type === 'trick')?.seat === lead.seat),
      draws: draws(lead.seat),
      rivalDraws: draws(rival),
      goesOut: Number(winner === lead.seat),
      pointsLeft: points[lead.seat],
    });
  }));

const VOICE = textVoice(['Ann', 'Bo', 'Cy'], makeStyle({}, 0), false);
const rated = (card, loss, counts) => ({ card, loss, counts: { ...noCounts(), ...counts } });

const THREE_DIAMONDS = turnView(arranged(['KD 6D 5D', '3S 4S 5S', '7S 8S 9S']));
const hintAmong = (cards, view = THREE_DIAMONDS) =>
  hintSentence({ cards, why: whyBest(view, cards[0], cards.slice(1)) }, view, VOICE);

test('a reason is a fact on the table, in the right tense, and calls only its reader "you"', () => {
  const why = whyBetter(THREE_DIAMONDS, rated('KD', 0, { goesOut: 0.7 }), rated('6D', 9, { goesOut: 0.02 }));
  expect(whySentence(why, toSeat(0, VOICE), 'now')).toBe('You are nearly out, and few cards can beat it.');
  expect(whySentence(why, VOICE, 'afterwards')).toBe('Ann was nearly out, and few cards could beat K♦.');
});

test('with no principle, a reason says what the search found, and owns up to giving a trick away', () => {
  const why = whyBetter(
    THREE_DIAMONDS,
    rated('5D', 0, { rivalDraws: 4.04 }),
    rated('6D', 5, { takesTrick: 1, rivalDraws: 2.1 }),
  );
  expect(whySentence(why, VOICE, 'now')).toBe('Let this trick go: it will probably make Bo draw more.');
});

test.each([0, 0.4, 0.7, 0.99, 1, 3])(
  'a card that loses %f is about as good in a hint just when it is marked good',
  (loss) => {
    const hint = hintAmong([rated('KD', 0), rated('6D', loss)]);
    expect(hint.includes('about as good')).toBe(markOf({ round: 0, loss }) === 'good');
  },
);

test('a hint is short and has no figures, in a match for points or for stars', async () => {
  const states = [2, 4, 7].flatMap((seats) => [
    ...choicePoints(seats, 1),
    ...choicePoints(seats, 2, { booms: 2 }),
  ]);
  const voice = textVoice([...'ABCDEFG'], makeStyle({}, 0), false);
  expect(states.length).toBeGreaterThan(20);
  for (const state of states) {
    const hint = hintSentence(await think(advise(turnView(state), FEW_PLAYOUTS)), turnView(state), voice);
    expect(hint.replace(/\w+[♠♥♣♦]/g, '')).not.toMatch(/\d|%|star/);
    expect(hint.split(' ').length).toBeLessThanOrEqual(24);
  }
});

test.each([
  [['9D 4C', 'KD 2C'], 'It wins the trick, so you lead next.'],
  [['9D 4C', 'KD 2C', '3S 4S'], 'If nobody beats it, you lead next.'],
  [['9D 4C', '3D 2C'], 'Then you need someone to lead a club or a two.'],
  [['9D 4C 5C', '3D 2C 2S'], 'It is your last diamond, so the next one may make you draw.'],
])('when one card of %j fits, the hint says what comes next', async (hands, next) => {
  const state = after(arranged(hands), '9D');
  expect(hintSentence(await adviceIn(state), turnView(state), VOICE)).toContain(next);
});

test('a block comes before any other reason, and before any other card to compare with', () => {
  const blocking = [2, 3, 4, 7]
    .flatMap((seatCount) => [...Array(40).keys()].flatMap((seed) => choicePoints(seatCount, seed)))
    .map(turnView)
    .flatMap((view) => {
      const [card, ...others] = view.legal;
      const ideas = others.map((other) => reasonsFor(view, card, other).map(({ idea }) => idea));
      return ideas.flat().includes('block') ? [{ view, card, others, ideas }] : [];
    });
  expect(blocking.length).toBeGreaterThan(3);
  for (const { view, card, others, ideas } of blocking) {
    for (const own of ideas) expect(own.indexOf('block')).toBeLessThanOrEqual(0);
    const takers = others.map((other) => rated(other, 5, { takesTrick: 1 }));
    expect(whyBest(view, rated(card, 0), takers).reason.idea).toBe('block');
  }
});

test('a hint that gives up a trick, when taking it is worse, says why', async () => {
  let givenUp = 0;
  for (const state of [1, 2, 3, 4].flatMap((seed) => choicePoints(3, seed))) {
    const advice = await think(advise(turnView(state), 5 * FEW_PLAYOUTS));
    const taker = advice.cards.find(
      (each) => !isClose(each) && each.counts.takesTrick - advice.cards[0].counts.takesTrick >= 0.3,
    );
    if (!taker) continue;
    expect(advice.why.givesUpTrick).toBe(true);
    if (!advice.why.reason) expect(whySentence(advice.why, VOICE, 'now')).toContain('Let this trick go');
    givenUp++;
  }
  expect(givenUp).toBeGreaterThan(0);
});

/** Plays out the trick with the others doing their best to take it, and returns who is on turn then. */
function takerAfter(start, card) {
  let state = after(start, card);
  while (state.round.turn !== null && state.round.trick.length > 0) {
    const { legal, trick, seat } = turnView(state);
    const winner = legal.find(
      (each) => winningPlay([...trick, { seat, card: each }], state.rules.aces).seat === seat,
    );
    state = perform(
      state,
      forcedAction(state.round) ?? { type: 'play', seat, card: winner ?? legal[0] },
    ).state;
  }
  return state.round.turn;
}

/** Judges a reason on the true state, hidden cards and all. */
function holds(reason, state, card, other) {
  const { hands, stock, turn, trick } = state.round;
  const hand = hands[turn];
  const elsewhere = [...hands.filter((_, seat) => seat !== turn).flat(), ...stock];
  const inSuit = (cards, as) => cards.filter((each) => suitOf(each) === suitOf(as));
  const above = (each) =>
    inSuit(elsewhere, each).filter(
      (out) => strengthOf(out, state.rules.aces) > strengthOf(each, state.rules.aces),
    ).length;
  const fitting = (each) => elsewhere.filter((out) => matches(out, each)).length;
  const answered = (gone) =>
    elsewhere.filter((out) => hand.some((held) => held !== gone && matches(held, out))).length;
  const isShort = () => hands[reason.seat].length === reason.size && reason.size <= 3;
  const isLetOut = (lead) => matches(hands[reason.seat][0], lead);
  const checks = {
    block: () =>
      trick.length === 0 &&
      hands[reason.seat].length === 1 &&
      (reason.isSureToFit ? isLetOut(other) : !isLetOut(card)) &&
      [undefined, suitOf(hands[reason.seat][0])].includes(reason.suit),
    save: () =>
      hands.every(({ length }) => length > 3) &&
      above(other) === reason.beatenBy &&
      above(card) > above(other),
    scarce: () =>
      trick.length === 0 &&
      `${reason.fitting}` === `${fitting(card)},${fitting(other)}` &&
      fitting(card) < fitting(other),
    gap: () =>
      trick.length === 0 && inSuit(hands[reason.seat], card).length === 0 && suitOf(card) !== suitOf(other),
    cover: () =>
      answered(card) - answered(other) === reason.more &&
      Boolean(reason.suit) === (inSuit(hand, other).length === 1),
    control: () =>
      isShort() &&
      (reason.beatenBy[0] > 0
        ? above(card) === reason.beatenBy[0]
        : [turn, null].includes(takerAfter(state, card))),
    shed: () => isShort() && reason.seat !== turn && pointsOf(card) - pointsOf(other) === reason.more,
  };
  return checks[reason.idea]();
}

test('a principle is true of the better card, and never of the other as well', async () => {
  const ideas = new Set();
  for (const seatCount of TABLE_SIZES) {
    await forRounds(seatCount, 12, (seed, house) => {
      for (const state of choicePoints(seatCount, seed, house)) {
        const view = turnView(state);
        for (const [place, card] of view.legal.slice(0, 4).entries()) {
          const other = view.legal.at(place - 1);
          const reasons = reasonsFor(view, card, other);
          const against = reasonsFor(view, other, card).map(({ idea }) => idea);
          expect(
            reasons.filter((reason) => !holds(reason, state, card, other) || against.includes(reason.idea)),
          ).toEqual([]);
          for (const { idea } of reasons) ideas.add(idea);
        }
      }
    });
  }
  expect(ideas).toEqual(new Set(PRINCIPLES));
});

test.each(TABLE_SIZES)('at %i seats, the tracker never says that a player lacks what it holds', (seatCount) =>
  forRounds(seatCount, 20, (seed, house) => {
    for (const state of choicePoints(seatCount, seed, house)) {
      for (const { seat, suits, ranks } of knownLacks(turnView(state))) {
        expect(
          state.round.hands[seat].filter(
            (card) => suits.includes(suitOf(card)) || ranks.includes(rankOf(card)),
          ),
        ).toEqual([]);
      }
    }
  }),
);

test.each(TABLE_SIZES)('at %i seats, a last card is always among those that it is said to be', (seatCount) =>
  forRounds(seatCount, 40, (seed, house) => {
    for (const state of choicePoints(seatCount, seed, house))
      for (const { seat, cards } of possibleLastCards(turnView(state)))
        expect(cards).toContain(state.round.hands[seat][0]);
  }),
);

test('a lack is known after a draw, and forgotten when later draws may have filled it', () => {
  const drew = after(arranged(['KH AC 3C 4D', '2S 3S 4S 5S'], '6S 2H 7D 2C'), 'KH draw draw');
  expect(knownLacks(turnView(drew))).toEqual([{ seat: 1, suits: ['H'], ranks: ['K'] }]);
  expect(knownLacks(turnView(after(drew, 'AC draw draw')))).toEqual([
    { seat: 1, suits: ['C'], ranks: ['A'] },
  ]);
});

test('a hint owns up to every card that is about as good', () => {
  const view = turnView(arranged(['2D 3D 4D 5D', '3S 4S 5S 6S']));
  const hint = (...losses) =>
    hintAmong(
      losses.map((loss, place) => rated(`${place + 2}D`, loss)),
      view,
    );
  expect(hint(0, 0, 5, 5)).toMatch(/ 3♦ is about as good\.$/);
  expect(hint(0, 0, 0, 5)).toMatch(/ Two others are about as good\.$/);
  expect(hint(0, 0, 0, 0)).toBe('Lead 2♦ or any other. They are about as good as each other.');
});
