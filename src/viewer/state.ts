/* What a viewer gives a front end to draw. */

import type { MarkedCard } from '../coach/marks.js';
import type { Card } from '../engine/card.js';
import type { CardPattern } from '../engine/spelling.js';
import type { Counsel } from '../table/handle.js';
import type { Attendance } from '../table/host.js';
import type { EndedRound, SeatRequest, SeatSnapshot } from '../table/snapshot.js';
import type { HostTerms } from '../table/terms.js';
import type { Motion } from './motion.js';

/** Which screen is up. `blank` is before the deal, and `big-table` is for reading from across a room. */
export type Screen =
  | { readonly kind: 'blank' | 'table' | 'big-table' }
  | { readonly kind: 'boom' | 'scores' | 'over'; readonly ended: EndedRound };

/** The Boom that wins the last star, or that ends a match on phones, goes straight to the party with no scores between. */
export const skipsScores = ({ result, view, people, devices }: SeatSnapshot): boolean =>
  result !== undefined && people.length > 0 && (view.booms !== undefined || devices.length > 0);

export function screenOf(
  snapshot: SeatSnapshot,
  { isBigTable, showsBoomAtOnce }: Record<'isBigTable' | 'showsBoomAtOnce', boolean>,
): Screen {
  const { stage, round, ended, people } = snapshot;
  const { shows } = snapshot.terms;
  if (stage === 'waiting' || round === 0) return { kind: 'blank' };
  if (stage === 'over') return ended ? { kind: 'over', ended } : { kind: 'blank' };
  // A phone's party does not wait for a terminal that still has the scores up.
  if (ended && stage === 'scores' && showsBoomAtOnce && skipsScores(snapshot)) return { kind: 'over', ended };
  if (ended && stage === 'scores' && shows.scores)
    return { kind: skipsScores(snapshot) ? 'boom' : 'scores', ended };
  // Every Boom goes off on a phone at once. A terminal shows the last card first, and a bot's Boom on the table.
  if (ended && showsBoomAtOnce) return { kind: 'boom', ended };
  if (ended && stage === 'boom' && people.includes(ended.winner) && !shows.puzzle)
    return { kind: 'boom', ended };
  return { kind: isBigTable ? 'big-table' : 'table' };
}

/** What a viewer waits for one of its people to do. */
export interface Prompt {
  readonly requestId: number;
  /** While a hand is covered, its choice is asked as a `handover`, or with one card left as a `shout`. */
  readonly kind: SeatRequest['kind'] | 'handover' | 'shout';
  readonly seat: number;
  /** Whether that person has the keyboard already. */
  readonly isStaying?: boolean;
  /** How often the coach has objected to a card. Each objection has to be read before the next Enter counts. */
  readonly objections: number;
}

export const isSamePrompt = (one?: Prompt, other?: Prompt): boolean =>
  one?.requestId === other?.requestId && one?.kind === other?.kind;

/** The viewer's answer to what a person last did. */
export type Remark =
  | Counsel
  | { readonly kind: 'refused'; readonly pattern: CardPattern }
  | { readonly kind: 'resting' | 'back' | 'on-device'; readonly seat: number }
  | { readonly kind: 'not-allowed'; readonly text: string }
  | {
      readonly kind:
        | 'nothing-picked'
        | 'already-picked'
        | 'must-draw'
        | 'needs-space'
        | 'needs-enter'
        | 'last-round'
        | 'playing-on';
    }
  | { readonly kind: 'undone' | 'nothing-to-undo' | 'too-late-to-undo' | 'not-sent' | 'no-hint' };

/** The snapshot of the person whose hand is uncovered, or else an onlooker's, with what the viewer itself keeps. */
export interface ViewerState extends SeatSnapshot {
  readonly screen: Screen;
  readonly terms: HostTerms;
  /** What is wrong with the match's file, or with the connection to it. */
  readonly notice?: string;
  /** Whether the cards are on this machine. */
  readonly isHost: boolean;
  /** Only on that machine, and only while the table is being hosted. */
  readonly attendance?: Attendance;
  /** The seats that are played on this screen. */
  readonly seats: readonly number[];
  /** Whether each hand is covered except on its own turn. */
  readonly hidesHands: boolean;
  /** Whether the only hand here stays uncovered between turns. It is undefined unless guests with devices can see this screen. */
  readonly keepsHandUp?: boolean;
  readonly prompt?: Prompt;
  /** For `Attention`: a new value whenever there is something new that Enter, Space or a tap would answer. */
  readonly question?: unknown;
  readonly cursor?: Card;
  readonly remark?: Remark;
  /** Set after a second hint. */
  readonly marks?: readonly MarkedCard[];
  readonly motion?: Motion;
  /** How many Booms this viewer has seen. */
  readonly boomsSeen: number;
  readonly canUndo: boolean;
}
