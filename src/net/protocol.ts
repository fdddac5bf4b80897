/* Every message between a table and a device, as a schema. Neither end believes the other without it. */

import * as v from 'valibot';
import { FEATS } from '../coach/feats.js';
import { CARD_MARKS } from '../coach/marks.js';
import { PACK } from '../engine/card.js';
import { HOUSE } from '../engine/house.js';
import { MAX_SEATS, MIN_SEATS } from '../engine/rules.js';
import { tricksOf } from '../engine/trick.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import { COLOUR_NAMES, FACE_NAMES } from '../words/looks.js';
import type { Mismatches, NoPaths } from './fields.js';

/** `/seats` gives it, and `join` plays only with its own. Raise it in any release that changes a message. */
export const PROTOCOL = 2;

/** The table sends a comment this often, so that a device can tell a quiet table from a dead connection. */
export const HEARTBEAT_MS = 5000;
/** A device answers each one. Either end gives the other up after this long without a word. */
export const SILENCE_MS = 2.5 * HEARTBEAT_MS;

/** With those who are waiting, and those who were left out. */
export const MOST_IN_ROOM = 3 * MAX_SEATS;

const text = v.pipe(v.string(), v.maxLength(1000));
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const upTo = (most: number): v.GenericSchema<number> => v.pipe(count, v.maxValue(most));
const list = <Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> =>
  v.pipe(v.array(item), v.maxLength(most));
const card = v.picklist(PACK);
const cards = list(card, PACK.length);

/** `key` is a secret of the device's own. With it, the device can ask again for a seat whose token never reached it. */
export const JoinSchema = v.object({
  name: v.string(),
  key: v.optional(v.string()),
  isSamePerson: v.optional(v.boolean()),
});
export const LeaveSchema = v.object({ isGoing: v.optional(v.boolean()) });
export const TokenSchema = v.object({ token: v.string() });
/** For an answer, and for a word from the coach. A wrong `id` and a wrong `card` each have a refusal of their own. */
export const ActSchema = v.object({ id: v.optional(v.unknown()), card: v.optional(v.unknown()) });

/** With `isInDoubt`, the same join with `isSamePerson` would be taken. A token with no seat is told its owner's `name`. */
export const RefusalSchema = v.object({
  error: text,
  isInDoubt: v.optional(v.boolean()),
  name: v.optional(text),
});
export const WelcomeSchema = v.object({
  token: v.pipe(v.string(), v.regex(/^[\w-]{1,200}$/)),
  seat: upTo(MOST_IN_ROOM - 1),
});
const look = v.object({ colour: v.picklist(COLOUR_NAMES), face: v.picklist(FACE_NAMES) });
const PHASES = ['seating', 'playing', 'over'] as const;
const STATUSES = ['bot', 'free', 'joined', 'away', 'resting', 'claimed', 'gone'] as const;
/** What a deal would do with someone now. One who is `awaited` has just played, and has yet to ask for more. */
const PLANS = ['in', 'keyboard', 'awaited', 'out'] as const;

/** How the evening stands. The host's invitation, `/seats` and the page all take their words from this. */
const RoomSchema = v.object({
  phase: v.picklist(PHASES),
  /** Whether cards have been dealt that are still to be played. */
  isUnderWay: v.boolean(),
  /** Whether another match can follow this one. */
  hasNextMatch: v.boolean(),
  /** The names of whoever won last. */
  champions: list(text, MAX_SEATS),
  /** Everyone in the room. Those who have cards come first, in the order of their seats. */
  seats: list(
    v.object({
      name: text,
      look,
      level: text,
      status: v.picklist(STATUSES),
      next: v.picklist(PLANS),
      /** Whether they have cards in a match that is under way. */
      hasHand: v.boolean(),
      /** Whether that hand has been looked at on the host's screen, and is still there. */
      isAtKeyboard: v.boolean(),
      /** Whether they have asked to be in the next match. */
      isReady: v.boolean(),
      /** Whether there would be a seat for them in it. */
      mayAsk: v.boolean(),
    }),
    MOST_IN_ROOM,
  ),
});

const MOST_LISTED = 100;

