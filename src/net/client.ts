/* A device's end of the protocol, for the phone's page and for `go-boom join` alike. */
import { createEventSource, type EventSourceClient } from 'eventsource-client';
import * as v from 'valibot';
import type { Card } from '../engine/card.js';
import { codeOf, InputError } from '../errors.js';
import { Observable } from '../observable.js';
import { YOU } from '../text.js';
import {
  type DeviceSnapshot,
  type FreeSeats,
  parseSnapshot,
  RefusalSchema,
  SeatsSchema,
  SILENCE_MS,
  type Tip,
  TipSchema,
  WelcomeSchema,
} from './protocol.js';

const MOST_MESSAGE_BYTES = 2_000_000;
const ANSWER_MS = 8000;

const GARBLED = 'That link does not lead to a Go Boom table that this version understands.';
export const CLOSED = 'The host has closed the table.';

/** A refusal, or with no status a table that could not be reached. */
export class TableError extends InputError {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Fails once so many bytes have come since `isWithinLimit` last began to count afresh. */
const limited = (body: Response['body'], isWithinLimit: (bytes: number) => boolean): Response['body'] =>
  body?.pipeThrough(
    new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform: (chunk, out) =>
        isWithinLimit(chunk.length) ? out.enqueue(chunk) : out.error(new TableError(GARBLED, 0)),
    }),
  ) ?? null;

async function bodyOf<Body>(response: Response, schema: v.GenericSchema<unknown, Body>): Promise<Body> {
  let bytes = 0;
  const counted = limited(response.body, (more) => {
    bytes += more;
    return bytes <= MOST_MESSAGE_BYTES;
  });
  const { success, output } = v.safeParse(schema, await new Response(counted).json().catch(() => undefined));
  if (success) return output;
  throw new TableError(GARBLED, response.status);
}

async function ask(url: string, message?: object): Promise<Response> {
  const sent = message && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(message),
  };
  // The oldest phones have no `AbortSignal.timeout`.
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), ANSWER_MS);
  // In Node it must not keep the program running. A browser's timer is only a number.
  timer.unref?.();
  const response = await fetch(url, { ...sent, redirect: 'error', signal: late.signal }).catch(() => {
    throw new TableError(
      'The table does not answer. Check that it is still open, and that you are on the same network.',
    );
  });
  if (response.ok) return response;
  throw new TableError((await bodyOf(response, RefusalSchema)).error, response.status);
}

export const askForSeats = async (link: string): Promise<FreeSeats> =>
  bodyOf(await ask(`${link}/seats`), SeatsSchema);

/** Returns the seat's token. */
export const takeSeat = async (link: string, name: string): Promise<string> =>
  (await bodyOf(await ask(`${link}/join`, { name }), WelcomeSchema)).token;

export interface ConnectionState {
  /** The latest. Its request is taken out while the answer is on its way. */
  readonly snapshot?: DeviceSnapshot;
  /** The connection is down, and is being tried again. */
  readonly isLost: boolean;
  /** Why there will be no more. `isUnseated` means that the table is still there, and one could join again. */
  readonly end?: { readonly reason: string; readonly isUnseated?: boolean };
}

/** "You" is whoever is looking, so a person of that name elsewhere needs another. */
const namesFor = ({ names, seat }: DeviceSnapshot): string[] =>
  names.map((name, each) => (name === YOU && each !== seat ? `Player ${each + 1}` : name));

/** One seat's line to a table. It mends itself until the table closes or frees the seat. */
export class Connection extends Observable<ConnectionState> {
  private state: ConnectionState = { isLost: false };
  private source: EventSourceClient | undefined;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private answered: number | undefined;

  constructor(
    private readonly link: string,
    private readonly token: string,
  ) {
    super();
    this.reconnect();
  }

  /** After a sleep, a connection can look open and be dead. */
  reconnect(): void {
    if (this.state.end) return;
    let bytes = 0;
    const open = async (url: string | URL, init?: object): Promise<Response> => {
      const response = await fetch(url, init).catch((error) => {
        // Node can tell a table that has gone from one that is out of reach. A browser cannot.
        if (codeOf(error.cause) === 'ECONNREFUSED')
          this.close(
            this.state.snapshot?.isOver
              ? CLOSED
              : 'The table has gone. Its host can open it again with: go-boom resume --host',
          );
        throw error;
      });
      if (!response.ok) {
        const { error } = await bodyOf(response, RefusalSchema).catch(() => ({ error: GARBLED }));
        this.close(response.status === 404 ? CLOSED : error || GARBLED, response.status === 401);
      }
      const isWithinLimit = (more: number): boolean => {
        bytes += more;
        if (bytes > MOST_MESSAGE_BYTES) this.close(GARBLED);
        return !this.state.end;
      };
      return new Response(limited(response.body, isWithinLimit));
    };
    this.source?.close();
    this.source = createEventSource({
      url: `${this.link}/events?token=${this.token}`,
      redirect: 'error',
      fetch: open,
      onConnect: () => this.sayHere(),
      onComment: () => {
        this.expectMore();
        this.sayHere();
      },
      onMessage: ({ data }) => {
        bytes = 0;
        this.receive(data);
      },
      onScheduleReconnect: () => this.update({ isLost: true }),
    });
    this.expectMore();
  }

  /** An answer that gets lost leaves its request open again. One that arrives twice is taken once. */
  async answer(id: number, card?: Card): Promise<void> {
    this.answered = id;
    this.update({});
    try {
      await ask(`${this.link}/act`, { token: this.token, id, card });
    } catch (error) {
      if (this.answered === id) this.answered = undefined;
      this.update({});
      if ((error as TableError).status === undefined) this.reconnect();
    }
  }

  /** A hint, or with a card the tutor's objection to it. */
  async consult(id: number, card?: Card): Promise<Tip | undefined> {
    const response = await ask(`${this.link}/hint`, { token: this.token, id, card }).catch(() => undefined);
    return response?.status === 200 ? bodyOf(response, TipSchema).catch(() => undefined) : undefined;
  }

  undo(): Promise<boolean> {
    return ask(`${this.link}/undo`, { token: this.token }).then(
      () => true,
      () => false,
    );
  }

  close(reason = '', isUnseated = false): void {
    clearTimeout(this.watchdog);
    this.source?.close();
    if (!this.state.end) this.update({ end: { reason, isUnseated } });
  }

  protected takeSnapshot(): ConnectionState {
    const { snapshot } = this.state;
    const isAnswered = snapshot?.view && snapshot.request?.id === this.answered;
    return isAnswered ? { ...this.state, snapshot: { ...snapshot, request: null } } : this.state;
  }

  private update(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    this.changed();
  }

  private sayHere(): void {
    if (!this.state.end) ask(`${this.link}/here`, { token: this.token }).catch(() => {});
  }

  private expectMore(): void {
    clearTimeout(this.watchdog);
    if (this.state.end) return;
    this.watchdog = setTimeout(() => {
      this.update({ isLost: true });
      this.reconnect();
    }, SILENCE_MS);
  }

  private receive(data: string): void {
    let snapshot: DeviceSnapshot;
    try {
      snapshot = parseSnapshot(JSON.parse(data));
    } catch {
      this.close(GARBLED);
      return;
    }
    this.expectMore();
    if (snapshot.request?.id !== this.answered) this.answered = undefined;
    if (!snapshot.view && snapshot.isClosed) this.close(CLOSED);
    else if (!snapshot.view && snapshot.isFreed) this.close('The host has freed your seat.', true);
    else this.update({ snapshot: { ...snapshot, names: namesFor(snapshot) }, isLost: false });
  }
}
