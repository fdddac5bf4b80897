import { expect, test } from 'vitest';
import { arrangedMatch, sit } from '../support/viewer.js';

const HANDS = ['9H KD 9D', '3H 4C 5D'];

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
  table.setLookingAway(true);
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
