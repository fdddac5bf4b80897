import type { Destination, OpenTable } from '../table/destination.js';
import { cleanText } from '../text.js';
import { Connection, type ConnectionState, type Trouble } from './client.js';
import { seatingOf } from './seating.js';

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

/** A terminal waits for a table that is out of reach, but not for one that has ended. */
const endOf = ({ trouble }: ConnectionState): Trouble | undefined =>
  trouble?.kind === 'lost' ? undefined : trouble;

/** A table that its host closed, or that this player left, is no failure. */
export function throwIfFailed(connection: Connection): void {
  const end = endOf(connection.getSnapshot());
  if (end && end.kind !== 'closed' && end.kind !== 'left') throw new Error(end.reason);
}

/** The match that a connection is in, for `go-boom join`. */
function remoteTable(connection: Connection): OpenTable {
  const isOver = (): boolean => connection.snapshot().isOver;
  let farewell: string | undefined = LEFT;
  return {
    ...seatingOf([connection]),
    links: { farewell: () => (isOver() ? undefined : farewell) },
    async play() {
      await connection.when((state) => isOver() || endOf(state) !== undefined);
      const end = endOf(connection.getSnapshot());
      if (isOver() || end?.kind === 'left') return;
      farewell = end?.kind === 'closed' ? end.reason : undefined;
      throwIfFailed(connection);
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
        askAgain: last.room.hasNextMatch ? () => connection.playAgain() : undefined,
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
  await connection.when((state) => endOf(state) !== undefined || isDealt(state));
  signal?.removeEventListener('abort', leave);
  if (isDealt(connection.getSnapshot())) return { to: 'table', table: remoteTable(connection) };
  // Or it would take its seat at some later table, with nobody looking.
  if (match !== 0) connection.close();
  return undefined;
}
