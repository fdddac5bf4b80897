/* What the host may do, and what comes of it. */

import { isDealtIn } from '../protocol.js';
import { type HostEvent, inTurn, outcomeOf, type RoomOutcome, type RoomRefusal, refusing } from './events.js';
import { declineClaim, dropAttendee, freeSeat, grantClaim, grantClaims } from './hands.js';
import { dealNext, hasRoomForNewcomer, mayAsk, obstacleToDeal, plansIn, withAsked } from './lineup.js';
import { withBot } from './newcomers.js';
import {
  type Attendee,
  type AttendeeId,
  attendeeWith,
  type Claim,
  deviceOf,
  hasAsked,
  hasCards,
  isClaimed,
  isUnderWay,
  nameIn,
  type Room,
  withChange,
} from './state.js';

const OFFERED: Record<Room['phase'], readonly HostEvent['type'][]> = {
  inviting: ['start', 'free', 'drop', 'add bot', 'new link'],
  playing: ['send', 'keep', 'invite'],
  seating: ['start', 'free', 'drop', 'keep', 'new link'],
  over: ['start', 'deal in', 'free', 'drop', 'add bot', 'new link'],
};

export interface HostAction {
  readonly event: HostEvent;
  /** Why it cannot be done just now, if it cannot. */
  readonly refusal?: string;
}

/** All that the host can try at this point of the evening. Whatever is about one person is about `id`. */
export const hostActions = (room: Room, id?: AttendeeId): HostAction[] =>
  OFFERED[room.phase].map((type) => ({ event: { type, id }, refusal: hostsRefusal(room, { type, id }) }));

function hostsRefusal(room: Room, { type, id }: HostEvent): string | undefined {
  if (!OFFERED[room.phase].includes(type)) return 'That cannot be done just now.';
  if (type === 'start') return isUnderWay(room) ? undefined : obstacleToDeal(room);
  if (type === 'add bot') return hasRoomForNewcomer(room) ? undefined : 'There is no seat for one.';
  if (type === 'new link' || type === 'invite') return undefined;
  const attendee = attendeeWith(room, id);
  if (!attendee) return 'Nobody of that name is at the table.';
  const name = nameIn(room, attendee);
  switch (type) {
    case 'deal in':
      if (hasAsked(attendee) || isDealtIn(plansIn(room)[room.attendees.indexOf(attendee)]))
        return `${name} is in already.`;
      return mayAsk(room, attendee) && attendee.entry.kind === 'human'
        ? undefined
        : 'The table is full. Drop a bot or a person first.';
    case 'free':
      return deviceOf(attendee) || attendee.hand.at === 'missing device'
        ? undefined
        : `${name} is not on a phone.`;
    case 'drop':
      if (hasCards(room, attendee)) return 'The cards are dealt, so every seat stays.';
      return attendee.state === 'gone' ? `${name} has left already.` : undefined;
    default:
      return isClaimed(attendee) ? undefined : `No phone is asking for ${name}'s cards.`;
  }
}

/** Every token ends with the old link, those of missing devices too. */
function renewLink(room: Room): RoomOutcome {
  const release =
    (attendee: Attendee) =>
    (now: Room): RoomOutcome => {
      const { hand } = attendee;
      const without =
        hand.at === 'missing device'
          ? { ...attendee, hand: { ...hand, at: 'former device' as const } }
          : attendee;
      const forgotten = withChange(now, attendee, without);
      return deviceOf(attendee) ? freeSeat(forgotten, without) : outcomeOf(forgotten);
    };
  return inTurn(room, (now) => outcomeOf(now, { type: 'renew link' }), ...room.attendees.map(release));
}

export function obeyHost(room: Room, event: HostEvent): RoomOutcome | RoomRefusal {
  const refused = hostsRefusal(room, event);
  if (refused) return refusing(refused);
  const attendee = attendeeWith(room, event.id) as Attendee;
  switch (event.type) {
    case 'start':
      if (!isUnderWay(room)) return dealNext(room);
      return grantClaims(
        { ...room, phase: 'playing', hasBegunTonight: true },
        room.attendees.filter(isClaimed),
      );
    case 'invite':
      return outcomeOf({ ...room, phase: 'seating' });
    case 'add bot':
      return outcomeOf(withBot(room));
    case 'new link':
      return renewLink(room);
    case 'deal in':
      return outcomeOf(withAsked(room, attendee));
    case 'drop':
      return dropAttendee(room, attendee);
    case 'send':
      return grantClaim(room, attendee.id);
    case 'free':
    case 'keep':
      return isClaimed(attendee)
        ? declineClaim(room, attendee, attendee.claim as Claim)
        : freeSeat(room, attendee);
  }
}
