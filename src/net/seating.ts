import { asOnlooker, ONLOOKER } from '../engine/view.js';
import type { SeatHandle } from '../table/handle.js';
import type { Seating } from '../table/host.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import type { Connection } from './client.js';

/** A seat on another machine, with how its connection stands. */
export type DeviceHandle = SeatHandle & Pick<Connection, 'getSnapshot'>;

/** What one device has of a table: a connection for each hand that it holds. All must have been dealt a match. */
export function seatingOf(connections: readonly DeviceHandle[]): Seating {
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
    const { isSaved, isOver, isPaused } = snapshot();
    const trouble = connections.map((connection) => connection.getSnapshot().trouble).find(Boolean);
    if (trouble)
      return isOver || trouble.kind !== 'lost'
        ? undefined
        : `${trouble.reason} ${isSaved ? 'The match is saved. ' : ''}Waiting for it to come back…`;
    if (!first.getSnapshot().latest?.view) return 'The host is seating people.';
    return isPaused ? 'The host has paused the game.' : undefined;
  };
  // A hand that a bot is playing needs no handover, and is shown only where there is no other.
  const handles = (): readonly DeviceHandle[] => {
    const awake = connections.filter((each) => !snapshot().resting.includes(each.snapshot().seat));
    return awake.length > 0 ? awake : [first];
  };
  return { onlooker: { snapshot, subscribe }, handles, notice };
}
