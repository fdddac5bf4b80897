import { randomBytes } from 'node:crypto';
import type { Entry } from '../match/lineup.js';
import { type DeviceSnapshot, SILENCE_MS } from './protocol.js';

/** One open connection to a device. */
export interface Feed {
  send(snapshot: DeviceSnapshot): void;
  end(): void;
}

/** For a second tab, and for connections that died without a word. */
const MOST_FEEDS = 4;

/** A person who holds a seat from a device, which may have several feeds open, or none while it sleeps. */
export class Guest {
  readonly token = randomBytes(16).toString('hex');
  private readonly feeds = new Set<Feed>();
  /** Runs out when a device that used to answer the heartbeat has stopped. */
  private silence: NodeJS.Timeout | undefined;

  constructor(
    readonly entry: Entry,
    /** Called when a feed opens or closes. */
    private readonly onChange: () => void,
  ) {}

  get isHere(): boolean {
    return this.feeds.size > 0;
  }

  /** Returns what to call when the connection ends. */
  connect(feed: Feed): () => void {
    const [oldest] = this.feeds;
    if (this.feeds.size >= MOST_FEEDS && this.feeds.delete(oldest)) oldest.end();
    this.feeds.add(feed);
    this.silence?.refresh();
    this.onChange();
    return () => this.feeds.delete(feed) && this.onChange();
  }

  /** A phone that sleeps or leaves the Wi-Fi closes nothing, so only its silence shows that it is away. */
  noteHeartbeat(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => {
      this.endFeeds();
      this.onChange();
    }, SILENCE_MS).unref();
  }

  send(snapshot: DeviceSnapshot): void {
    for (const feed of this.feeds) feed.send(snapshot);
  }

  /** For good: the seat is freed, or the table has closed. */
  hangUp(): void {
    clearTimeout(this.silence);
    this.endFeeds();
  }

  private endFeeds(): void {
    const open = [...this.feeds];
    this.feeds.clear();
    for (const feed of open) feed.end();
  }
}
