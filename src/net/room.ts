import { findRulesProblem, MIN_SEATS } from '../engine/rules.js';
import { InputError, messageOf } from '../errors.js';
import type { Look } from '../looks.js';
import {
  anotherBot,
  type Entry,
  isPersonName,
  levelName,
  MAX_NAME_LENGTH,
  nameKey,
  namesOf,
  peopleAmong,
} from '../match/lineup.js';
import { Observable } from '../observable.js';
import { loadHousehold, looksAt, memberNamed } from '../storage/household.js';
import type { Destination, Invitation, OpenTable } from '../table/destination.js';
import type { SeatHandle } from '../table/handle.js';
import { fitted } from '../table/setup.js';
import { cleanText, quoted, YOU } from '../text.js';
import { Guest } from './guest.js';
import type { DeviceSnapshot, FreeSeats, WaitingSnapshot } from './protocol.js';

/** A request that is turned down, with its HTTP status and a sentence for a player. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export interface RoomSeat {
  readonly name: string;
  readonly level: string;
  readonly look: Look;
  readonly status: 'bot' | 'free' | 'joined' | 'away';
  /** Whether its hand was being played at the keyboard when the invitation opened. */
  readonly isAtKeyboard: boolean;
}

/** Who sits where at a hosted table, and what each of them is told. It knows nothing of HTTP. */
export class Room extends Observable<readonly RoomSeat[]> {
  isOpen = true;
  /** The latest failure of the game's own in answering a device, for the host to see. */
  fault: string | undefined;
  /** Whether the game has found no way to keep the computer awake. */
  maySleep = false;
  /** The seats that the host named. Others were added as people joined, and go again when they are freed. */
  private readonly named: readonly Entry[];
  private entries: readonly Entry[];
  private readonly guests = new Map<string, Guest>();
  private table: OpenTable | undefined;
  private unsubscribe = (): void => {};
  private matches = 0;
  private atKeyboard: readonly Entry[] = [];
  private readonly household = loadHousehold().household;

  constructor(private readonly invitation: Invitation) {
    super();
    this.named = 'table' in invitation ? (invitation.table.host?.setup.seats ?? []) : invitation.seats;
    this.entries = this.named;
    if ('table' in invitation) this.serve(invitation.table);
  }

  get hasRoom(): boolean {
    const { invitation, table, entries } = this;
    const count = entries.length + 1;
    return (
      !table &&
      'setup' in invitation &&
      !findRulesProblem(Math.max(MIN_SEATS, count), { deal: invitation.setup.rules?.deal })
    );
  }

  get hasGuests(): boolean {
    return this.guests.size > 0;
  }

  /** The free seats, and while there is room the rest of the household. */
  get namesOnOffer(): FreeSeats['free'] {
    const seats = this.getSnapshot();
    const absent = this.household.people.filter(({ name }) => this.hasRoom && this.seatNamed(name) < 0);
    return [
      ...seats.flatMap(({ name, look, status, isAtKeyboard }) =>
        status === 'free' ? [{ name, look, ...(isAtKeyboard && { isAtKeyboard }) }] : [],
      ),
      ...absent.map(({ name, colour, face }) => ({ name, look: { colour, face } })),
    ];
  }

  /** Whether the host named some people, and they have all joined. */
  get isComplete(): boolean {
    const people = this.named.filter(({ kind }) => kind === 'human');
    return people.length > 0 && people.every((entry) => this.guestAt(this.entries.indexOf(entry)));
  }

  /** The seats that a device has taken from the keyboard. Their hands move when the invitation closes. */
  get changingHands(): number[] {
    return this.getSnapshot().flatMap(({ isAtKeyboard, status }, seat) =>
      isAtKeyboard && status !== 'free' ? [seat] : [],
    );
  }

  /** Why play cannot go on yet, if it cannot. */
  get obstacle(): string | undefined {
    if (peopleAmong(this.entries).length === 0) return 'Nobody has joined yet.';
    return this.entries.length < MIN_SEATS ? 'It takes two. Wait for someone, or add a bot.' : undefined;
  }

  join(typed: string): { token: string; seat: number } {
    if (!this.isOpen) throw new Refused(409, 'The invitation is closed. Ask the host to open it again.');
    const known = this.seatNamed(typed);
    if (known >= 0 && this.getSnapshot()[known].status !== 'free')
      throw new Refused(
        409,
        `${this.names[known]} is already playing. If that is you, ask the host to free the seat.`,
      );
    const seat = known >= 0 ? known : this.addPerson(typed);
    const guest = new Guest(this.entries[seat], () => this.update());
    this.guests.set(guest.token, guest);
    this.update();
    return { token: guest.token, seat };
  }

  addBot(): void {
    if (this.hasRoom) this.entries = [...this.entries, anotherBot(this.entries)];
    this.update();
  }

  canFree(seat: number): boolean {
    return (
      this.guestAt(seat) !== undefined ||
      (seat >= this.named.length && seat < this.entries.length && !this.table)
    );
  }

  /** For a lost phone or a wrong tap. The seat's token dies. */
  free(seat: number): void {
    const guest = this.guestAt(seat);
    const entry = this.entries[seat];
    if (guest) this.guests.delete(guest.token);
    guest?.send({ ...this.waitingSnapshot(guest), isFreed: true });
    guest?.hangUp();
    if (!this.table && !this.named.includes(entry))
      this.entries = this.entries.filter((each) => each !== entry);
    this.update();
  }

  reopen(): void {
    const isUnderWay = this.table !== undefined && this.table.onlooker.snapshot().stage !== 'waiting';
    this.atKeyboard = this.entries.filter(
      ({ kind }, seat) => isUnderWay && kind === 'human' && !this.guestAt(seat),
    );
    this.isOpen = true;
    this.update();
  }

