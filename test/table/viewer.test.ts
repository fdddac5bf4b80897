import { expect, test, vi } from 'vitest';
import { Family } from '../../src/family/family.js';
import { lesson } from '../../src/modes/lesson/lesson.js';
import { arrangedMatch, sit } from '../support/viewer.js';

const HANDS = ['9H KD 9D', '3H 4C 5D'];

test('a snapshot holds a hand only between its handover and its card', async () => {
  const { game, after } = await sit(arrangedMatch(['Ann', 'bot', 'Bo'], [...HANDS, '4H 6C 7D']));
  const named = (table) => JSON.stringify(table).match(/\b(9H|KD|9D|3H|4C|5D)\b/g) ?? [];
  expect(game.getSnapshot().prompt).toMatchObject({ kind: 'handover', seat: 0 });
  expect(named(game.getSnapshot())).toEqual([]);
  expect(new Set(named(await after(() => game.answer('handover'))))).toEqual(new Set(['9H', 'KD', '9D']));
  await game.hint();
  expect(named(await after(() => game.cover()))).toEqual([]);
  await after(() => game.answer('handover'));
  expect(new Set(named(await after(() => game.play('9H'))))).toEqual(new Set(['9H']));
});

test('a pause lasts by the speed, stands still while it is held, and can be skipped', async () => {
  const { game, table, after } = await sit(arrangedMatch(['Ann', 'bot'], HANDS), {
    settings: { speed: 'slow' },
  });
  const eventsAfter = async (ms) => (await after(() => vi.advanceTimersByTime(ms))).view.history.length;
  await after(() => game.play('9H'));
  expect([await eventsAfter(800 * 1.8 - 1), await eventsAfter(1)]).toEqual([1, 3]);
  table.setLookingAway(true);
  await eventsAfter(60_000);
  expect(game.getSnapshot().prompt).toBeUndefined();
  table.setLookingAway(false);
  expect((await after(() => game.skipWait())).prompt.kind).toBe('choose');
});

test('undo calls off the pause and asks again, and says when there is nothing to take back', async () => {
  const { game, after } = await sit(arrangedMatch(['Ann', 'bot'], HANDS));
  await after(() => game.play('9H'));
  expect(await after(() => game.undo())).toMatchObject({
    prompt: { kind: 'choose' },
    remark: { kind: 'undone' },
    view: { history: [] },
  });
  expect(vi.getTimerCount()).toBe(0);
  expect((await after(() => game.undo())).remark).toEqual({ kind: 'nothing-to-undo' });
});

test('half of a name that skipped a pause is still half of that name', async () => {
  const { game, after } = await sit(arrangedMatch(['Ann', 'bot'], ['9H KD 9D 2D', '3H 4C 5D 6D']));
  await after(() => game.play('9H'));
  await after(() => game.skipWait());
  await after(() => game.skipWait({ rank: 'K' }));
  expect((await after(() => game.change((choice) => choice.name({ suit: 'D' })))).cursor).toBe('KD');
});

test('a script speaks, objects, and ends where it says', async () => {
  const { game, after, wait } = await sit(lesson(new Family(), 3));
  expect((await wait()).coaching).toMatch(/^Tip 3/);
  expect(await after(() => game.play('9S'))).toMatchObject({ cursor: 'KD', remark: { kind: 'script' } });
  await after(() => game.play());
  await wait();
  await after(() => game.play());
  expect(await wait()).toMatchObject({ stage: 'scores', nextLabel: 'play an easy game' });
  expect((await after(() => game.answer('go-on'))).stage).toBe('over');
});
