import { expect, onTestFinished, test, vi } from 'vitest';
import { Guest } from '../../src/net/guest.js';
import { SILENCE_MS } from '../../src/net/protocol.js';
import { Room } from '../../src/net/room.js';

test('a device that stops answering the heartbeat is away, and one that never answered it is not', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const room = new Room({ seats: [], setup: {} });
  const [ann, bo] = ['Ann', 'Bo', 'Cy'].map((name) => {
    const guest = room.guestFor(room.join(name).token);
    guest.connect({ send() {}, end() {} });
    return guest;
  });
  ann.noteHeartbeat();
  bo.noteHeartbeat();
  vi.advanceTimersByTime(SILENCE_MS - 1);
  bo.noteHeartbeat();
  vi.advanceTimersByTime(1);
  expect(room.getSnapshot().map(({ status }) => status)).toEqual(['away', 'joined', 'joined']);
});

test('a device that comes back after a silence, and says nothing again, is away again', async () => {
  // Real timers, since a fake one can be refreshed even after it has been cleared. Only its length is changed.
  const { setTimeout: real } = globalThis;
  const spy = vi.spyOn(globalThis, 'setTimeout').mockImplementationOnce((run) => real(run, 1));
  const guest = new Guest({ name: 'Ann', kind: 'human' }, () => {});
  guest.noteHeartbeat();
  spy.mockRestore();
  for (let times = 0; times < 2; times++) {
    guest.connect({ send() {}, end() {} });
    expect(guest.isHere).toBe(true);
    await vi.waitFor(() => expect(guest.isHere).toBe(false), 20_000);
  }
});
