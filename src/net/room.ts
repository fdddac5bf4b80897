import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../errors.js';
import type { Family } from '../family/family.js';
import { levelName } from '../match/lineup.js';
import { Observable } from '../observable.js';
import type { FamilyLink } from '../storage/family-link.js';
import type { Invitation, OpenTable } from '../table/destination.js';
import type { SeatHandle } from '../table/handle.js';
import { cleanText } from '../text.js';
import { think } from '../thinking.js';
import { Guest } from './guest.js';
import { type Place, Places } from './places.js';
import type { DeviceSnapshot, RoomSeat, RoomState, WaitingSnapshot } from './protocol.js';
import { Refused } from './refused.js';

const CLOSED_INVITATION =
  'A match is under way, and the invitation is closed. Ask the host when you can join.';
/** A page that was left open looks for the table every two seconds. */
const FINDING_MS = 3000;

/** It starts from the clock, so that a page which outlasts the program never takes a new match for the old one. */
let lastMatchId = Date.now();

/** Who is here tonight, and what each of them is told. It outlasts any one match, and knows nothing of HTTP. */
export class Room extends Observable<RoomState> {
  readonly places: Places;
  /** The match that is being played, or whose result is up. */
  table: OpenTable | undefined;
  /** Whether the game has found no way to keep the computer awake. */
  maySleep = false;
  private phase: RoomState['phase'] = 'seating';
  /** The latest failure of the game's own in answering a device. */
  private fault: string | undefined;
  private champions: string[] = [];
  private matchId = 0;
  private isClosed = false;
  private readonly timeToFind = AbortSignal.timeout(FINDING_MS);
  private unsubscribe = (): void => {};

  constructor(
    invitation: Invitation,
    readonly link: FamilyLink,
    private readonly family: Family,
    /** A plain host ends with its first result. */
    private hasNextMatch: boolean,
  ) {
    super();
    this.places = new Places(
      'table' in invitation ? (invitation.table.host?.setup.seats ?? []) : invitation.seats,
      family.people,
    );
    if ('table' in invitation) this.serve(invitation.table);
    else this.places.prepare(invitation, true);
    this.reopen();
    void this.findChampions();
  }

  get isOpen(): boolean {
    return this.phase === 'seating' || (this.phase === 'over' && this.places.canChange);
  }

  get guests(): Guest[] {
    return this.places.all.flatMap(({ guest }) => guest ?? []);
  }

  /** What the host should know has gone wrong, if anything. */
  get notice(): string | undefined {
    return this.fault ?? this.link.notice;
  }

  /** Gives a seat to whoever asks by name, and a new token. */
  join(typed: string, key?: string): { token: string; seat: number } {
    this.places.refuseEarlierName(typed);
    const known = this.places.named(typed);
    const holder = known?.guest;
    const isSameDevice = key !== undefined && holder?.key === key;
    if (!this.isOpen && !isSameDevice) throw new Refused(409, CLOSED_INVITATION);
    // A token that was given out a while ago and never used was lost on its way.
    const isHeld = holder && !isSameDevice && (holder.hasUsedToken || holder.isHere);
    if (known && (isHeld || known.entry.kind === 'bot'))
      throw new Refused(
        409,
        `${this.nameOf(known)} is already playing. If that is you, ask the host to free the seat.`,
      );
    const place = known ?? this.places.addPerson(typed);
    const { token } = this.seat(place, this.link.issueToken(this.nameOf(place), this.isNameOf(place)), key);
    return { token, seat: this.places.all.indexOf(place) };
  }

  knows(token: string): boolean {
    return this.guests.some((guest) => guest.token === token) || this.link.ownerOf(token) !== undefined;
  }

  /** The guest who holds a token. One from an earlier table takes its owner's seat, if that is to be had. */
  admit(token: string): Guest {
    const guest = this.guests.find((each) => each.token === token) ?? this.welcomeBack(token);
    guest.hasUsedToken = true;
    return guest;
  }

  handleOf({ handle }: Guest): SeatHandle {
    if (handle && this.phase !== 'seating') return handle;
    throw new Refused(409, 'The host is seating people. Play goes on in a moment.');
  }

  leave(token: string): void {
    const place = this.places.all.find(({ guest }) => guest?.token === token);
    if (place) this.free(place);
    else {
      const owner = this.ownerOf(token);
      this.link.endTokens((name) => name === owner);
    }
  }

