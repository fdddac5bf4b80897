import { asOnlooker, ONLOOKER } from '../engine/view.js';
import type { Seating } from '../table/host.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import type { Connection } from './client.js';

/** What one device has of a table: a connection for each hand that it holds. All must have been dealt a match. */
export function seatingOf(connections: readonly Connection[]): Seating {
  const [first] = connections;
  // A device is sent only its own seats' snapshots, so the one to show between two hands is made from the first.
  const covered = new WeakMap<SeatSnapshot, SeatSnapshot>();
  const snapshot = (): SeatSnapshot => {
    const own = first.snapshot();
    const common = covered.get(own) ?? { ...own, seat: ONLOOKER, view: asOnlooker(own.view), request: null };
    covered.set(own, common);
    return common;
  };
  const subscribe = (onChange: () => void): (() => void) => {
    const stops = connections.map((connection) => connection.subscribe(onChange));
    return () => {
      for (const stop of stops) stop();
    };
  };
  const notice = (): string | undefined => {
    const states = connections.map((connection) => connection.getSnapshot());
    if (states.some(({ isLost }) => isLost)) return 'The table is not answering. Trying again…';
    return states[0].latest?.view ? undefined : 'The host is seating people.';
  };
  return { onlooker: { snapshot, subscribe }, handles: () => connections, notice };
}
