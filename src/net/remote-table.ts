import { Observable } from '../runtime/observable.js';
import type { Destination, Evening, NextMatchNews, OpenTable } from '../table/destination.js';
import { cleanText } from '../words/text.js';
import { CLOSED, Connection, type ConnectionState, type Trouble } from './client.js';
import { nextMatchFor } from './next-match.js';
import { type DeviceHandle, seatingOf } from './seating.js';

const LEFT = 'You have left the table. To come back, run the same command again.';

export class TerminalConnection extends Connection {
  constructor(link: string, token: string) {
    super(link, token, cleanText);
  }

  /** If the table could not be understood, this gives the seat back, so that nobody waits for it, and throws. */
  async finish(): Promise<void> {
    const { trouble } = this.getSnapshot();
    this.close();
    if (trouble?.kind !== 'garbled') return;
    await this.giveSeatBack().catch(() => {});
    throw new Error(trouble.reason);
  }
}

/** A terminal waits for a table that is out of reach, but not for one that has closed, or that has no seat for it. */
const endOf = ({ trouble }: ConnectionState): Trouble | undefined =>
  trouble?.kind === 'lost' ? undefined : trouble;

/** A table that its host closed, or that this player left, is no failure. */
export function throwIfFailed(connection: Connection): void {
  const end = endOf(connection.getSnapshot());
  if (end && end.kind !== 'closed' && end.kind !== 'left') throw new Error(end.reason);
}

/** One match at a connection's table. It keeps its last snapshot once the table has gone on to another. */
function handleFor(connection: Connection): DeviceHandle {
  let last = connection.snapshot();
  return {
    snapshot() {
      if (connection.snapshot().match === last.match) last = connection.snapshot();
      return last;
    },
    getSnapshot: connection.getSnapshot,
    subscribe: connection.subscribe,
    act: (id, card) => connection.act(id, card),
    consult: (id, card) => connection.consult(id, card),
    noteShown: (id) => connection.noteShown(id),
    undo: () => connection.undo(),
  };
}

/** The match that a connection is in, for `go-boom join`. */
function remoteTable(connection: Connection): OpenTable {
  const handle = handleFor(connection);
  const { match } = connection.snapshot();
  const isOver = (): boolean => handle.snapshot().isOver;
  // A host that was lost comes back with a table of its own, even for the same match.
  const isReplaced = (): boolean => connection.snapshot().match !== match;
  let farewell: string | undefined = LEFT;
  return {
    ...seatingOf([handle]),
    links: { farewell: () => (isOver() || isReplaced() ? undefined : farewell) },
    async play() {
      await connection.when((state) => isOver() || isReplaced() || endOf(state) !== undefined);
      const end = endOf(connection.getSnapshot());
      if (isOver() || !end || end.kind === 'left') return;
      farewell = end.kind === 'closed' ? end.reason : undefined;
      throwIfFailed(connection);
    },
    leave() {
      if (!isOver() && !isReplaced()) connection.close();
    },
    next() {
      const last = handle.snapshot();
      if (!last.isOver)
        return isReplaced() ? { to: 'table', table: remoteTable(connection) } : { to: 'quit' };
      return { to: 'result', last, offers: {}, evening: new RemoteEvening(connection, match) };
    },
  };
}

/** What follows a result at someone else's table. */
class RemoteEvening extends Observable<NextMatchNews> implements Evening {
  constructor(
    private readonly connection: Connection,
    private readonly match: number,
  ) {
    super();
    connection.subscribe(() => this.changed());
  }

  ask(): Promise<unknown> {
    return this.connection.playAgain();
  }

  following(signal?: AbortSignal): Promise<Destination | undefined> {
    return nextTable(this.connection, this.match, signal);
  }

  protected takeSnapshot(): NextMatchNews {
    const state = this.connection.getSnapshot();
    const { latest, trouble } = state;
    if (!latest || endOf(state) || isLastResult(state)) return { canAsk: false, text: CLOSED };
    if (trouble) return { canAsk: false, text: 'The table is not answering. Waiting for it to come back…' };
    return nextMatchFor(latest.room, [latest.names[latest.seat]]);
  }
}

const isLastResult = ({ latest }: ConnectionState): boolean =>
  latest?.room.phase === 'over' && !latest.room.hasNextMatch;

/** Waits for the first match after `match`. It gives nothing if the connection ends first, and ends it if the wait is called off. */
export async function nextTable(
  connection: Connection,
  match = 0,
  signal?: AbortSignal,
): Promise<Destination | undefined> {
  const isDealt = ({ playing }: ConnectionState): boolean => playing !== undefined && playing.match !== match;
  const leave = (): void => connection.close();
  signal?.addEventListener('abort', leave);
  await connection.when((state) => endOf(state) !== undefined || isDealt(state) || isLastResult(state));
  signal?.removeEventListener('abort', leave);
  if (isDealt(connection.getSnapshot())) return { to: 'table', table: remoteTable(connection) };
  // Or it would take its seat at some later table, with nobody looking.
  if (match !== 0) connection.close();
  return undefined;
}