  askAgain(guest: Guest): void {
    if (this.phase !== 'over') throw new Refused(409, 'The match is not over yet.');
    guest.wantsAgain = true;
    this.update();
  }

  addBot(): void {
    this.places.addBot();
    this.update();
  }

  /** For a lost phone or a wrong tap. Its owner's token ends. A seat that the host did not name goes too, unless it has cards. */
  free(place: Place): void {
    const { guest } = place;
    this.link.endTokens(this.isNameOf(place));
    guest?.send({ ...this.waitingSnapshot(place), isFreed: true });
    guest?.hangUp();
    place.guest = undefined;
    if (!place.isNamed) this.places.drop(place);
    this.update();
  }

  /** Takes a seat out of a match that is yet to be dealt. */
  drop(place: Place): void {
    if (place.guest) this.free(place);
    this.places.drop(place);
    this.update();
  }

  /** Makes a new link, which sends everyone away. */
  renewLink(): void {
    this.link.renew();
    for (const place of this.places.all) if (place.guest) this.free(place);
    this.update();
  }

  reopen(): void {
    const isBeingPlayed = this.table !== undefined && this.table.onlooker.snapshot().stage !== 'waiting';
    for (const place of this.places.all)
      place.isAtKeyboard = isBeingPlayed && this.statusOf(place) === 'free';
    this.phase = 'seating';
    this.update();
  }

  /** So that a quick host does not start without the phones that are about to find a table which has only just opened. */
  async awaitOpenPages(): Promise<void> {
    const isExpected = (place: Place): boolean =>
      this.statusOf(place) === 'free' && this.link.remembers(this.isNameOf(place));
    while (!this.timeToFind.aborted && this.places.all.some(isExpected)) await sleep(50);
  }

  /** Closes the invitation, dealing if that is yet to be done, and returns the table. */
  letPlayGoOn(): OpenTable {
    if (this.places.obstacle) throw new InputError(this.places.obstacle);
    const dealt = this.places.deal();
    this.phase = 'playing';
    if (dealt?.to === 'table') this.serve(dealt.table);
    else this.update();
    return this.table as OpenTable;
  }

  /** Moves everyone to a table that has the same seats as the room. */
  serve(table: OpenTable): void {
    if (table === this.table) return;
    this.unsubscribe();
    this.table = table;
    this.matchId = ++lastMatchId;
    if (this.phase === 'over') this.phase = 'playing';
    for (const [seat, place] of this.places.all.entries()) {
      place.isAtKeyboard = false;
      if (place.guest) Object.assign(place.guest, { handle: table.host?.sit(seat), wantsAgain: false });
    }
    this.unsubscribe = table.onlooker.subscribe(() => this.follow());
    this.update();
  }

  /** Tells every device that the table has closed. Their tokens stay good. */
  close(): void {
    this.isClosed = true;
    this.unsubscribe();
    for (const place of this.places.all) {
      // A finished match's last snapshot is its result, and stays so.
      const hasResult = this.phase === 'over' && place.guest?.handle;
      if (!hasResult) place.guest?.send({ ...this.waitingSnapshot(place), isClosed: true });
      place.guest?.hangUp();
    }
  }

  noteFault(error: unknown): void {
    this.fault = cleanText(`A phone could not be answered: ${messageOf(error)}`);
    this.update();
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
    const { phase, places, hasNextMatch } = this;
    const { names, looks } = places;
    const seats = places.all.map((place, seat) => ({
      name: names[seat],
      look: looks[seat],
      level: levelName(place.entry),
      status: this.statusOf(place),
      isAtKeyboard: phase === 'seating' && place.isAtKeyboard === true,
      isReady: place.guest?.wantsAgain === true,
    }));
    return {
      phase,
      isUnderWay: this.table !== undefined && phase !== 'over',
      hasNextMatch,
      champions: this.champions,
      seats,
    };
  }

  private async findChampions(): Promise<void> {
    const tally = await think(this.family.tally()).catch(() => undefined);
    this.champions = tally?.champions.map(({ name }) => name) ?? [];
    this.update();
  }

  private nameOf(place: Place): string {
    return this.places.names[this.places.all.indexOf(place)];
  }

  private isNameOf(place: Place): (name: string) => boolean {
    return (name) => this.places.named(name) === place;
  }