  /** Closes the invitation, dealing if that is yet to be done, and returns the table. */
  letPlayGoOn(): Destination {
    const { invitation, entries, obstacle } = this;
    if (obstacle) throw new InputError(obstacle);
    if (!this.table && 'setup' in invitation) {
      const { setup } = invitation;
      // Whoever comes from the household brings their head start.
      const headStart = entries.map(
        (entry, seat) =>
          (this.named.includes(entry)
            ? setup.rules?.headStart?.[seat]
            : memberNamed(this.household, entry.name)?.headStart) ?? 0,
      );
      const { rules } = fitted({ seats: entries, rules: { ...setup.rules, headStart } });
      const laid = invitation.lay(entries, { ...setup, rules });
      if (laid.to === 'table') this.serve(laid.table);
    }
    this.isOpen = false;
    this.update();
    return { to: 'table', table: this.table as OpenTable };
  }

  /** Moves everyone, in the same seats, to a table. */
  serve(table: OpenTable): void {
    if (table === this.table) return;
    this.unsubscribe();
    this.table = table;
    this.matches++;
    this.unsubscribe = table.onlooker.subscribe(() => this.follow());
    this.update();
  }

  /** Tells every device that the table has closed. */
  close(): void {
    const isOver = this.table?.onlooker.snapshot().isOver ?? false;
    for (const guest of this.guests.values()) {
      // A finished match's last snapshot is its result, and stays so.
      if (!isOver) guest.send({ ...this.waitingSnapshot(guest), isClosed: true });
      guest.hangUp();
    }
    this.guests.clear();
    this.unsubscribe();
  }

  noteFault(error: unknown): void {
    this.fault = cleanText(`A phone could not be answered: ${messageOf(error)}`);
    this.update();
  }

  noteMaySleep(): void {
    this.maySleep = true;
    this.changed();
  }

  guestFor(token: string | null | undefined): Guest | undefined {
    return this.guests.get(token ?? '');
  }

  handleOf({ entry }: Guest): SeatHandle {
    if (!this.table?.host || this.isOpen)
      throw new Refused(409, 'The host is seating people. Play goes on in a moment.');
    return this.table.host.sit(this.entries.indexOf(entry));
  }

  protected takeSnapshot(): RoomSeat[] {
    const looks = looksAt(this.entries, this.household);
    return this.entries.map((entry, seat) => {
      const guest = this.guestAt(seat);
      const status = entry.kind === 'bot' ? 'bot' : !guest ? 'free' : guest.isHere ? 'joined' : 'away';
      const isAtKeyboard = this.atKeyboard.includes(entry);
      return { name: this.names[seat], level: levelName(entry), look: looks[seat], status, isAtKeyboard };
    });
  }

  private get names(): string[] {
    return namesOf(this.entries);
  }

  private seatNamed(name: string): number {
    return this.names.findIndex((each) => nameKey(each) === nameKey(name));
  }

  private guestAt(seat: number): Guest | undefined {
    return [...this.guests.values()].find(({ entry }) => entry === this.entries[seat]);
  }

  private addPerson(typed: string): number {
    if (this.table) throw new Refused(409, `The cards are dealt, and ${quoted(typed)} is not at this table.`);
    if (!this.hasRoom) throw new Refused(409, 'The table is full.');
    const member = memberNamed(this.household, typed);
    const name = member?.name ?? cleanText(typed);
    if ([...name].length > MAX_NAME_LENGTH)
      throw new Refused(422, `That name is too long. Use at most ${MAX_NAME_LENGTH} letters.`);
    if (!isPersonName(name) || (!member && nameKey(name) === nameKey(YOU)))
      throw new Refused(422, 'That will not do as a name. Type your own, such as Ann.');
    this.entries = [...this.entries, { name, kind: 'human', tutor: member?.tutor }];
    return this.entries.length - 1;
  }

  private waitingSnapshot({ entry }: Guest): WaitingSnapshot {
    const looks = looksAt(this.entries, this.household);
    return {
      seat: this.entries.indexOf(entry),
      names: this.names,
      looks,
      view: null,
      request: null,
      isOver: false,
    };
  }

  private snapshotFor(guest: Guest): DeviceSnapshot {
    const snapshot = this.isOpen || !this.table ? undefined : this.handleOf(guest).snapshot();
    return snapshot && snapshot.round > 0
      ? { ...snapshot, match: this.matches }
      : this.waitingSnapshot(guest);
  }

  private update(): void {
    this.changed();
    const seatsWith = (...statuses: RoomSeat['status'][]): number[] =>
      this.getSnapshot().flatMap(({ status }, seat) => (statuses.includes(status) ? [seat] : []));
    this.table?.host?.noteAttendance({
      devices: seatsWith('joined', 'away'),
      away: seatsWith('away'),
      isSeating: this.isOpen,
      fault: this.fault,
    });
    this.follow();
  }

  private follow(): void {
    for (const guest of this.guests.values()) if (guest.isHere) guest.send(this.snapshotFor(guest));
    // Later, since the table asks its people one at a time.
    if (this.table?.onlooker.snapshot().stage === 'scores') queueMicrotask(() => this.startIfReady());
  }

  /** Those who are away hold up nobody. If everyone is, the next round waits for them, but the result need not. */
  private startIfReady(): void {
    if (!this.table || this.isOpen) return;
    const { waitingFor, away, people, result } = this.table.onlooker.snapshot();
    const isSomeoneReady = waitingFor.length < people.length;
    if (waitingFor.every((seat) => away.includes(seat)) && (isSomeoneReady || result))
      this.table.host?.leaveScores();
  }
}
