/* What the devices, the host's screen and the match are each told about the room. */

import { levelName } from '../../match/lineup.js';
import type { Member } from '../../storage/household-format.js';
import type { Attendance } from '../../table/host.js';
import type { Look } from '../../words/looks.js';
import type { RoomSeat, RoomState, WaitingSnapshot } from '../protocol.js';
import { hasRoomForNewcomer, mayAsk, plansIn } from './lineup.js';
import {
  type Attendee,
  attendeeNamed,
  type Device,
  hasAsked,
  hasCards,
  hasStandIn,
  holderOfHand,
  isClaimed,
  isPresent,
  isUnderWay,
  nameIn,
  namesInRoom,
  type Room,
} from './state.js';

function statusOfAttendee(room: Room, attendee: Attendee): RoomSeat['status'] {
  const device = holderOfHand(attendee);
  if (attendee.entry.kind === 'bot') return 'bot';
  if (isClaimed(attendee)) return 'claimed';
  if (attendee.state === 'gone' && !hasCards(room, attendee)) return 'gone';
  if (hasStandIn(attendee)) return 'resting';
  if (!device) return 'free';
  return isPresent(device) ? 'joined' : 'away';
}

export function stateOfRoom(room: Room, champions: string[]): RoomState {
  const [names, plans] = [namesInRoom(room), plansIn(room)];
  const seats = room.attendees.map((attendee, index) => ({
    name: names[index],
    look: attendee.look,
    level: levelName(attendee.entry),
    status: statusOfAttendee(room, attendee),
    next: plans[index],
    hasHand: hasCards(room, attendee),
    isAtKeyboard: attendee.hand.at === 'keyboard' && room.hasBegunTonight,
    isReady: attendee.entry.kind === 'human' && hasAsked(attendee),
    mayAsk: mayAsk(room, attendee, plans),
  }));
  const { phase, hasNextMatch } = room;
  return {
    phase: phase === 'inviting' ? 'seating' : phase,
    isUnderWay: isUnderWay(room),
    hasNextMatch,
    champions,
    seats,
  };
}

/** Those whose hands were last on a device that has not come back. */
export const missingIn = ({ attendees }: Room): Attendee[] =>
  attendees.filter(
    (attendee) => attendee.hand.at === 'missing device' && !isClaimed(attendee) && !hasStandIn(attendee),
  );

/** The people of the household who are not in the room, while they could come in. */
export function absentFrom(room: Room): { name: string; look: Look }[] {
  const isAbsent = ({ name }: Member): boolean => {
    const attendee = attendeeNamed(room, name);
    return !attendee || statusOfAttendee(room, attendee) === 'gone';
  };
  const people = hasRoomForNewcomer(room) ? room.people.household.people.filter(isAbsent) : [];
  return people.map(({ name, colour, face }) => ({ name, look: { colour, face } }));
}

export function attendanceIn(
  room: Room,
): Pick<Attendance, 'devices' | 'away' | 'awaited' | 'isSeating' | 'latecomers'> {
  const seatsOf = (attendees: readonly Attendee[]): number[] => attendees.flatMap(({ seat }) => seat ?? []);
  const onDevices = room.attendees.filter(holderOfHand);
  return {
    devices: seatsOf(onDevices),
    away: seatsOf(onDevices.filter((attendee) => !isPresent(holderOfHand(attendee) as Device))),
    awaited: seatsOf(missingIn(room)),
    isSeating: room.phase === 'seating',
    latecomers: room.attendees
      .filter((each) => each.seat === undefined && hasAsked(each))
      .map((each) => nameIn(room, each)),
  };
}

/** For the device of the attendee at this index, while it has no cards to show. */
export const waitingSnapshotAt = (room: RoomState, seat: number): WaitingSnapshot => ({
  seat,
  names: room.seats.map(({ name }) => name),
  looks: room.seats.map(({ look }) => look),
  view: null,
  request: null,
  isOver: false,
  isPaused: false,
  room,
});