  private statusOf(place: Place): RoomSeat['status'] {
    const { entry, guest } = place;
    if (entry.kind === 'bot') return 'bot';
    const isResting = this.places.canChange
      ? entry.resting
      : this.table?.onlooker.snapshot().resting.includes(this.places.all.indexOf(place));
    if (isResting) return 'resting';
    if (!guest) return 'free';
    return guest.isHere ? 'joined' : 'away';
  }

  private ownerOf(token: string): string {
    const name = this.link.ownerOf(token);
    if (name !== undefined) return name;
    throw new Refused(401, 'You no longer have a seat at this table. Join it again.');
  }

  private welcomeBack(token: string): Guest {
    const name = this.ownerOf(token);
    const place = this.places.named(name);
    if (!this.isOpen) throw new Refused(409, CLOSED_INVITATION);
    if (place?.entry.kind !== 'human' || place.guest)
      throw new Refused(409, `${this.family.people.presentName(name)} has no seat at this table yet.`);
    return this.seat(place, token);
  }

  private seat(place: Place, token: string, key?: string): Guest {
    const earlier = place.guest;
    const guest = new Guest(token, () => this.update(), key);
    // While a result is up, the seat is one of the next match.
    guest.handle =
      this.phase === 'over' ? earlier?.handle : this.table?.host?.sit(this.places.all.indexOf(place));
    earlier?.hangUp();
    place.guest = guest;
    this.update();
    return guest;
  }

  private waitingSnapshot(place: Place): WaitingSnapshot {
    const { all, names, looks } = this.places;
    const room = this.getSnapshot();
    return {
      seat: all.indexOf(place),
      names,
      looks,
      view: null,
      request: null,
      isOver: false,
      isPaused: false,
      room,
    };
  }

  private snapshotFor(place: Place): DeviceSnapshot {
    const snapshot = this.phase === 'seating' ? undefined : place.guest?.handle?.snapshot();
    if (!snapshot || snapshot.round === 0) return this.waitingSnapshot(place);
    return { ...snapshot, match: this.matchId, room: this.getSnapshot() };
  }

  /** For after any change of the room's own. */
  private update(): void {
    if (this.isClosed) return;
    this.changed();
    const seatsWhere = (holds: (guest: Guest) => boolean): number[] =>
      this.places.all.flatMap(({ guest }, seat) => (guest && holds(guest) ? [seat] : []));
    // Once a match is over, the room's seats are no longer that match's.
    if (this.phase !== 'over')
      this.table?.host?.noteAttendance({
        devices: seatsWhere(() => true),
        away: seatsWhere((guest) => !guest.isHere),
        isSeating: this.phase === 'seating',
        fault: this.notice,
      });
    this.follow();
  }

  /** For after any change at the table. */
  private follow(): void {
    const seen = this.table?.onlooker.snapshot();
    if (seen?.isOver && this.phase === 'playing') this.showResult();
    for (const place of this.places.all)
      if (place.guest?.isConnected) place.guest.send(this.snapshotFor(place));
    // Later, since the table asks its people one at a time.
    if (seen?.stage === 'scores') queueMicrotask(() => this.leaveScoresIfReady());
    if (this.isReadyForNextMatch) this.letPlayGoOn();
  }

  private showResult(): void {
    const next = this.table?.next();
    const nextMatch = next?.to === 'result' && this.hasNextMatch ? next.nextMatch : undefined;
    this.phase = 'over';
    this.hasNextMatch = nextMatch !== undefined;
    if (nextMatch) this.places.prepare(nextMatch, false);
    void this.findChampions();
    this.changed();
  }

  /** Nobody waits for someone who is away or in bed. Whoever plays at the keyboard deals from there. */
  private get isReadyForNextMatch(): boolean {
    if (this.phase !== 'over' || !this.places.canChange || this.places.obstacle) return false;
    const { seats } = this.getSnapshot();
    const isAwaited = ({ status, isReady }: RoomSeat): boolean =>
      status === 'free' || (status === 'joined' && !isReady);
    return seats.some(({ status, isReady }) => status === 'joined' && isReady) && !seats.some(isAwaited);
  }

  /** Those who are away hold up nobody. If everyone is, the next round waits for them, but the result need not. */
  private leaveScoresIfReady(): void {
    if (!this.table || this.phase !== 'playing') return;
    const { waitingFor, away, people, result } = this.table.onlooker.snapshot();
    const isSomeoneReady = waitingFor.length < people.length;
    if (waitingFor.every((seat) => away.includes(seat)) && (isSomeoneReady || result))
      this.table.host?.leaveScores();
  }
}
