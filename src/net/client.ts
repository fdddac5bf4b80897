import { createEventSource, type EventSourceClient } from 'eventsource-client';
import type { Card } from '../engine/card.js';
import { codeOf } from '../errors.js';
import { Observable } from '../observable.js';
import type { Counsel, Rejection, SeatHandle } from '../table/handle.js';
import { YOU } from '../text.js';
import {
  type DeviceSnapshot,
  type PlayingSnapshot,
  parseSnapshot,
  RefusalSchema,
  SILENCE_MS,
  type Tip,
  TipSchema,
} from './protocol.js';
import { ask, bodyOf, GARBLED, MessageLimit, type TableError } from './requests.js';

export const CLOSED = 'The host has closed the table.';
const GONE = 'The table has gone. Its host can open it again with: go-boom resume --host';
/** The coach may have to think on a slow computer. */
const HINT_MS = 15_000;

export interface ConnectionState {
  readonly latest?: DeviceSnapshot;
  /** The latest snapshot that had a match in it. It asks nothing while an answer could not be given. */
  readonly playing?: PlayingSnapshot;
  /** The connection is down, and is being tried again. */
  readonly isLost: boolean;
  /** Why there will be no more. `isUnseated` means that the table is still there, and one could join again. */
  readonly end?: { readonly reason: string; readonly isUnseated?: boolean };
}

/** "You" is whoever is looking, so a person of that name elsewhere needs another. */
const namesFor = ({ names, seat }: DeviceSnapshot): string[] =>
  names.map((name, each) => (name === YOU && each !== seat ? `Player ${each + 1}` : name));

/** One seat at a table on another machine. It reconnects by itself until the table closes or frees the seat. */
export class Connection extends Observable<ConnectionState> implements SeatHandle {
  private state: ConnectionState = { isLost: false };
  private source: EventSourceClient | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly link: string,
    private readonly token: string,
    /** Is given every piece of text that the table sends. A terminal must take escape codes out of it. */
    private readonly clean = (text: string): string => text,
  ) {
    super();
    this.reconnect();
  }

  /** Only for once a match has been dealt. */
  snapshot(): PlayingSnapshot {
    if (!this.state.playing) throw new Error('No match has been dealt.');
    return this.state.playing;
  }

  async act(id: number, card?: Card): Promise<Rejection | undefined> {
    try {
      await this.post('act', { id, card });
      return undefined;
    } catch (error) {
      const { status } = error as TableError;
      if (status === undefined) this.reconnect();
      return status === 409 ? 'stale-request' : status === 422 ? 'illegal-card' : 'not-sent';
    }
  }

  async consult(id: number, card?: Card): Promise<Counsel | undefined> {
    const response = await this.post('hint', { id, card }, card ? undefined : HINT_MS);
    if (response.status !== 200) return undefined;
    const tip = this.parse(JSON.stringify(await bodyOf(response, TipSchema))) as Tip;
    return {
      kind: card ? 'warning' : 'hint',
      text: tip.template ?? tip.text,
      card: tip.card,
      ranking: tip.ranking,
    };
  }

  noteShown(id: number): void {
    this.post('shown', { id }).catch(() => {});
  }

  undo(): Promise<boolean> {
    return this.post('undo').then(
      () => true,
      () => false,
    );
  }

  /** After a sleep, a connection can look open and be dead. */
  reconnect(): void {
    if (this.state.end) return;
    const limit = new MessageLimit();
    this.source?.close();
    this.source = createEventSource({
      url: `${this.link}/events?token=${this.token}`,
      redirect: 'error',
      fetch: async (url, init) => limit.applyTo(await this.openStream(url, init)),
      onConnect: () => this.answerHeartbeat(),
      onComment: () => this.answerHeartbeat(),
      onMessage: ({ data }) => {
        limit.startNextMessage();
        this.receive(data);
      },
      onScheduleReconnect: () => (limit.isExceeded ? this.close(GARBLED) : this.update({ isLost: true })),
    });
    this.watchForSilence();
  }

  close(reason = '', isUnseated = false): void {
    clearTimeout(this.silence);
    // Later, since the source may be about to set the timer of its next try.
    queueMicrotask(() => this.source?.close());
    if (!this.state.end) this.update({ end: { reason, isUnseated } });
  }

  protected takeSnapshot(): ConnectionState {
    return this.state;
  }

  private post(route: string, message = {}, ms?: number): Promise<Response> {
    return ask(`${this.link}/${route}`, { token: this.token, ...message }, ms);
  }

  private parse(json: string): unknown {
    return JSON.parse(json, (_, value: unknown) => (typeof value === 'string' ? this.clean(value) : value));
  }

  private async openStream(url: string | URL, init?: object): Promise<Response> {
    const response = await fetch(url, init).catch((error) => {
      // Node can tell a table that has gone from one that is out of reach. A browser cannot.
      if (codeOf(error.cause) === 'ECONNREFUSED') this.close(this.state.latest?.isOver ? CLOSED : GONE);
      throw error;
    });
    if (!response.ok) {
      const { error } = await bodyOf(response, RefusalSchema).catch(() => ({ error: GARBLED }));
      this.close(response.status === 404 ? CLOSED : this.clean(error) || GARBLED, response.status === 401);
    }
    return response;
  }

  private update(change: Partial<ConnectionState>): void {
    const state = { ...this.state, ...change };
    const { latest, isLost, end } = state;
    const canAnswer = latest?.view && !isLost && !end;
    const playing = latest?.view ? latest : state.playing;
    this.state = {
      ...state,
      playing: playing?.request && !canAnswer ? { ...playing, request: null } : playing,
    };
    this.changed();
  }

  private answerHeartbeat(): void {
    this.watchForSilence();
    if (!this.state.end) this.post('here').catch(() => {});
  }

  private watchForSilence(): void {
    clearTimeout(this.silence);
    if (this.state.end) return;
    this.silence = setTimeout(() => {
      this.update({ isLost: true });
      this.reconnect();
    }, SILENCE_MS);
  }

  private receive(data: string): void {
    let snapshot: DeviceSnapshot;
    try {
      snapshot = parseSnapshot(this.parse(data));
    } catch {
      this.close(GARBLED);
      return;
    }
    this.watchForSilence();
    if (!snapshot.view && snapshot.isClosed) this.close(CLOSED);
    else if (!snapshot.view && snapshot.isFreed) this.close('The host has freed your seat.', true);
    else this.update({ latest: { ...snapshot, names: namesFor(snapshot) }, isLost: false });
  }
}
