import type { Destination, OpenTable } from '../table/destination.js';
import { CLOSED, type Connection, type ConnectionState } from './client.js';
import { seatingOf } from './seating.js';

const LEFT = 'You have left the table. To come back, ask the host to free your seat.';

/** The match that a connection is in, for `go-boom join`. */
function remoteTable(connection: Connection): OpenTable {
  const isOver = (): boolean => connection.snapshot().isOver;
  // A connection that was closed from this end has no reason.
  const reason = (): string | undefined => connection.getSnapshot().end?.reason || undefined;
  const farewell = (): string | undefined => {
    if (isOver()) return undefined;
    // Any other reason has been raised as an error.
    return reason() === CLOSED ? CLOSED : reason() ? undefined : LEFT;
  };
  return {
    ...seatingOf([connection]),
    links: { farewell },
    async play() {
      await connection.when(({ end }) => isOver() || end !== undefined);
      if (!isOver() && reason() && reason() !== CLOSED) throw new Error(reason());
    },
    leave() {
      if (!isOver()) connection.close();
    },
    next() {
      const last = connection.snapshot();
      if (!last.isOver) return { to: 'quit' };
      const footnote = 'Stay here, and you are in the rematch if the host deals one.';
      return {
        to: 'result',
        last,
        footnote,
        offers: {},
        following: (signal) => nextTable(connection, last.match, signal),
      };
    },
  };
}

/** Waits for the first match after `match`. It gives nothing if the connection ends first, and ends it if the wait is called off. */
export async function nextTable(
  connection: Connection,
  match = 0,
  signal?: AbortSignal,
): Promise<Destination | undefined> {
  const isDealt = ({ playing }: ConnectionState): boolean => playing !== undefined && playing.match !== match;
  const leave = (): void => connection.close();
  signal?.addEventListener('abort', leave);
  await connection.when((state) => state.end !== undefined || isDealt(state));
  signal?.removeEventListener('abort', leave);
  return isDealt(connection.getSnapshot()) ? { to: 'table', table: remoteTable(connection) } : undefined;
}
