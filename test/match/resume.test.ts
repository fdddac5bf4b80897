import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/levels.js';
import { parseLineup } from '../../src/cli/seats.js';
import { viewOf } from '../../src/engine/view.js';
import { Family } from '../../src/family/family.js';
import { makeRecordText } from '../../src/match/format.js';
import { newRecord } from '../../src/match/record.js';
import { shuffledDeck } from '../../src/match/seed.js';
import { parseRecord } from '../../src/storage/match-reading.js';
import { Match } from '../../src/table/match.js';
import { rematchOf, sameDealsAs } from '../../src/table/start.js';
import { TABLE_SIZES } from '../support/positions.js';
import { fixture, newHome, readJson } from '../support/program.js';

const person = createBot('random', { seed: 'person' });
const reopened = (text) => new Match(parseRecord(Buffer.from(text)));
const newGame = (seats, seed, rules) => new Match(newRecord(parseLineup(seats), rules, seed));

test.each(TABLE_SIZES)(
  'at %i seats, a match resumed from any point goes on as if it had never stopped',
  async (seatCount) => {
    const seats = ['Ann', 'bot:random', 'bot:medium', 'Bo', 'bot:easy', 'bot:random', 'bot'].slice(
      0,
      seatCount,
    );
    const game = newGame(seats, `resume ${seatCount}`, { rounds: 3, aces: seatCount % 2 ? 'low' : 'high' });
    const stops = [];
    await game.play({
      person,
      onStep: ({ state }) => void stops.push({ state, text: makeRecordText(game.record) }),
    });

    for (const { state, text } of stops) {
      const resumed = reopened(text);
      expect(resumed.state.round.hands).toEqual(state.round.hands);
      expect(resumed.state.round.stock).toEqual(state.round.stock);
      // A pass is not stored: it is made again.
      if (!state.round.history.slice(-2).some((event) => event.type === 'pass'))
        expect(resumed.state).toEqual(state);
      await resumed.play({ person, onStep() {} });
      expect(makeRecordText(resumed.record)).toBe(stops.at(-1).text);
    }
  },
);

test('undo goes back to the previous choice with the stock in the same order, and marks the person as helped', async () => {
  const game = newGame(['Ann', 'bot', 'bot'], 'undo', { rounds: 1 });
  const choices = [];
  const stop = new AbortController();
  const choose = (view) => {
    if (view.legal.length > 1) choices.push(game.state);
    if (choices.length === 3) stop.abort();
    return view.legal[0];
  };
  await expect(game.play({ person: { choose }, onStep() {}, signal: stop.signal })).rejects.toThrow(
    'aborted',
  );

  for (const earlier of [choices[1], choices[0]]) {
    expect(game.canUndo(0)).toBe(true);
    game.undo(0);
    expect(game.state).toEqual(earlier);
  }
  expect(viewOf(game.state, 0).legal).toHaveLength(7);
  expect(game.canUndo(0)).toBe(false);
  expect(game.record.seats[0].helped).toBe(true);
});

test.each([null, 5])(
  '"finish after this round" in a match of %s rounds outlasts a resume',
  async (rounds) => {
    newHome();
    const game = newGame(['Ann', 'bot'], 'short', { rounds });
    const stop = new AbortController();
    await game.play({ person, onStep: () => stop.abort(), signal: stop.signal }).catch(() => {});
    game.toggleLastRound();
    const resumed = reopened(makeRecordText(game.record));
    const lengths = [
      resumed,
      rematchOf(new Family(), resumed),
      sameDealsAs(new Family(), resumed.record),
    ].map(({ state }) => state.rules.rounds);
    expect(lengths).toEqual([1, rounds, rounds]);
    resumed.toggleLastRound();
    expect(JSON.parse(makeRecordText(resumed.record))).not.toHaveProperty('cutShort');
    expect(resumed.state.rules.rounds).toBe(rounds);
  },
);

test("the same deals again keep a file's dealers and decks, with no seed and across a resume", async () => {
  newHome();
  const dealt = [2, 2, 0].map((dealer, round) => ({ dealer, deck: shuffledDeck('by hand', round) }));
  const first = new Match({
    ...newRecord(parseLineup(['Ann', 'bot', 'bot']), { rounds: 3 }),
    sameDeals: dealt,
  });
  await first.play({ person, onStep() {} });
  const again = sameDealsAs(new Family(), { ...first.record, seed: undefined, sameDeals: undefined });
  const stop = new AbortController();
  await again.play({ person, onStep: () => stop.abort(), signal: stop.signal }).catch(() => {});
  const resumed = reopened(makeRecordText(again.record));
  await resumed.play({ person, onStep() {} });
  expect(resumed.record.rounds).toMatchObject(dealt);
});

test('a deal to come that could not be dealt is refused when the file is opened', () => {
  const saved = { ...readJson(fixture('version-1/mid-draw.json')), sameDeals: [{ dealer: 0, deck: 'AS' }] };
  expect(() => reopened(JSON.stringify(saved))).toThrow('"sameDeals", deal 1: it needs a whole pack');
});