export const SeatsSchema = v.object({
  protocol: v.literal(PROTOCOL),
  isOpen: v.boolean(),
  /** Whether a new name would get a new seat. */
  hasRoom: v.boolean(),
  /** The free seats, and while there is room the rest of the household, who have no seat yet. */
  free: list(v.object({ name: text, look, isAtKeyboard: v.optional(v.boolean()) }), MOST_LISTED),
  taken: list(v.object({ name: text, look, isConnected: v.boolean() }), MOST_LISTED),
  phase: v.picklist(PHASES),
  room: RoomSchema,
});
/** `template` is the text with its cards in braces. Only a hint has the last two, and the tutor's objection has neither. */
export const TipSchema = v.object({
  card,
  text,
  template: text,
  marks: v.optional(list(v.object({ card, mark: v.picklist(CARD_MARKS) }), PACK.length)),
  ranking: v.optional(
    v.object({
      rows: list(v.object({ card, goesOut: text, points: text, remark: text }), PACK.length),
      note: text,
    }),
  ),
});

export type RefusalBody = v.InferOutput<typeof RefusalSchema>;
export type RoomState = v.InferOutput<typeof RoomSchema>;
export type RoomSeat = RoomState['seats'][number];
export type FreeSeats = v.InferOutput<typeof SeatsSchema>;
export const isDealtIn = (next: RoomSeat['next']): boolean => next === 'in' || next === 'keyboard';
export type Tip = v.InferOutput<typeof TipSchema>;

/** A device that has no cards to show is told only this. Its `seat` and `names` are those of the room. */
export interface WaitingSnapshot
  extends Pick<SeatSnapshot, 'seat' | 'names' | 'looks' | 'isOver' | 'isPaused'> {
  readonly room: RoomState;
  readonly view: null;
  readonly request: null;
  readonly isClosed?: boolean;
  readonly isFreed?: boolean;
  /** Why it was freed. */
  readonly reason?: string;
}

/** `match` grows with each match, so that a rematch is not taken for more of the last. */
export type PlayingSnapshot = SeatSnapshot & { readonly match: number; readonly room: RoomState };

export type DeviceSnapshot = WaitingSnapshot | PlayingSnapshot;

/** Whether a round could really have come to this, as far as the screens count on it. */
function isCoherent({ view, request, seat, isOver, stage, result }: PlayingSnapshot): boolean {
  const tricks = tricksOf(view.history);
  const isLed = tricks.every(
    ({ turns, plays, winner }) =>
      turns[0]?.card && (winner === undefined || plays.some((play) => play.seat === winner)),
  );
  const canAnswer =
    request?.kind === 'choose' ? view.legal.length > 0 : request?.kind !== 'draw' || view.trick.length > 0;
  const endsWell = isOver === (stage === 'over') && (!isOver || result !== undefined);
  return isLed && canAnswer && view.seat === seat && endsWell;
}

