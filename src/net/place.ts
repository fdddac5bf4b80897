import type { ExplainingBot } from '../engine/view.js';
import type { Look } from '../looks.js';
import type { Entry } from '../match/lineup.js';
import type { Guest } from './guest.js';

/** A device that has asked for a hand in a match under way, and that gets no card until the host says yes. */
export interface Claim {
  readonly guest: Guest;
  /** Whether it showed its owner's token, and did not just give their name. */
  readonly isByToken: boolean;
  isDeclined?: boolean;
}

/** One person or bot in the room. It keeps what belongs to them, since seat numbers change as others come and go. */
export interface Place {
  entry: Entry;
  look: Look;
  headStart?: number;
  moduleBot?: ExplainingBot;
  /** Whether the host named it for the first match. It then waits for its owner, even after it has been freed. */
  isNamed?: boolean;
  /** In the match that is on the table, or whose result is up. */
  seat?: number;
  /** What its person has said about the next match, if anything. */
  word?: 'in' | 'gone';
  guest?: Guest;
  claim?: Claim;
}

/** The device that has this place, or that is asking for it. */
export const deviceAt = ({ guest, claim }: Place): Guest | undefined => guest ?? claim?.guest;

export const pendingClaimAt = ({ claim }: Place): Claim | undefined =>
  claim?.isDeclined ? undefined : claim;
