import { advise } from '../coach/advice.js';
import type { Card } from '../engine/card.js';
import { MAX_NAME_LENGTH, namesOf } from '../match/lineup.js';
import type { Attachment, TableAccess } from '../table/access.js';
import type { Destination } from '../table/destination.js';
import type { Counsel, Snapshot } from '../table/snapshot.js';
import { cleanText } from '../text.js';
import { think } from '../thinking.js';
import { CLOSED, type Connection, type ConnectionState } from './client.js';
import type { PlayingSnapshot } from './protocol.js';

/** Whatever a host sends is made fit to print before it reaches a terminal. */
function printable(snapshot: PlayingSnapshot): PlayingSnapshot {
  const { names, levels, terms } = snapshot;
  return {
    ...snapshot,
    names: namesOf(names.map((name) => ({ name, kind: 'human' }))),
    levels: levels.map((level) => cleanText(level).slice(0, MAX_NAME_LENGTH)),
    terms: {
      allows: { ...terms.allows, steering: false, hosting: false, bedtime: false },
      shows: { ...terms.shows, odds: false },
      refusal: cleanText(terms.refusal ?? ''),
    },
  };
}

/** One match at a table on another machine, for a viewer with one seat at it. */
class RemoteTable implements TableAccess {
  readonly links = { farewell: (): string | undefined => (this.snapshot.isOver ? undefined : this.parting) };
  readonly seats: readonly number[];
  private snapshot: PlayingSnapshot;
  private parting = 'You have left the table. To come back, ask the host to free your seat.';
  private onChange = (): void => {};

  constructor(
    private readonly connection: Connection,
    first: PlayingSnapshot,
  ) {
    this.snapshot = printable(first);
    this.seats = [first.seat];
  }

  snapshotFor(): Snapshot {
    return this.snapshot;
  }

  attach(onChange: () => void): Attachment {
    this.onChange = onChange;
    return { hold() {}, leave: () => this.snapshot.isOver || this.connection.close() };
  }

  async play(): Promise<void> {
    await this.connection.when((state) => {
      this.receive(state);
      return this.snapshot.isOver || state.end !== undefined;
    });
    const said = this.connection.getSnapshot().end?.reason;
    // A connection that was closed from this end has no reason.
    if (this.snapshot.isOver || !said) return;
    const reason = cleanText(said);
    this.parting = reason === CLOSED ? reason : '';
    if (reason !== CLOSED) throw new Error(reason);
    this.snapshot = { ...this.snapshot, stage: 'over', request: null };
    this.onChange();
  }

  act(_seat: number, id: number, { card }: { readonly card?: Card } = {}): Promise<void> {
    return this.connection.answer(id, card);
  }

  /** The host says whether there is anything to tell, and marks the seat as helped. The details follow from the view. */
  async consult(_seat: number, id: number, card?: Card): Promise<Counsel | undefined> {
    const { view } = this.snapshot;
    if (!(await this.connection.consult(id, card))) return undefined;
    const advice = await think(advise(view));
    return card ? { kind: 'warning', advice, card } : { kind: 'hint', advice };
  }

  undo(): Promise<boolean> {
    return this.connection.undo();
  }

  next(): Destination {
    const { snapshot: last, connection } = this;
    if (!last.isOver) return { to: 'quit' };
    const following = (signal?: AbortSignal): Promise<Destination | undefined> =>
      nextTable(connection, last.match, signal);
    return {
      to: 'result',
      last,
      footnote: 'Stay here, and you are in the rematch if the host deals one.',
      offers: {},
      following,
    };
  }

  private receive({ snapshot, isLost }: ConnectionState): void {
    // After a long sleep the host may be a match further on, and this screen simply follows.
    if (snapshot?.view && snapshot.seat === this.seats[0]) this.snapshot = printable(snapshot);
    const notice = isLost
      ? 'The table is not answering. Trying again…'
      : snapshot?.view
        ? undefined
        : 'The host is seating people.';
    if (notice) this.snapshot = { ...this.snapshot, request: null, notice };
    this.onChange();
  }
}

/** Waits for the first match after `match`. It gives nothing if the connection ends first, and ends it if the wait is called off. */
export async function nextTable(
  connection: Connection,
  match = 0,
  signal?: AbortSignal,
): Promise<Destination | undefined> {
  const dealt = ({ snapshot }: ConnectionState): PlayingSnapshot | undefined =>
    snapshot?.view && snapshot.match > match ? snapshot : undefined;
  const leave = (): void => connection.close();
  signal?.addEventListener('abort', leave);
  await connection.when((state) => Boolean(state.end || dealt(state)));
  signal?.removeEventListener('abort', leave);
  const first = dealt(connection.getSnapshot());
  return first && { to: 'table', table: new RemoteTable(connection, first) };
}
