/* The rules of an evening on phones. It has no I/O, clock or callbacks, so random evenings can be played through it. */

import type { HouseRules } from '../../engine/rules.js';
import type { People } from '../../family/people.js';
import type { Entry } from '../../match/lineup.js';
import { answerDevice } from './devices.js';
import {
  type OutsideEvent,
  outcomeOf,
  type RoomEvent,
  type RoomOutcome,
  type RoomRefusal,
} from './events.js';
import { grantClaims } from './hands.js';
import { obeyHost } from './host.js';
import { mostSeatsFor } from './lineup.js';
import {
  type Attendee,
  type AttendeeId,
  attendeeWith,
  hasCards,
  holderOfHand,
  NOWHERE,
  type Room,
  type Whereabouts,
  withChange,
} from './state.js';

export interface RoomOpening {
  readonly seats: readonly Entry[];
  /** Those of the first match that this room will deal. */
  readonly rules: HouseRules;
  readonly people: People;
  readonly hasNextMatch: boolean;
  /** For a match that has been dealt already: where each hand is, and whether it has been played tonight. */
  readonly dealt?: { readonly hands: readonly Whereabouts[]; readonly hasBegunTonight: boolean };
}

export function openRoom({ seats, rules, people, hasNextMatch, dealt }: RoomOpening): Room {
  const entries = dealt ? seats : people.seated(seats);
  const looks = people.looksAt(entries);
  const attendees = entries.map((entry, id): Attendee => {
    const own = { id, entry: { ...entry }, look: looks[id], headStart: rules.headStart?.[id] ?? 0 };
    if (!dealt) return { ...own, state: 'invited', hand: NOWHERE };
    return {
      ...own,
      seat: id,
      state: entry.kind === 'human' && entry.resting ? 'in bed' : 'playing',
      hand: dealt.hands[id],
    };
  });
  return {
    phase: dealt ? 'seating' : 'inviting',
    attendees,
    nextId: attendees.length,
    mostSeats: dealt && !hasNextMatch ? 0 : mostSeatsFor(rules),
    hasNextMatch,
    hasBegunTonight: dealt?.hasBegunTonight ?? false,
    people,
    typedNames: [],
  };
}

function showResult(room: Room, nextRules: HouseRules | undefined): RoomOutcome {
  const rules = room.hasNextMatch ? nextRules : undefined;
  const attendees = room.attendees.map((attendee): Attendee => {
    const { seat, state, hand } = attendee;
    if (seat === undefined) return attendee;
    return {
      ...attendee,
      state: state === 'playing' ? 'undecided' : state,
      hand: hand.at === 'device' ? hand : NOWHERE,
      headStart: rules?.headStart?.[seat] ?? 0,
    };
  });
  const over: Room = {
    ...room,
    phase: 'over',
    attendees,
    hasNextMatch: rules !== undefined,
    mostSeats: rules ? mostSeatsFor(rules) : 0,
  };
  // The hands are played out, so a device that was kept from its owner's has nothing more to wait for.
  return grantClaims(over, attendees);
}

function noteAtTable(room: Room, event: Extract<OutsideEvent, { id: AttendeeId }>): Room {
  const attendee = attendeeWith(room, event.id);
  if (attendee?.entry.kind !== 'human' || !hasCards(room, attendee)) return room;
  if (event.type === 'bedtime')
    return withChange(room, attendee, { state: event.isInBed ? 'in bed' : 'playing' });
  return holderOfHand(attendee) ? room : withChange(room, attendee, { hand: { at: 'keyboard' } });
}

export function reduceRoom(room: Room, event: RoomEvent): RoomOutcome | RoomRefusal {
  switch (event.type) {
    case 'join':
    case 'return':
    case 'presence':
    case 'again':
    case 'leave':
      return answerDevice(room, event);
    case 'uncovered':
    case 'bedtime':
      return outcomeOf(noteAtTable(room, event));
    case 'match over':
      return room.phase === 'playing' ? showResult(room, event.nextRules) : outcomeOf(room);
    case 'household':
      return outcomeOf({ ...room, people: event.people });
    default:
      return obeyHost(room, event);
  }
}
