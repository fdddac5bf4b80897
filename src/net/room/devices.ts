/* What the room does when a device asks for something. */

import { looseNameKey } from '../../match/names.js';
import { quoted } from '../../words/text.js';
import {
  type DeviceEvent,
  inTurn,
  outcomeOf,
  type RoomOutcome,
  type RoomRefusal,
  refusing,
} from './events.js';
import { dropAttendee, freeSeat, grantClaim } from './hands.js';
import { dealIfAgreed, mayAsk, noRoomIn, plansIn, withAsked } from './lineup.js';
import { newcomersRefusal, noteTyped, withNameGivenUp, withPerson } from './newcomers.js';
import {
  type Attendee,
  attendeeNamed,
  attendeeOn,
  canDeal,
  type Device,
  deviceOf,
  hasCards,
  hasStandIn,
  holderOfHand,
  lastDeviceOf,
  NOWHERE,
  nameIn,
  namesInRoom,
  type Room,
  type Whereabouts,
  withChange,
} from './state.js';

type Asking<Type> = Extract<DeviceEvent, { type: Type }>;

export const NO_SEAT = refusing('You no longer have a seat at this table. Join it again.', 401);

/** Whether a device shows the secret of the one that has this hand, or that left it. */
function isOwnDevice({ hand }: Attendee, key: string | undefined): boolean {
  const own = hand.at === 'device' ? hand.device.key : hand.at === 'former device' ? hand.key : undefined;
  return key !== undefined && key === own;
}

function holdersRefusal(room: Room, attendee: Attendee, key: string | undefined): RoomRefusal | undefined {
  const name = nameIn(room, attendee);
  const holder = deviceOf(attendee);
  // A token that never came to be used was lost on its way.
  if (holder && holder.presence !== 'never came' && (key === undefined || holder.key !== key))
    return refusing(`${name} is already playing. If that is you, ask the host to free the seat.`);
  if (!hasCards(room, attendee)) return mayAsk(room, attendee) ? undefined : noRoomIn(room);
  if (room.phase === 'seating' || isOwnDevice(attendee, key)) return undefined;
  const where = hasStandIn(attendee) ? `A bot is playing for ${name}` : `${name} is playing at the computer`;
  return refusing(`${where}. To move those cards, ask the host to press Esc and choose Phones.`);
}

function claimByName(room: Room, attendee: Attendee, { device: id, key }: Asking<'join'>): RoomOutcome {
  const holder = holderOfHand(attendee);
  const needsYes = hasCards(room, attendee) && !isOwnDevice(attendee, key);
  const claimed = withChange(hasCards(room, attendee) ? room : withAsked(room, attendee), attendee, {
    hand: holder ? { at: 'missing device', id: holder.id } : attendee.hand,
    claim: { device: { id, key, presence: 'expected' }, stands: 'by name' },
  });
  return needsYes ? outcomeOf(claimed) : grantClaim(claimed, attendee.id);
}

function join(room: Room, event: Asking<'join'>): RoomOutcome | RoomRefusal {
  const { name, key, isSamePerson } = event;
  // Whoever types someone's earlier name may be a guest who is really called that.
  if (
    room.people.isEarlierName(name) &&
    !namesInRoom(room).some((each) => looseNameKey(each) === looseNameKey(name))
  ) {
    const present = room.people.presentName(name);
    return refusing(
      `${quoted(name)} is an earlier name of ${present}. If you are not ${present}, add an initial.`,
    );
  }
  const known = attendeeNamed(room, name);
  const isNew = known?.entry.kind !== 'human';
  const refused = isNew
    ? newcomersRefusal(room, name, known, isSamePerson)
    : holdersRefusal(room, known, key);
  if (refused) return refused;
  const entered = isNew ? withPerson(room, name, known, key) : room;
  const attendee = isNew ? entered.attendees[entered.attendees.length - 1] : known;
  const isTyped = isNew || room.typedNames.some((each) => each.name === attendee.entry.name);
  return inTurn(
    entered,
    (now) => claimByName(now, attendee, event),
    (now) => (isTyped ? noteTyped(now, attendee, key) : outcomeOf(now)),
  );
}

