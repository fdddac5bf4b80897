import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { PACK } from '../../src/engine/card.js';
import { ONLOOKER } from '../../src/engine/view.js';
import { parseLineup } from '../../src/match/lineup.js';
import { newRecord } from '../../src/match/record.js';
import { standard } from '../../src/modes/standard.js';
import { Match } from '../../src/table/match.js';
import { Table } from '../../src/table/table.js';
import { Viewer } from '../../src/viewer/viewer.js';
import { houseRules, rearranged, TABLE_SIZES } from '../support/positions.js';
import { arrangedMatch, sit } from '../support/viewer.js';

const HANDS = ['9H KD 9D', '3H 4C 5D'];
const overTheWire = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

test('a wrong seat, a stale request and an illegal card are refused, and the match goes on', async () => {
  const { table, match, after } = await sit(arrangedMatch(['Ann', 'Bo'], HANDS));
  const { id } = table.snapshotFor(0).request;
  const before = [match.state, table.snapshotFor(0)];
  expect([
    table.act(1, id, { card: '3H' }),
    table.act(9, id, { card: '9H' }),
    table.act(0, id + 1, { card: '9H' }),
    table.act(0, id, { card: '3H' }),
    table.act(0, id, { card: 'nonsense' }),
    table.act(0, id),
    table.act(1, undefined),
  ]).toEqual([
    'wrong-seat',
    'wrong-seat',
    'stale-request',
    'illegal-card',
    'illegal-card',
    'illegal-card',
    'stale-request',
  ]);
  expect(() => table.next()).toThrow('not over');
  expect(table.links).not.toHaveProperty('match');
  await after();
  expect([match.state, table.snapshotFor(0)]).toEqual(before);

  expect([table.act(0, id, { card: '9H' }), table.act(0, id, { card: 'KD' })]).toEqual([
    undefined,
    'stale-request',
  ]);
  await after();
  expect(table.act(1, table.snapshotFor(1).request.id, { card: '4C' })).toBe('illegal-card');
  expect(match.record.rounds[0].plays).toEqual(['9H']);
});

test('only its own seat can take a card back, or be told about its hand', async () => {
  const { table, game, after } = await sit(arrangedMatch(['Ann', 'Bo'], HANDS), { seats: [0] });
  expect(await table.consult(1, table.snapshotFor(0).request.id)).toBeUndefined();
  await after(() => game.play('9H'));
  expect([table.undo(1), table.undo(0)]).toEqual([false, true]);
});

test("a viewer's help page holds the table up only while it is the only viewer", async () => {
  const { table, game, preferences, after, wait } = await sit(arrangedMatch(['Ann', 'bot'], HANDS));
  await after(() => game.play('9H'));
  game.hold('hidden', true);
  expect((await wait()).view.history).toHaveLength(1);
  const watcher = new Viewer(table, { preferences, seats: [] });
  expect((await wait()).prompt.kind).toBe('choose');
  expect(watcher.getSnapshot().view.hand).toEqual([]);
});

/** The table as another machine would meet it: nothing but JSON goes either way. */
const remote = (table) => ({
  attach: (onChange) => table.attach(onChange),
  snapshotFor: (seat) => overTheWire(table.snapshotFor(seat)),
  act: (...words) => table.act(...overTheWire(words)),
  undo: (seat) => table.undo(seat),
});

/** Takes every snapshot again with the cards that its seat may not see moved about, and finds it the same. */
function expectNoSecrets(table, match, seed) {
  const { state } = match;
  for (const seat of [ONLOOKER, ...state.scores.keys()]) {
    const snapshot = table.snapshotFor(seat);
    const { hands, stock, turn } = state.round;
    const text = JSON.stringify(snapshot);
    expect(JSON.parse(text)).toEqual(snapshot);
    const secrets = [...stock, ...(turn === null ? [] : hands.filter((_, each) => each !== seat).flat())];
    expect([...secrets, match.seed].filter((secret) => text.includes(`"${secret}"`))).toEqual([]);
    // When a round is over the hands are public, and only the stock can be moved.
    match.state =
      turn === null
        ? { ...state, round: { ...state.round, stock: stock.toReversed() } }
        : rearranged(state, seat, seed);
    expect(JSON.stringify(table.takeSnapshot(seat))).toBe(text);
    match.state = state;
  }
}

test.each(TABLE_SIZES)(
  'at %i seats, viewers play whole matches in JSON, and none learns a hidden card',
  (seatCount) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), houseRules(seatCount), async (seed, house) => {
        const random = new Random(seed);
        const seats = parseLineup(['Ann', 'Bo', 'bot', 'Cy', 'Di', 'bot:random', 'Ed'].slice(0, seatCount));
        const match = new Match(newRecord(seats, { ...house, rounds: 2 }, `secret ${seed}`));
        const table = new Table(standard(match));
        const preferences = { settings: { speed: 'instant' } };
        // Three screens share the people among them at random, and a fourth only watches.
        const screenOf = match.people.map(() => random.below(3));
        const viewers = [0, 1, 2, 3].map(
          (screen) =>
            new Viewer(remote(table), {
              preferences,
              seats: match.people.filter((_, place) => screenOf[place] === screen),
            }),
        );
        const playing = table.play(preferences);
        let checked = null;
        while (!table.snapshotFor(ONLOOKER).isOver) {
          if (checked !== table.snapshotFor(ONLOOKER)) expectNoSecrets(table, match, seed);
          checked = table.snapshotFor(ONLOOKER);
          for (const viewer of viewers) {
            const { prompt, view, seats: own } = viewer.getSnapshot();
            expect([ONLOOKER, ...own]).toContain(view.seat);
            if (random.below(20) === 0) viewer.undo();
            else if (prompt?.kind !== 'choose') viewer.answer(prompt?.kind);
            else
              await viewer.play(
                random.below(4) === 0 ? PACK[random.below(52)] : view.legal[random.below(view.legal.length)],
              );
          }
          await new Promise(setImmediate);
        }
        await playing;
        for (const viewer of viewers) expect(viewer.getSnapshot().result.scores).toEqual(match.state.scores);
      }),
      { seed: seatCount, numRuns: 3 },
    ),
);
