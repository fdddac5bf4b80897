import { expect, onTestFinished, test, vi } from 'vitest';
import { Family } from '../../src/family/family.js';
import { Guest } from '../../src/net/guest.js';
import { LiveRoom } from '../../src/net/live-room.js';
import { SILENCE_MS } from '../../src/net/protocol.js';
import { FamilyLink } from '../../src/storage/family-link.js';
import { newHome } from '../support/program.js';

test('a device that stops answering the heartbeat is away, and one that never answered it is not', () => {
  newHome();
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const room = new LiveRoom({ seats: [], setup: {} }, new FamilyLink(), new Family(), true);
  const [ann, bo] = ['Ann', 'Bo', 'Cy'].map((name) => {
    const guest = room.admit(room.join(name).token);
    guest.connect({ send() {}, end() {} });
    return guest;
  });
  ann.noteHeartbeat();
  bo.noteHeartbeat();
  vi.advanceTimersByTime(SILENCE_MS - 1);
  bo.noteHeartbeat();
  vi.advanceTimersByTime(1);
  expect(room.getSnapshot().seats.map(({ status }) => status)).toEqual(['away', 'joined', 'joined']);
});

test('a device that comes back after a silence, and says nothing again, is away again', async () => {
  // Real timers, since a fake one can be refreshed even after it has been cleared. Only its length is changed.
  const { setTimeout: real } = globalThis;
  const guest = new Guest('token', () => {});
  const spy = vi.spyOn(globalThis, 'setTimeout').mockImplementationOnce((run) => real(run, 1));
  guest.noteUse();
  guest.noteHeartbeat();
  spy.mockRestore();
  for (let times = 0; times < 2; times++) {
    guest.connect({ send() {}, end() {} });
    expect(guest.presence).toBe('here');
    await vi.waitFor(() => expect(guest.presence).toBe('away'), 20_000);
  }
});

test('a reload is not being away, and a token that never arrived does not hold its seat', () => {
  newHome();
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const room = new LiveRoom({ seats: [], setup: {} }, new FamilyLink(), new Family(), true);
  const statuses = () => room.getSnapshot().seats.map(({ status }) => status);
  const disconnect = room.admit(room.join('Ann').token).connect({ send() {}, end() {} });
  const lost = room.join('Bo', 'a key');
  expect(() => room.join('Bo', 'another key')).toThrow('already playing');
  room.join('Bo', 'a key');
  expect(room.knows(lost.token)).toBe(false);
  disconnect();
  vi.advanceTimersByTime(2999);
  expect(statuses()).toEqual(['joined', 'joined']);
  vi.advanceTimersByTime(1);
  expect(statuses()).toEqual(['away', 'away']);
  expect(() => room.join('Ann')).toThrow('already playing');
  expect(room.join('Bo').seat).toBe(1);
});
