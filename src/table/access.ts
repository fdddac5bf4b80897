import type { Table } from './table.js';

/** A viewer's place at the table. */
export interface Attachment {
  /** Stops the pauses from running out, which only a viewer who is alone may do. */
  hold(isHeld: boolean): void;
  /** The table stops when its last viewer leaves. */
  leave(): void;
}

/** A table as a viewer meets it, here or on another machine. There, the optional parts are the host's alone. */
export interface TableAccess
  extends Pick<Table, 'attach' | 'snapshotFor' | 'consult' | 'play' | 'next' | 'links'>,
    Partial<
      Pick<
        Table,
        'setup' | 'skipPause' | 'toggleLastRound' | 'toggleResting' | 'toggleSeries' | 'endedRoundTurns'
      >
    > {
  /** The seats that this screen plays, where the table decides that. */
  readonly seats?: readonly number[];
  act(...answer: Parameters<Table['act']>): unknown;
  undo(seat: number): boolean | Promise<boolean>;
}
