import fc from 'fast-check';
import { Random } from '../../src/bots/search/random.js';
import { PACK } from '../../src/engine/card.js';
import { HOUSE_ROWS } from '../../src/engine/house.js';
import { forcedAction } from '../../src/engine/reducer.js';
import { makeRules } from '../../src/engine/rules.js';
import { newMatch } from '../../src/engine/state.js';
import { viewOf } from '../../src/engine/view.js';
import { perform } from '../../src/match/loop.js';
import { shuffledDeck } from '../../src/match/seed.js';

export const TABLE_SIZES = [2, 3, 4, 5, 6, 7];

export const cards = (text) => text.split(' ').filter(Boolean);

/** A round in which seat 0 leads. The stock starts with `stock`, and the cards not named lie under it. */
export function arranged(hands, stock = '', house = {}) {
  const held = hands.map(cards);
  const top = [...held[0].flatMap((_, place) => held.map((hand) => hand[place])), ...cards(stock)];
  const deck = [...top, ...PACK.filter((card) => !top.includes(card))];
  const rules = makeRules(hands.length, { deal: held[0].length, ...house });
  return perform(newMatch(hands.length, rules), { type: 'deal', dealer: hands.length - 1, deck }).state;
}

/** Plays cards, or the words `draw` and `pass`, for whoever is on turn. */
export function after(start, moves) {
  return cards(moves).reduce((state, move) => {
    const seat = state.round.turn;
    const isForced = move === 'draw' || move === 'pass';
    return perform(state, isForced ? { type: move, seat } : { type: 'play', seat, card: move }).state;
  }, start);
}

/** Every step of one randomly played round, the deal first. */
export function randomRound(seatCount, seed, house = {}) {
  const random = new Random(seed);
  const deal = { type: 'deal', dealer: random.below(seatCount), deck: shuffledDeck(String(seed), 0) };
  const steps = [perform(newMatch(seatCount, makeRules(seatCount, house)), deal)];
  for (let { state } = steps[0]; state.round.turn !== null; state = steps.at(-1).state) {
    if (steps.length > 500) throw new Error('The round does not end.');
    const seat = state.round.turn;
    const { legal } = viewOf(state, seat);
    steps.push(
      perform(
        state,
        forcedAction(state.round) ?? { type: 'play', seat, card: legal[random.below(legal.length)] },
      ),
    );
  }
  return steps;
}

export const turnView = (state) => viewOf(state, state.round.turn);

/** The states of a random round in which the seat on turn has a real choice. */
export const choicePoints = (seatCount, seed, house) =>
  randomRound(seatCount, seed, house)
    .map((step) => step.state)
    .filter((state) => state.round.turn !== null && turnView(state).legal.length > 1);

/** Every house rule that New game offers, at any of its values. */
export const houseRules = (seatCount) =>
  fc.record(
    Object.fromEntries(
      HOUSE_ROWS.filter(([, rule]) => rule.label).map(([key, rule]) => [
        key,
        rule.kind === 'word'
          ? fc.constantFrom(...Object.keys(rule.words))
          : fc.option(
              rule.kind === 'seats'
                ? fc.array(fc.nat(8), { minLength: seatCount, maxLength: seatCount })
                : fc.integer({ min: 1, max: rule.most(seatCount) }),
              { nil: undefined, freq: 2 },
            ),
      ]),
    ),
  );

/** Checks something of many seeded rounds, under all house rules. */
export const forRounds = (seatCount, numRuns, check) =>
  fc.assert(
    fc.asyncProperty(fc.nat(), houseRules(seatCount), async (seed, house) => void (await check(seed, house))),
    {
      seed: seatCount,
      numRuns,
    },
  );

/** The same position, with every card that `viewer` cannot see put somewhere else. */
export function rearranged(state, viewer, seed) {
  const { hands, stock, history } = state.round;
  const hidden = [...hands.flatMap((hand, seat) => (seat === viewer ? [] : hand)), ...stock];
  const others = shuffledDeck(`rearranged ${seed}`, 0).filter((card) => hidden.includes(card));
  const swap = (card) => others[hidden.indexOf(card)] ?? card;
  const round = {
    ...state.round,
    hands: hands.map((hand) => hand.map(swap)),
    stock: stock.map(swap),
    history: history.map((event) => (event.type === 'draw' ? { ...event, card: swap(event.card) } : event)),
  };
  return { ...state, round };
}
