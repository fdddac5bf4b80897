import { expect, onTestFinished, test, vi } from 'vitest';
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
