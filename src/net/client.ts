import { createEventSource, type EventSourceClient } from 'eventsource-client';
import type { Card } from '../engine/card.js';
import { Observable } from '../runtime/observable.js';
import type { Counsel, Rejection, SeatHandle } from '../table/handle.js';
import { YOU } from '../words/text.js';
import {
  type DeviceSnapshot,
  type PlayingSnapshot,
  parseSnapshot,
  RefusalSchema,
  SILENCE_MS,
  type Tip,
  TipSchema,
} from './protocol.js';
import { ask, bodyOf, GARBLED, GarbledError, MessageLimit, type TableError } from './requests.js';

export const CLOSED = 'The host has closed the table.';
const LOST = 'The table is not answering.';
/** The coach may have to think on a slow computer. */
const HINT_MS = 15_000;

export interface ConnectionState {
  readonly latest?: DeviceSnapshot;
  /** The latest snapshot that had a match in it. It asks nothing while an answer could not be given. */
  readonly playing?: PlayingSnapshot;
  readonly trouble?: Trouble;
  /** What the table now calls the token's owner, while it has no seat for them. */
  readonly name?: string;
}

/**
 * Why no snapshots are coming. The connection keeps trying if the table is `lost`, was `closed`, or has
 * `no-seat` for this token just now. It stops if the token is `unseated`, there is `no-table` at the link, the table has
 * `failed`, what came was `garbled`, or this end has `left`.
 */
export interface Trouble {
  readonly kind: 'lost' | 'closed' | 'no-seat' | 'unseated' | 'no-table' | 'failed' | 'garbled' | 'left';
  readonly reason: string;
}

const FINAL_TROUBLES: Trouble['kind'][] = ['unseated', 'no-table', 'failed', 'garbled', 'left'];
const TROUBLE_BY_STATUS: Record<number, Trouble['kind']> = {
  401: 'unseated',
  404: 'no-table',
  409: 'no-seat',
};

/** "You" is whoever is looking, so a person of that name elsewhere needs another. */
const namesFor = ({ names, seat }: DeviceSnapshot): string[] =>
  names.map((name, each) => (name === YOU && each !== seat ? `Player ${each + 1}` : name));

/** One seat at a table on another machine. It finds the table again by itself for as long as its token is good. */
export class Connection extends Observable<ConnectionState> implements SeatHandle {
  private state: ConnectionState = {};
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
    const tip = this.parse(JSON.stringify(await this.stopIfGarbled(bodyOf(response, TipSchema)))) as Tip;
    return {
      kind: card ? 'warning' : 'hint',
      text: tip.template,
      card: tip.card,
      marks: tip.marks,
    };
  }

  noteShown(id: number): void {
    this.post('shown', { id }).catch(() => {});
  }

  undo(): Promise<boolean> {
    return this.post('undo').then(
      () => true,
      (error: TableError) => (error.status ? false : Promise.reject(error)),
    );
  }

  playAgain(): Promise<Response> {
    return this.post('again');
  }

  /** Someone who `isGoing` is left out of the next match, even if the host named them. */
  giveSeatBack(isGoing = false): Promise<Response> {
    return this.post('leave', { isGoing });
  }

  /** After a sleep, a connection can look open and be dead. */
  reconnect(): void {
    if (this.hasStopped) return;
    const limit = new MessageLimit();
    this.source?.close();
    this.source = createEventSource({
      url: `${this.link}/events?token=${this.token}`,
      redirect: 'error',
      // Node's fetch can lose its signal once the headers have come, and the open stream would keep `join` running.
      fetch: async (url, init) => limit.applyTo(await this.openStream(url, init), init?.signal),
      onComment: () => this.answerHeartbeat(),
      onMessage: ({ data }) => {
        limit.startNextMessage();
        this.receive(data);
      },
      onScheduleReconnect: () => (limit.isExceeded ? this.report('garbled', GARBLED) : this.noteLost()),
    });
    this.watchForSilence();
  }

  close(): void {
    this.report('left', '');
  }

  protected takeSnapshot(): ConnectionState {
    return this.state;
  }

  private post(route: string, message = {}, ms?: number): Promise<Response> {
    return this.stopIfGarbled(ask(`${this.link}/${route}`, { token: this.token, ...message }, ms));
  }

  private stopIfGarbled<Answer>(answer: Promise<Answer>): Promise<Answer> {
    return answer.catch((error: unknown) => {
      if (error instanceof GarbledError) this.report('garbled', GARBLED);
      throw error;
    });
  }

  private parse(json: string): unknown {
    return JSON.parse(json, (_, value: unknown) => (typeof value === 'string' ? this.clean(value) : value));
  }

  private get hasStopped(): boolean {
    return this.state.trouble !== undefined && FINAL_TROUBLES.includes(this.state.trouble.kind);
  }

  private async openStream(url: string | URL, init?: object): Promise<Response> {
    const response = await fetch(url, init);
    if (response.ok) {
      this.answerHeartbeat();
      return response;
    }
    const { error, name } = await this.stopIfGarbled(bodyOf(response, RefusalSchema));
    if (name) this.update({ name: this.clean(name) });
    this.report(TROUBLE_BY_STATUS[response.status] ?? 'failed', this.clean(error));
    return new Response('');
  }

  private noteLost(): void {
    if (!this.state.trouble) this.report('lost', LOST);
  }

  private report(kind: Trouble['kind'], reason: string): void {
    this.update({ trouble: { kind, reason } });
    if (!this.hasStopped) return;
    clearTimeout(this.silence);
    // Later, since the source may be about to set the timer of its next try.
    queueMicrotask(() => this.source?.close());
  }

  private update(change: ConnectionState): void {
    if (this.hasStopped) return;
    const state = { ...this.state, ...change };
    const canAnswer = state.latest?.view && !state.trouble;
    const playing = state.latest?.view ? state.latest : state.playing;
    this.state = {
      ...state,
      playing: playing?.request && !canAnswer ? { ...playing, request: null } : playing,
    };
    this.changed();
  }

  private answerHeartbeat(): void {
    this.watchForSilence();
    if (!this.hasStopped) this.post('here').catch(() => {});
  }

  private watchForSilence(): void {
    clearTimeout(this.silence);
    if (this.hasStopped) return;
    this.silence = setTimeout(() => {
      this.noteLost();
      this.reconnect();
    }, SILENCE_MS);
  }

  private receive(data: string): void {
    let snapshot: DeviceSnapshot;
    try {
      snapshot = parseSnapshot(this.parse(data));
    } catch {
      this.report('garbled', GARBLED);
      return;
    }
    this.watchForSilence();
    if (!snapshot.view && snapshot.isClosed) this.report('closed', CLOSED);
    else if (!snapshot.view && snapshot.isFreed) this.report('unseated', snapshot.reason ?? '');
    else this.update({ latest: { ...snapshot, names: namesFor(snapshot) }, trouble: undefined });
  }
}
