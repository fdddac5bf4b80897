import { randomBytes } from 'node:crypto';
import type { Family } from '../family/family.js';
import { listMember, unlistMember } from '../family/members.js';
import { messageOf } from '../runtime/errors.js';
import { Observable } from '../runtime/observable.js';
import { think } from '../runtime/thinking.js';
import { type FamilyLink, markOfToken } from '../storage/family-link.js';
import type { Invitation, OpenTable, UndealtMatch } from '../table/destination.js';
import type { SeatHandle } from '../table/handle.js';
import { cleanText } from '../words/text.js';
import { Guest } from './guest.js';
import type { DeviceSnapshot, RoomState, WaitingSnapshot } from './protocol.js';
import { Refused } from './refused.js';
import { NO_SEAT } from './room/devices.js';
import { isRefusal, type RoomEffect, type RoomEvent } from './room/events.js';
import { openRoom, reduceRoom } from './room/reducer.js';
import { attendanceIn, stateOfRoom, waitingSnapshotAt } from './room/reports.js';
import {
  type Attendee,
  attendeeNamed,
  attendeeOn,
  attendeeWith,
  type DeviceId,
  holderOfHand,
  isClaimed,
  isUnderWay,
  nameIn,
  type Room,
} from './room/state.js';
import { dealLineup, leaveScoresIfReady, newsFromTable, openingFor, tellTable } from './room-table.js';

/** It starts from the clock, so that a page which outlasts the program never takes a new match for the old one. */
let lastMatchId = Date.now();

/** Turns what devices, timers and the table do into the room's events, and carries out its effects. It knows nothing of HTTP. */
export class LiveRoom extends Observable<RoomState> {
  room: Room;
  /** The match that is being played, or whose result is up. */
  table: OpenTable | undefined;
  /** Whether the game has found no way to keep the computer awake. */
  maySleep = false;
  /** One for each device in the room. */
  readonly guests = new Map<DeviceId, Guest>();
  private undealt: UndealtMatch | undefined;
  /** The latest failure of the game's own in answering a device. */
  private fault: string | undefined;
  private champions: string[] = [];
  private matchId = 0;
  private isClosed = false;
  /** While the table is being told of a change, what it says back is no news. */
  private isTelling = false;
  private isOnPhones: boolean;
  private unsubscribe = (): void => {};

  constructor(
    invitation: Invitation,
    readonly link: FamilyLink,
    private readonly family: Family,
    hasNextMatch: boolean,
  ) {
    super();
    this.room = openRoom({ ...openingFor(invitation, link), people: family.people, hasNextMatch });
    this.isOnPhones = !this.room.hasBegunTonight;
    if ('table' in invitation) this.serve(invitation.table);
    else this.undealt = invitation;
    this.publish();
    void this.findChampions();
  }

  /** What the host should know has gone wrong, if anything. */
  get notice(): string | undefined {
    return this.fault ?? this.link.notice;
  }

  /** It throws for an event that is refused. `arriving` is the guest whose device the event may let in. */
  send(event: RoomEvent, arriving?: Guest): void {
    try {
      this.catchUp();
      this.apply(event, arriving);
    } finally {
      this.publish();
    }
  }

  /** Closes the invitation, dealing if that is yet to be done. */
  start(): OpenTable {
    this.send({ type: 'start' });
    return this.table as OpenTable;
  }

  join(name: string, key?: string, isSamePerson?: boolean): { token: string; seat: number } {
    const guest = this.newGuest(randomBytes(16).toString('hex'));
    this.send({ type: 'join', name, key, isSamePerson, device: guest.device }, guest);
    return { token: guest.token, seat: this.room.attendees.indexOf(this.attendeeOf(guest)) };
  }

  knows(token: string): boolean {
    return this.guestWith(token) !== undefined || this.link.ownerOf(token) !== undefined;
  }

  /** The guest who holds a token. One from an earlier table is let in first. */
  admit(token: string): Guest {
    const known = this.guestWith(token);
    const guest = known ?? this.newGuest(token);
    if (!known) this.send({ type: 'return', device: guest.device, owner: this.ownerOf(token) }, guest);
    guest.noteUse();
    return guest;
  }

  leave(token: string, isGoing: boolean): void {
    if (!this.knows(token)) throw new Refused(NO_SEAT.status, NO_SEAT.error);
    this.send({ type: 'leave', device: markOfToken(token), isGoing });
  }

  handleOf(guest: Guest): SeatHandle {
    const handle = this.handleAt(this.attendeeOf(guest));
    if (handle) return handle;
    const isSeating = this.getSnapshot().phase === 'seating';
    throw new Refused(
      409,
      isSeating
        ? 'The host is seating people. Play goes on in a moment.'
        : 'You have no cards in this match.',
    );
  }

  /** Tells every device that the table has closed. Their tokens stay good. */
  close(): void {
    this.isClosed = true;
    this.unsubscribe();
    this.changed();
    for (const guest of this.guests.values()) {
      const attendee = this.attendeeOf(guest);
      // A finished match's last snapshot is its result, and stays so.
      const hasResult = this.room.phase === 'over' && this.handleAt(attendee);
      guest.send(
        hasResult ? this.snapshotFor(attendee) : { ...this.waitingSnapshot(attendee), isClosed: true },
      );
      guest.hangUp();
    }
  }

  noteFault(error: unknown): void {
    this.fault = cleanText(`A phone could not be answered: ${messageOf(error)}`);
    this.publish();
  }

  /** The link has moved to this address, which is kept for next time. */
  noteAddress(address: string): void {
    this.link.address = address;
    this.changed();
  }

  noteMaySleep(): void {
    this.maySleep = true;
    this.changed();
  }

