/* What can happen in a room, and what the room then needs to have done. */

import type { HouseRules } from '../../engine/rules.js';
import type { People } from '../../family/people.js';
import type { Look } from '../../words/looks.js';
import type { RefusalBody } from '../protocol.js';
import type { Attendee, AttendeeId, Device, DeviceId, Room } from './state.js';

export type DeviceEvent =
  /** `isSamePerson` is the answer for the name of someone who was removed from the household. */
  | {
      readonly type: 'join';
      readonly name: string;
      readonly device: DeviceId;
      readonly key?: string;
      readonly isSamePerson?: boolean;
    }
  /** A token from an earlier table, with the name that it was given out under. */
  | { readonly type: 'return'; readonly device: DeviceId; readonly owner: string }
  | { readonly type: 'presence'; readonly device: DeviceId; readonly presence: Device['presence'] }
  | { readonly type: 'again'; readonly device: DeviceId }
  /** Someone who `isGoing` is leaving the table, and not just giving a name up. */
  | { readonly type: 'leave'; readonly device: DeviceId; readonly isGoing?: boolean };

export interface HostEvent {
  readonly type: 'start' | 'deal in' | 'free' | 'drop' | 'add bot' | 'new link' | 'invite' | 'send' | 'keep';
  /** Whom it is about, if it is about one person. */
  readonly id?: AttendeeId;
}

/** What has happened outside the room, which it cannot refuse. */
export type OutsideEvent =
  /** A hand has been looked at on the host's screen. */
  | { readonly type: 'uncovered'; readonly id: AttendeeId }
  | { readonly type: 'bedtime'; readonly id: AttendeeId; readonly isInBed: boolean }
  /** With the rules of the next match, if there is one. */
  | { readonly type: 'match over'; readonly nextRules?: HouseRules }
  | { readonly type: 'household'; readonly people: People };

export type RoomEvent = DeviceEvent | HostEvent | OutsideEvent;

export type RoomEffect =
  /** The attendees are as they were before it, and in the order of their new seats. */
  | { readonly type: 'deal'; readonly lineup: readonly Attendee[] }
  /** It ends any other token of that person's. */
  | { readonly type: 'keep token'; readonly device: DeviceId; readonly owner: AttendeeId }
  | { readonly type: 'end token'; readonly device: DeviceId }
  | { readonly type: 'renew link' }
  | { readonly type: 'send away'; readonly device: DeviceId; readonly reason: string }
  | { readonly type: 'list in household'; readonly name: string; readonly look: Look }
  | { readonly type: 'unlist from household'; readonly name: string };

export interface RoomOutcome {
  readonly room: Room;
  readonly effects: readonly RoomEffect[];
}

/** Why an event is not allowed, in a sentence for a player, with the status that a device gets. */
export interface RoomRefusal extends RefusalBody {
  readonly status: number;
}

export const outcomeOf = (room: Room, ...effects: RoomEffect[]): RoomOutcome => ({ room, effects });

export const refusing = (error: string, status = 409): RoomRefusal => ({ error, status });

export const isRefusal = (result: RoomOutcome | RoomRefusal): result is RoomRefusal => 'error' in result;

/** Takes each step from where the one before it left the room. */
export const inTurn = (room: Room, ...steps: ((room: Room) => RoomOutcome)[]): RoomOutcome =>
  steps.reduce((sofar, step) => {
    const next = step(sofar.room);
    return outcomeOf(next.room, ...sofar.effects, ...next.effects);
  }, outcomeOf(room));
