import { expect, test } from 'vitest';
import { Board } from '../../src/bots/search/board.js';
import { countOut, noCounts } from '../../src/bots/search/counts.js';
import { advise, isClose, ratingOf } from '../../src/coach/advice.js';
import { factsAbout, reasonFor } from '../../src/coach/reasons.js';
import { knownLacks } from '../../src/coach/tracker.js';
import { whyBetter } from '../../src/coach/why.js';
import { pointsOf, rankOf, strengthOf, suitOf } from '../../src/engine/card.js';
import { forcedAction } from '../../src/engine/reducer.js';
import { winningPlay } from '../../src/engine/trick.js';
import { perform } from '../../src/match/loop.js';
import { makeStyle } from '../../src/terminal/style.js';
import { think } from '../../src/thinking.js';
import { hintSentence, whySentence } from '../../src/viewer/wording/coach.js';
import { textVoice } from '../../src/viewer/wording/voice.js';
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
    fact: { kind: 'sure-winner', thenOut: true },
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
    board.deal(lead.seat);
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

test('a reason leads with what differs most, and a hint that gives up a trick says so', async () => {
  const voice = textVoice(['Ann', 'Bo', 'Cy'], makeStyle({}, 0), false);
  const view = turnView(arranged(['8D 6D 2C', '3S 4S 5S', '7S 8S 9S']));
  const rated = (card, counts) => ({ card, counts: { ...noCounts(), ...counts } });
  const said = (one, other) => whySentence(whyBetter(view, rated('8D', one), rated('6D', other)), voice);
  expect(said({ takesTrick: 0.7, pointsLeft: 9 }, { takesTrick: 0.02, pointsLeft: 11 })).toBe(
    '8♦ takes this trick 7 times in 10, and 6♦ hardly ever.',
  );
  expect(said({ draws: 1.2 }, { takesTrick: 1, draws: 3.1 })).toBe(
    '6♦ could take this trick, but after 8♦ you draw about 1 card, and after 6♦ about 3.',
  );

  let givenUp = 0;
  for (const state of [1, 2, 3].flatMap((seed) => choicePoints(3, seed))) {
    const advice = await adviceIn(state);
    const isGivenUp = advice.cards.some(
      ({ counts }) => counts.takesTrick - advice.cards[0].counts.takesTrick >= 0.3,
    );
    expect(hintSentence(advice, voice).includes('could take this trick, but')).toBe(isGivenUp);
    givenUp += Number(isGivenUp);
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
  const { hands, stock, turn, trick, history } = state.round;
  const hand = hands[turn];
  const elsewhere = [...hands.filter((_, seat) => seat !== turn).flat(), ...stock];
  const inSuit = (cards, suit) => cards.filter((each) => suitOf(each) === suit);
  const strength = (each) => strengthOf(each, state.rules.aces);
  const kept = hand.filter((each) => each !== card);
  const leads = history.filter(
    (event, at) => event.type === 'play' && (at === 0 || history[at - 1].type === 'trick'),
  );
  const ledBefore = (at) => leads.findLast((lead) => history.indexOf(lead) < at).card;
  const checks = {
    'sure-winner': () => takerAfter(state, card) === turn && reason.thenOut === (kept.length === 1),
    'lacks-suit': () =>
      inSuit(hands[reason.seat], suitOf(card)).length === 0 &&
      history.some(
        (event, at) =>
          event.seat === reason.seat &&
          /draw|pass/.test(event.type) &&
          suitOf(ledBefore(at)) === suitOf(card),
      ),
    'scarce-suit': () => inSuit(elsewhere, suitOf(card)).length === reason.count,
    'long-suit': () => inSuit(hand, suitOf(card)).length === reason.count && reason.count > 1,
    'beats-table': () =>
      suitOf(card) === suitOf(trick[0].card) &&
      trick.every((play) => suitOf(play.card) !== suitOf(card) || strength(play.card) < strength(card)),
    'keeps-suit': () => inSuit(kept, reason.suit).length === 1 && inSuit(hand, reason.suit).length === 1,
    'keeps-winner': () =>
      kept.includes(reason.kept) &&
      inSuit(elsewhere, suitOf(reason.kept)).every((each) => strength(each) < strength(reason.kept)),
    'leads-higher': () => trick.length === 0 && strength(card) > strength(reason.than),
    'sheds-points': () => pointsOf(card) - pointsOf(other) === reason.points && reason.points > 0,
    'keeps-higher': () => kept.includes(reason.kept) && strength(reason.kept) > strength(card),
    'keeps-long-suit': () => inSuit(kept, reason.suit).length === reason.count,
  };
  return checks[reason.kind]();
}

test('every reason that can be stated is true in its position', async () => {
  const kinds = new Set();
  for (const seatCount of TABLE_SIZES) {
    await forRounds(seatCount, 12, (seed, house) => {
      for (const state of choicePoints(seatCount, seed, house)) {
        const view = turnView(state);
        for (const [place, card] of view.legal.slice(0, 4).entries()) {
          const other = view.legal.at(place - 1);
          const facts = factsAbout(view, card, other);
          expect(facts.filter((fact) => !holds(fact, state, card, other))).toEqual([]);
          expect([...facts, { kind: 'tested' }]).toContainEqual(reasonFor(view, card, other));
          for (const { kind } of facts) kinds.add(kind);
        }
      }
    });
  }
  expect(kinds.size).toBe(11);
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

test('a lack is known after a draw, and forgotten when later draws may have filled it', () => {
  const drew = after(arranged(['KH AC 3C 4D', '2S 3S 4S 5S'], '6S 2H 7D 2C'), 'KH draw draw');
  expect(knownLacks(turnView(drew))).toEqual([{ seat: 1, suits: ['H'], ranks: ['K'] }]);
  expect(knownLacks(turnView(after(drew, 'AC draw draw')))).toEqual([
    { seat: 1, suits: ['C'], ranks: ['A'] },
  ]);
});
