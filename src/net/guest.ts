import { markOfToken } from '../storage/family-link.js';
import { type DeviceSnapshot, SILENCE_MS } from './protocol.js';
import type { Device, DeviceId } from './room/state.js';

/** One open connection to a device. */
export interface Feed {
  send(snapshot: DeviceSnapshot): void;
  end(): void;
}

/** For more tabs, and for connections that died without a word. */
const MOST_FEEDS = 4;
/** A page that is being reloaded is back within this time, and so is never away. */
export const GRACE_MS = 3000;

/** The connections of one device, which may have several feeds open, or none while it sleeps. */
export class Guest {
  readonly device: DeviceId;
  private hasUsedToken = false;
  private readonly feeds = new Set<Feed>();
  /** Runs out when a device that used to answer the heartbeat has stopped. */
  private silence: NodeJS.Timeout | undefined;
  private grace: NodeJS.Timeout | undefined;

  constructor(
    readonly token: string,
    /** Called when the guest comes or goes. */
    private readonly onChange: () => void,
  ) {
    this.device = markOfToken(token);
    this.startGrace();
  }

  get isConnected(): boolean {
    return this.feeds.size > 0;
  }

  get presence(): Device['presence'] {
    const isHere = this.isConnected || this.grace !== undefined;
    if (this.hasUsedToken) return isHere ? 'here' : 'away';
    return isHere ? 'expected' : 'never came';
  }

  /** For each request that shows the token. */
  noteUse(): void {
    if (this.hasUsedToken) return;
    this.hasUsedToken = true;
    this.onChange();
  }

  /** Returns what to call when the connection ends. */
  connect(feed: Feed): () => void {
    const [oldest] = this.feeds;
    if (this.feeds.size >= MOST_FEEDS) {
      this.feeds.delete(oldest);
      oldest.end();
    }
    this.feeds.add(feed);
    this.silence?.refresh();
    this.onChange();
    return () => {
      if (this.feeds.delete(feed)) this.startGrace();
    };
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

  private startGrace(): void {
    clearTimeout(this.grace);
    this.grace = setTimeout(() => {
      this.grace = undefined;
      this.onChange();
    }, GRACE_MS).unref();
  }

  private endFeeds(): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    const open = [...this.feeds];
    this.feeds.clear();
    for (const feed of open) feed.end();
  }
}
