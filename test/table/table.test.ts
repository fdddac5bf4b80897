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
import { arrangedMatch, seatsAt, sit } from '../support/viewer.js';

const HANDS = ['9H KD 9D', '3H 4C 5D'];
const overTheWire = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

test('a wrong seat, a stale request and an illegal card are refused, and the match goes on', async () => {
  const { table, match, after } = await sit(arrangedMatch(['Ann', 'Bo'], HANDS));
  const { id } = table.sit(0).snapshot().request;
  const before = [match.state, table.sit(0).snapshot()];
  expect([
    await table.sit(1).act(id, '3H'),
    await table.sit(9).act(id, '9H'),
    await table.sit(0).act(id + 1, '9H'),
    await table.sit(0).act(id, '3H'),
    await table.sit(0).act(id, 'nonsense'),
    await table.sit(0).act(id),
    await table.sit(1).act(undefined),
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
  expect([match.state, table.sit(0).snapshot()]).toEqual(before);

  expect([await table.sit(0).act(id, '9H'), await table.sit(0).act(id, 'KD')]).toEqual([
    undefined,
    'stale-request',
  ]);
  await after();
  expect(await table.sit(1).act(table.sit(1).snapshot().request.id, '4C')).toBe('illegal-card');
  expect(match.record.rounds[0].plays).toEqual(['9H']);
});

test('only its own seat can take a card back, or be told about its hand', async () => {
  const { table, game, after } = await sit(arrangedMatch(['Ann', 'Bo'], HANDS), { seats: [0] });
  expect(await table.sit(1).consult(table.sit(0).snapshot().request.id)).toBeUndefined();
  await after(() => game.play('9H'));
  expect([await table.sit(1).undo(), await table.sit(0).undo()]).toEqual([false, true]);
});

test("the host's help page holds the bots up only while nobody is on a device", async () => {
  const { table, game, after, wait } = await sit(arrangedMatch(['Ann', 'bot', 'Bo'], [...HANDS, '4H 6C 7D']));
  await after(() => game.answer('handover'));
  await after(() => game.play('9H'));
  game.setHidden(true);
  expect((await wait()).view.history).toHaveLength(1);
  table.noteAttendance({ devices: [2], away: [], isSeating: false });
  expect(await wait()).toMatchObject({ waitingFor: [2], view: { hand: [] } });
});

test('once the next turn has been shown to others, the handle itself refuses an undo', async () => {
  const { table, after } = await sit(arrangedMatch(['Ann', 'Bo'], HANDS), { seats: [] });
  const [ann, bo] = [table.sit(0), table.sit(1)];
  await after(() => ann.act(ann.snapshot().request.id, '9H'));
  expect([ann, bo, table.onlooker].map((handle) => handle.snapshot().undoSeat)).toEqual([
    0,
    undefined,
    undefined,
  ]);
  bo.noteShown(bo.snapshot().request.id);
  expect([ann.snapshot().undoSeat, await ann.undo()]).toEqual([undefined, false]);
});

/** A handle as another machine would meet it: nothing but JSON goes either way. */
const remote = (handle) => ({
  snapshot: () => overTheWire(handle.snapshot()),
  subscribe: (onChange) => handle.subscribe(onChange),
  act: (...words) => handle.act(...overTheWire(words)),
  noteShown: (id) => handle.noteShown(id),
  undo: () => handle.undo(),
});

/** Takes every snapshot again with the cards that its seat may not see moved about, and finds it the same. */
function expectNoSecrets(table, match, seed) {
  const { state } = match;
  for (const seat of [ONLOOKER, ...state.scores.keys()]) {
    const snapshot = table.sit(seat).snapshot();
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
    expect(JSON.stringify(table.sit(seat).takeSnapshot())).toBe(text);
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
            new Viewer(
              seatsAt(
                table,
                match.people.filter((_, place) => screenOf[place] === screen),
                remote,
              ),
              preferences,
              'full screen',
            ),
        );
        const playing = table.play(preferences);
        let checked = null;
        while (!table.sit(ONLOOKER).snapshot().isOver) {
          if (checked !== table.sit(ONLOOKER).snapshot()) expectNoSecrets(table, match, seed);
          checked = table.sit(ONLOOKER).snapshot();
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
