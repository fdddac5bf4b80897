/* An evening on phones, as data. Only the reducer makes a new one. */

import type { People, Player } from '../../family/people.js';
import { type Entry, namesOf } from '../../match/lineup.js';
import { exactNameKey, looseNameKey } from '../../match/names.js';
import type { Look } from '../../words/looks.js';

/** Never a name or a seat, since both change. */
export type AttendeeId = number;

/** The mark of a token, which does not give the token away. */
export type DeviceId = string;

export interface Device {
  readonly id: DeviceId;
  /** The secret that it gave when it joined, if any. It stays the same from token to token. */
  readonly key?: string;
  /** It is `expected` for a moment after its token was sent, and `never came` if that token was then not used. */
  readonly presence: 'expected' | 'never came' | 'here' | 'away';
}

/** Where someone's cards are, or would be dealt to. Without a device that means the host's keyboard. */
export type Whereabouts =
  /** Nobody has looked at them, or the host has freed the seat. */
  | { readonly at: 'nowhere' }
  | { readonly at: 'keyboard' }
  | { readonly at: 'device'; readonly device: Device }
  /** Last on a device whose token is still good, and that has not come back tonight. */
  | { readonly at: 'missing device'; readonly id: DeviceId }
  /** Last on a device whose token has ended. */
  | { readonly at: 'former device'; readonly id: DeviceId; readonly key?: string };

/** A device that wants a hand, and gets no card until the host says yes. */
export interface Claim {
  readonly device: Device;
  readonly stands: 'by name' | 'by token' | 'declined';
}

export type AttendeeState =
  /** The host named them for the first match, which has them whether or not they join. */
  | 'invited'
  /** They want to be in the next match. */
  | 'asked'
  | 'playing'
  /** A bot plays their cards, or played them. */
  | 'in bed'
  /** They have just played, and have not asked for more. */
  | 'undecided'
  | 'sitting out'
  /** They are remembered until the next deal, and a bot plays any cards that they have. */
  | 'gone';

/** One person or bot in the room. */
export interface Attendee {
  readonly id: AttendeeId;
  readonly entry: Entry;
  readonly look: Look;
  readonly headStart: number;
  /** In the match that is on the table, or whose result is up. */
  readonly seat?: number;
  readonly state: AttendeeState;
  readonly hand: Whereabouts;
  readonly claim?: Claim;
}

/** Someone whose name was typed on a device tonight. */
export interface TypedName {
  readonly name: string;
  /** It is theirs again if they leave and come back. */
  readonly look: Look;
  /** Set once a device has given the name up. The next name that it types takes this one's look. */
  readonly givenUpBy?: string;
  /** Whether it was taken out of the household as a slip. */
  readonly isUnlisted?: boolean;
}

export interface Room {
  /** The host is `inviting` people to the first deal, and `seating` them in a match that has cards. */
  readonly phase: 'inviting' | 'playing' | 'seating' | 'over';
  /** Those who have a seat come first, in the order of their seats. */
  readonly attendees: readonly Attendee[];
  readonly nextId: AttendeeId;
  /** How many the next match could seat, and 0 if there will be none. */
  readonly mostSeats: number;
  /** A plain host ends with its first result. */
  readonly hasNextMatch: boolean;
  /** Until then, the invitation of a continued match offers every hand. */
  readonly hasBegunTonight: boolean;
  readonly people: People;
  readonly typedNames: readonly TypedName[];
}

export const NOWHERE: Whereabouts = { at: 'nowhere' };

/** Whether cards have been dealt that are still to be played. */
export const isUnderWay = ({ phase }: Room): boolean => phase === 'playing' || phase === 'seating';

export const canDeal = (room: Room): boolean => !isUnderWay(room) && room.mostSeats > 0;

export const hasCards = (room: Room, { seat }: Attendee): boolean => seat !== undefined && isUnderWay(room);

export const hasAsked = ({ state }: Attendee): boolean => state === 'invited' || state === 'asked';

export const hasStandIn = ({ state }: Attendee): boolean => state === 'in bed' || state === 'gone';

export const isPresent = ({ presence }: Device): boolean => presence === 'here' || presence === 'expected';

/** The device that is sent this person's cards. */
export const holderOfHand = ({ hand }: Attendee): Device | undefined =>
  hand.at === 'device' ? hand.device : undefined;

/** That, or the one that is asking for them. */
export const deviceOf = (attendee: Attendee): Device | undefined =>
  holderOfHand(attendee) ?? attendee.claim?.device;

export const isClaimed = ({ claim }: Attendee): boolean => claim !== undefined && claim.stands !== 'declined';

/** The device that has this hand, or that had it last. */
export const lastDeviceOf = ({ hand }: Attendee): DeviceId | undefined =>
  hand.at === 'device' ? hand.device.id : 'id' in hand ? hand.id : undefined;

export const attendeeWith = ({ attendees }: Room, id: AttendeeId | undefined): Attendee | undefined =>
  attendees.find((attendee) => attendee.id === id);

export const attendeeOn = ({ attendees }: Room, device: DeviceId): Attendee | undefined =>
  attendees.find((attendee) => deviceOf(attendee)?.id === device);

export const namesInRoom = ({ attendees }: Room): string[] => namesOf(attendees.map(({ entry }) => entry));

export const nameIn = (room: Room, { id }: Attendee): string =>
  namesInRoom(room)[room.attendees.findIndex((attendee) => attendee.id === id)];

/** Whoever has this very name, or else the person whom it means. */
export function attendeeNamed(room: Room, name: string): Attendee | undefined {
  const { attendees, people } = room;
  const names = namesInRoom(room);
  const players = people.playersAt(attendees.map(({ entry }) => entry));
  const ways: ((player: Player, index: number) => boolean)[] = [
    (_, index) => exactNameKey(names[index]) === exactNameKey(name),
    ({ key }) => key === people.personKeyOf(name),
    (player, index) =>
      attendees[index].entry.kind === 'bot' && looseNameKey(player.name) === looseNameKey(name),
  ];
  return ways.map((isIt) => attendees[players.findIndex(isIt)]).find(Boolean);
}

export const withChange = (room: Room, { id }: Attendee, change: Partial<Attendee>): Room => ({
  ...room,
  attendees: room.attendees.map((attendee) => (attendee.id === id ? { ...attendee, ...change } : attendee)),
});