/** Its type is left to be inferred, so that it can be compared with the snapshot's. */
function playingSchema(seatCount: number) {
  const seat = upTo(seatCount - 1);
  const seats = list(seat, seatCount);
  const bySeat = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
    v.pipe(v.array(item), v.length(seatCount));
  const flags = <const Key extends string>(keys: Key[]) => v.object(v.entriesFromList(keys, v.boolean()));
  const round = { winner: seat, points: bySeat(count) };
  const event = v.variant('type', [
    v.object({ type: v.literal('play'), seat, card }),
    v.object({ type: v.literal('draw'), seat, card: v.optional(card) }),
    v.object({ type: v.literal('pass'), seat }),
    v.object({ type: v.literal('trick'), seat }),
  ]);
  const rules = v.object({
    target: count,
    rounds: v.nullable(count),
    booms: v.nullable(upTo(HOUSE.booms.most())),
    deal: upTo(PACK.length),
    aces: v.picklist(['high', 'low']),
    scoring: v.picklist(['penalty', 'collect']),
    headStart: bySeat(upTo(PACK.length)),
  });
  const view = v.object({
    seat,
    dealer: seat,
    round: count,
    rules,
    scores: bySeat(count),
    booms: v.optional(bySeat(upTo(HOUSE.booms.most()))),
    handSizes: bySeat(upTo(PACK.length)),
    hand: cards,
    legal: cards,
    stockSize: upTo(PACK.length),
    trick: list(v.object({ seat, card }), seatCount),
    history: list(event, 600),
  });
  return v.object({
    match: count,
    room: RoomSchema,
    seat,
    names: bySeat(text),
    levels: bySeat(text),
    looks: bySeat(look),
    people: seats,
    resting: seats,
    devices: seats,
    away: seats,
    terms: v.object({
      allows: flags(['hints', 'undo', 'finishEarly', 'tracker', 'hosting', 'bedtime']),
      shows: flags(['players', 'scores', 'story', 'hands']),
      refusal: v.optional(text),
    }),
    view,
    round: count,
    rounds: v.array(v.object(round)),
    turn: v.nullable(seat),
    ended: v.optional(v.object({ ...round, hands: bySeat(cards) })),
    result: v.optional(
      v.object({
        finished: v.boolean(),
        scores: bySeat(count),
        winners: v.pipe(seats, v.minLength(1)),
        losers: seats,
        rounds: v.array(v.object(round)),
      }),
    ),
    openHands: v.optional(bySeat(cards)),
    stage: v.picklist(['waiting', 'playing', 'showing', 'sweeping', 'boom', 'scores', 'over']),
    isOver: v.boolean(),
    isPaused: v.boolean(),
    isLastRound: v.optional(v.boolean()),
    steps: count,
    request: v.nullable(
      v.object({
        id: count,
        kind: v.picklist(['choose', 'draw', 'go-on']),
        isCoached: v.optional(v.boolean()),
      }),
    ),
    waitingFor: seats,
    undoSeat: v.optional(seat),
    awards: v.optional(
      list(v.object({ seat, feat: v.picklist(FEATS), count, left: v.optional(count) }), seatCount),
    ),
    crowns: v.optional(
      bySeat(
        v.object({
          isChampion: v.boolean(),
          winsTonight: count,
          isFirstWin: v.boolean(),
          isFirstBoom: v.boolean(),
          isStandInsWin: v.boolean(),
        }),
      ),
    ),
    isSaved: v.boolean(),
  });
}

/** What every snapshot starts with. The number of names says how to read the rest. */
const HeadSchema = v.pipe(
  v.object({
    seat: upTo(MOST_IN_ROOM - 1),
    names: list(text, MOST_IN_ROOM),
    looks: list(look, MOST_IN_ROOM),
    view: v.unknown(),
  }),
  v.check(({ seat, names, looks }) => seat < names.length && looks.length === names.length),
);

const WaitingSchema = v.object({
  ...HeadSchema.entries,
  view: v.null(),
  request: v.null(),
  isOver: v.boolean(),
  isPaused: v.boolean(),
  room: RoomSchema,
  isClosed: v.optional(v.boolean()),
  isFreed: v.optional(v.boolean()),
  reason: v.optional(text),
});

/** A bot's reason is shown only at the host. The rest belong to modes that are never hosted. */
type NotForDevices = '.botReason' | '.coaching' | '.roundNote' | '.nextLabel' | '.terms.shows.puzzle';

/** An error here names a field that a snapshot has and its schema lacks, or the other way round. */
export type SchemasAreWhole = NoPaths<
  | Mismatches<PlayingSnapshot, v.InferOutput<ReturnType<typeof playingSchema>>, NotForDevices>
  | Mismatches<WaitingSnapshot, v.InferOutput<typeof WaitingSchema>>
>;

/** Throws for anything that is not a snapshot. Only the fields named here come through. */
export function parseSnapshot(json: unknown): DeviceSnapshot {
  const { view, names } = v.parse(HeadSchema, json);
  if (view === null) return v.parse(WaitingSchema, json);
  const snapshot = v.parse(playingSchema(Math.min(MAX_SEATS, Math.max(MIN_SEATS, names.length))), json);
  if (!isCoherent(snapshot)) throw new Error('No round could have come to this.');
  return snapshot;
}