/** It takes its owner's place, if they have one. It must ask for a hand that has been anywhere else since. */
function welcomeBack(room: Room, { device: id, owner }: Asking<'return'>): RoomOutcome | RoomRefusal {
  if (attendeeOn(room, id)) return outcomeOf(room);
  const own = room.attendees.find((each) => lastDeviceOf(each) === id);
  const attendee = own ?? attendeeNamed(room, owner);
  const rival = attendee?.claim;
  if (
    attendee?.entry.kind !== 'human' ||
    holderOfHand(attendee) ||
    (!own && rival && rival.stands !== 'by name')
  )
    return { ...refusing('You have no seat at this table yet.'), name: room.people.presentName(owner) };
  const claimed = withChange(room, attendee, {
    claim: { device: { id, presence: 'here' }, stands: 'by token' },
  });
  const needsYes = !own && hasCards(room, attendee) && attendee.hand.at !== 'nowhere';
  const reason = `${nameIn(room, attendee)}'s own phone has come back.`;
  return inTurn(
    claimed,
    (now) =>
      rival ? outcomeOf(now, { type: 'send away', device: rival.device.id, reason }) : outcomeOf(now),
    (now) => (needsYes ? outcomeOf(now) : grantClaim(now, attendee.id)),
  );
}

function notePresence(room: Room, attendee: Attendee, presence: Device['presence']): Room {
  const { claim } = attendee;
  const device = { ...(deviceOf(attendee) as Device), presence };
  return withChange(
    room,
    attendee,
    claim ? { claim: { ...claim, device } } : { hand: { at: 'device', device } },
  );
}

function playAgain(room: Room, attendee: Attendee): RoomOutcome | RoomRefusal {
  const { claim } = attendee;
  if (claim)
    return outcomeOf(
      claim.stands === 'declined'
        ? withChange(room, attendee, { claim: { ...claim, stands: 'by token' } })
        : room,
    );
  if (hasCards(room, attendee)) return refusing('The match is not over yet.');
  if (room.phase === 'over' && !canDeal(room)) return outcomeOf(room);
  return mayAsk(room, attendee) ? dealIfAgreed(withAsked(room, attendee)) : noRoomIn(room);
}

function leave(room: Room, { device: id, isGoing }: Asking<'leave'>): RoomOutcome {
  const attendee = attendeeOn(room, id);
  if (!attendee) {
    const missed = room.attendees.find((each) => lastDeviceOf(each) === id);
    return outcomeOf(missed ? withChange(room, missed, { hand: { at: 'former device', id } }) : room, {
      type: 'end token',
      device: id,
    });
  }
  const { key } = deviceOf(attendee) as Device;
  // A device that is only asking for a hand has no say over it.
  if (attendee.claim) return freeSeat(room, attendee);
  if (!isGoing) return freeSeat(withNameGivenUp(room, attendee, key), attendee);
  const wasAwaited = plansIn(room)[room.attendees.indexOf(attendee)] === 'awaited';
  const hand: Whereabouts = hasCards(room, attendee) ? { at: 'former device', id, key } : NOWHERE;
  return inTurn(room, (now) => dropAttendee(now, attendee, hand), wasAwaited ? dealIfAgreed : outcomeOf);
}

export function answerDevice(room: Room, event: DeviceEvent): RoomOutcome | RoomRefusal {
  if (event.type === 'join') return join(room, event);
  if (event.type === 'return') return welcomeBack(room, event);
  if (event.type === 'leave') return leave(room, event);
  const attendee = attendeeOn(room, event.device);
  if (!attendee) return NO_SEAT;
  return event.type === 'again'
    ? playAgain(room, attendee)
    : outcomeOf(notePresence(room, attendee, event.presence));
}
