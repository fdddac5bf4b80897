import type { Preferences } from '../storage/preferences.js';
import type { Destination, OpenTable } from '../table/destination.js';
import type { Pacing } from '../table/pace.js';
import { type FrontEnd, Viewer } from './viewer.js';

/** A table's life on one screen of a terminal, from its first frame to what follows it. */
export class TableInPlay {
  readonly viewer: Viewer;

  constructor(
    readonly table: OpenTable,
    private readonly pacing: Pacing,
    frontEnd: FrontEnd,
  ) {
    this.viewer = new Viewer(table, pacing, frontEnd);
  }

  /** Resolves with where to go once the match is over. */
  async play(): Promise<Destination> {
    await this.table.play(this.pacing);
    return this.table.next();
  }

  /** It writes a file, so a front end calls it once its first frame is up. */
  rememberPlayers(preferences: Preferences): void {
    if (this.table.host) preferences.notePlayed(this.table.host.setup);
  }

  leave(): void {
    this.viewer.leave();
    this.table.leave();
  }
}
