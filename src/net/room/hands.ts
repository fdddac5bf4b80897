/* Which device holds which hand. A hand goes back to its own device, and to no other without the host's yes. */

import { inTurn, outcomeOf, type RoomEffect, type RoomOutcome } from './events.js';
import {
  type Attendee,
  type AttendeeId,
  attendeeWith,
  type Claim,
  deviceOf,
  hasCards,
  lastDeviceOf,
  NOWHERE,
  type Room,
  type Whereabouts,
  withChange,
} from './state.js';

const FREED = 'The host has freed your seat.';

/** Only now does a new token end its owner's old one. Someone who had gone is back, and so is anyone who asks for their cards by name. */
export function grantClaim(room: Room, id: AttendeeId): RoomOutcome {
  const attendee = attendeeWith(room, id);
  if (!attendee?.claim) return outcomeOf(room);
  const { device, stands } = attendee.claim;
  const isBack = attendee.state === 'gone' || (stands === 'by name' && hasCards(room, attendee));
  const state = !isBack ? attendee.state : hasCards(room, attendee) ? 'playing' : 'sitting out';
  const granted = withChange(room, attendee, { hand: { at: 'device', device }, claim: undefined, state });
  return stands === 'by name'
    ? outcomeOf(granted, { type: 'keep token', device: device.id, owner: id })
    : outcomeOf(granted);
}

export const grantClaims = (room: Room, claimed: readonly Attendee[]): RoomOutcome =>
  inTurn(
    room,
    ...claimed.map(
      ({ id }) =>
        (now: Room) =>
          grantClaim(now, id),
    ),
  );

/** The hand stays where it is. Its owner's own device stays in the room, and can ask again. */
export function declineClaim(room: Room, attendee: Attendee, { device, stands }: Claim): RoomOutcome {
  if (stands !== 'by name')
    return outcomeOf(withChange(room, attendee, { claim: { device, stands: 'declined' } }));
  return outcomeOf(withChange(room, attendee, { claim: undefined }), {
    type: 'send away',
    device: device.id,
    reason: 'The host has kept that hand at the computer.',
  });
}

/** Sends a person's device away, and ends their token. A claim by name had none to end, so it leaves the hand as it was. */
function releaseHand(room: Room, attendee: Attendee, after: Whereabouts = NOWHERE): RoomOutcome {
  const { hand, claim } = attendee;
  const device = deviceOf(attendee);
  const isOnDevice = claim?.stands !== 'by name' && (hand.at === 'device' || hand.at === 'missing device');
  const tokens = [
    isOnDevice && lastDeviceOf(attendee),
    claim && claim.stands !== 'by name' && claim.device.id,
  ];
  return outcomeOf(
    withChange(room, attendee, { hand: isOnDevice ? after : hand, claim: undefined }),
    ...tokens.flatMap((id): RoomEffect[] => (id ? [{ type: 'end token', device: id }] : [])),
    ...(device ? [{ type: 'send away', device: device.id, reason: FREED } as const] : []),
  );
}

/** Someone who has a seat is remembered, so that the others can be told that they are left out. */
const withDismissed = (room: Room, attendee: Attendee): Room =>
  attendee.entry.kind === 'human' && attendee.seat !== undefined
    ? withChange(room, attendee, { state: 'gone' })
    : { ...room, attendees: room.attendees.filter(({ id }) => id !== attendee.id) };

/** For a lost phone or a wrong tap. A seat that has cards, or that the host named, stays for its owner. */
export function freeSeat(room: Room, attendee: Attendee): RoomOutcome {
  const stays = attendee.state === 'invited' || hasCards(room, attendee);
  return inTurn(
    room,
    (now) => releaseHand(now, attendee),
    (now) => outcomeOf(stays ? now : withDismissed(now, attendee)),
  );
}

export const dropAttendee = (room: Room, attendee: Attendee, after?: Whereabouts): RoomOutcome =>
  inTurn(
    room,
    (now) => releaseHand(now, attendee, after),
    (now) => outcomeOf(withDismissed(now, attendee)),
  );