  protected takeSnapshot(): RoomState {
    return stateOfRoom(this.isClosed ? { ...this.room, hasNextMatch: false } : this.room, this.champions);
  }

  private guestWith(token: string): Guest | undefined {
    return [...this.guests.values()].find((guest) => guest.token === token);
  }

  private attendeeOf({ device }: Guest): Attendee {
    return attendeeOn(this.room, device) as Attendee;
  }

  private ownerOf(token: string): string {
    const name = this.link.ownerOf(token);
    if (name === undefined) throw new Refused(NO_SEAT.status, NO_SEAT.error);
    return name;
  }

  private newGuest(token: string): Guest {
    const guest: Guest = new Guest(token, () => {
      if (this.guests.get(guest.device) === guest)
        this.send({ type: 'presence', device: guest.device, presence: guest.presence });
    });
    return guest;
  }

  /** The room changes only once every effect has been carried out, since a deal or a new link can fail. */
  private apply(event: RoomEvent, arriving?: Guest): void {
    const result = reduceRoom(this.room, event);
    if (isRefusal(result)) throw new Refused(result.status, result.error, result);
    if (arriving) this.guests.set(arriving.device, arriving);
    for (const effect of result.effects) this.carryOut(effect, result.room);
    this.room = result.room;
    for (const [device, guest] of this.guests)
      if (!attendeeOn(this.room, device) && this.guests.delete(device)) guest.hangUp();
  }

  private carryOut(effect: RoomEffect, after: Room): unknown {
    const { link, family, guests } = this;
    switch (effect.type) {
      case 'deal':
        return this.serve(dealLineup(family, this.undealt as UndealtMatch, effect.lineup));
      case 'keep token': {
        const owner = attendeeWith(after, effect.owner) as Attendee;
        const { token } = guests.get(effect.device) as Guest;
        return link.keepToken(token, nameIn(after, owner), (name) => attendeeNamed(after, name) === owner);
      }
      case 'end token':
        return link.endToken(effect.device);
      case 'renew link':
        return link.renew();
      case 'send away': {
        const attendee = attendeeOn(this.room, effect.device) as Attendee;
        return guests
          .get(effect.device)
          ?.send({ ...this.waitingSnapshot(attendee), isFreed: true, reason: effect.reason });
      }
      case 'list in household':
        return family.change(listMember(effect.name, effect.look));
      case 'unlist from household':
        return family.change(unlistMember(effect.name));
    }
  }

  /** Gives the room whatever has happened outside it, and says whether anything has. */
  private catchUp(): boolean {
    const { table, family, room } = this;
    if (family.people !== room.people) this.apply({ type: 'household', people: family.people });
    for (const event of table ? newsFromTable(room, table) : []) this.apply(event);
    if (room.phase === 'playing' && table?.onlooker.snapshot().isOver) {
      const next = table.next();
      this.undealt = next.to === 'result' ? next.nextMatch : undefined;
      this.apply({ type: 'match over', nextRules: this.undealt && (this.undealt.setup.rules ?? {}) });
      void this.findChampions();
    }
    return this.room !== room;
  }

  private serve(table: OpenTable): void {
    this.unsubscribe();
    this.table = table;
    this.matchId = ++lastMatchId;
    this.unsubscribe = table.onlooker.subscribe(() => {
      if (this.isTelling) return;
      if (this.catchUp()) this.publish();
      else this.tellDevices();
    });
  }

  private async findChampions(): Promise<void> {
    const tally = await think(this.family.tally()).catch(() => undefined);
    this.champions = tally?.champions.map(({ name }) => name) ?? [];
    this.catchUp();
    this.publish();
  }

  /** Only a hand's own device has one, and nobody while the host is seating people. */
  private handleAt(attendee: Attendee): SeatHandle | undefined {
    const { seat } = attendee;
    return holderOfHand(attendee) && seat !== undefined && this.room.phase !== 'seating'
      ? this.table?.host?.sit(seat)
      : undefined;
  }

  private waitingSnapshot(attendee: Attendee): WaitingSnapshot {
    return waitingSnapshotAt(this.getSnapshot(), this.room.attendees.indexOf(attendee));
  }

  private snapshotFor(attendee: Attendee): DeviceSnapshot {
    const snapshot = this.handleAt(attendee)?.snapshot();
    if (!snapshot || snapshot.round === 0) return this.waitingSnapshot(attendee);
    return { ...snapshot, botReason: undefined, match: this.matchId, room: this.getSnapshot() };
  }

  /** For after any change to the room. */
  private publish(): void {
    if (this.isClosed) return;
    const { room, table } = this;
    this.isOnPhones ||= room.attendees.some(holderOfHand);
    // Once a match is over, nothing that happens in the room is part of it.
    if (table && isUnderWay(room)) {
      const claimed = room.phase === 'playing' ? room.attendees.find(isClaimed) : undefined;
      const claim = claimed && {
        seat: claimed.seat as number,
        answer: (isGranted: boolean) => this.send({ type: isGranted ? 'send' : 'keep', id: claimed.id }),
      };
      this.isTelling = true;
      try {
        tellTable(room, table, {
          ...attendanceIn(room),
          claim,
          isOnPhones: this.isOnPhones,
          fault: this.notice,
        });
      } finally {
        this.isTelling = false;
      }
    }
    this.changed();
    this.tellDevices();
  }

  private tellDevices(): void {
    const { table } = this;
    for (const guest of this.guests.values())
      if (guest.isConnected) guest.send(this.snapshotFor(this.attendeeOf(guest)));
    // Later, since the table asks its people one at a time.
    if (table?.onlooker.snapshot().stage === 'scores')
      queueMicrotask(() => this.room.phase === 'playing' && leaveScoresIfReady(table));
  }
}
