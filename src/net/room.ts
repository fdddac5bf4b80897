import { forAnySeatCount } from '../engine/rules.js';
import { InputError, messageOf } from '../errors.js';
import type { Family } from '../family/family.js';
import { levelName } from '../match/lineup.js';
import { Observable } from '../observable.js';
import type { FamilyLink } from '../storage/family-link.js';
import { markOfToken } from '../storage/family-link.js';
import type { Invitation, OpenTable, UndealtMatch } from '../table/destination.js';
import type { SeatHandle } from '../table/handle.js';
import type { Holder } from '../table/host.js';
import { cleanText } from '../text.js';
import { think } from '../thinking.js';
import { attendanceIn } from './attendance.js';
import { Door } from './door.js';
import type { Guest } from './guest.js';
import type { Place } from './place.js';
import { deviceAt, pendingClaimAt } from './place.js';
import type { Sitting } from './places.js';
import { Places } from './places.js';
import type { DeviceSnapshot, RoomState, WaitingSnapshot } from './protocol.js';
import { Refused } from './refused.js';

/** It starts from the clock, so that a page which outlasts the program never takes a new match for the old one. */
let lastMatchId = Date.now();

/** Moves an evening from phase to phase, and tells each device how it stands. It outlasts any one match, and knows nothing of HTTP. */
export class Room extends Observable<RoomState> {
  readonly places: Places;
  readonly door: Door;
  /** The match that is being played, or whose result is up. */
  table: OpenTable | undefined;
  /** Whether the game has found no way to keep the computer awake. */
  maySleep = false;
  private phase: RoomState['phase'] = 'seating';
  private undealt: UndealtMatch | undefined;
  /** The latest failure of the game's own in answering a device. */
  private fault: string | undefined;
  private champions: string[] = [];
  private matchId = 0;
  private isClosed = false;
  private lastResting = '';
  private isOnPhones: boolean;
  private unsubscribe = (): void => {};

  constructor(
    invitation: Invitation,
    readonly link: FamilyLink,
    private readonly family: Family,
    /** A plain host ends with its first result. */
    private hasNextMatch: boolean,
  ) {
    super();
    this.isOnPhones = !('table' in invitation) || invitation.table.onlooker.snapshot().stage === 'waiting';
    this.places = new Places(family.people, () => this.sitting);
    this.door = new Door(this.places, link, {
      takesClaims: () => this.phase === 'seating',
      holderAt: (place) => this.holderAt(place),
      onChange: () => this.update(),
      sayGoodbye: (place, guest, reason) =>
        guest.send({ ...this.waitingSnapshot(place), isFreed: true, reason }),
    });
    if ('table' in invitation) {
      this.places.begin(invitation.table.host?.setup.seats ?? [], true);
      this.serve(invitation.table);
    } else {
      this.places.begin(invitation.seats, false);
      this.prepare(invitation);
    }
    this.update();
    void this.findChampions();
  }

  /** Whether a match is waiting to be dealt. */
  get canDeal(): boolean {
    return this.undealt !== undefined;
  }

  get isOpen(): boolean {
    return this.phase === 'seating' || this.canDeal;
  }

  /** Why play cannot go on just now, if it cannot. */
  get obstacle(): string | undefined {
    return this.canDeal ? this.places.obstacle : undefined;
  }

  /** Those whose hands were last on a device that has not come back. */
  get awaited(): Place[] {
    return this.places.all.filter(
      (place) => this.places.statusOf(place) === 'free' && this.lastHolderName(place) !== undefined,
    );
  }

  /** What the host should know has gone wrong, if anything. */
  get notice(): string | undefined {
    return this.fault ?? this.link.notice;
  }

  handleOf(guest: Guest): SeatHandle {
    const handle = this.handleAt(this.door.placeOf(guest));
    if (handle) return handle;
    throw new Refused(
      409,
      this.phase === 'seating'
        ? 'The host is seating people. Play goes on in a moment.'
        : 'You have no cards in this match.',
    );
  }

  /** Someone who `isGoing` is left out of the next match, and does not just give the seat up. */
  leave(token: string, isGoing = false): void {
    const place = this.door.placeHeldBy(token);
    if (!place) this.door.forget(token);
    else if (isGoing && (place.guest || place.claim?.isByToken)) this.drop(place);
    else this.free(place);
  }

  /** Play again. It is the only thing that a device can do that deals. */
  askAgain(guest: Guest): void {
    const place = this.door.placeOf(guest);
    if (place.claim) place.claim.isDeclined = false;
    else if (this.places.hasHand(place)) throw new Refused(409, 'The match is not over yet.');
    else if (this.phase !== 'over' || this.canDeal) this.places.ask(place);
    this.update();
    const isAnyoneHoldingUp = this.getSnapshot().seats.some(
      ({ next }) => next === 'awaited' || next === 'keyboard',
    );
    if (this.phase === 'over' && this.canDeal && !this.obstacle && !isAnyoneHoldingUp) this.letPlayGoOn();
  }

  /** The host asks for someone who cannot, such as a small child, or someone who will play at the keyboard. */
  dealIn(place: Place): void {
    if (!this.places.hasRoomToAsk) throw new InputError('The table is full. Drop a bot or a person first.');
    this.places.ask(place);
    this.update();
  }

  addBot(): void {
    if (this.canDeal) this.places.addBot();
    this.update();
  }

  /** For a lost phone or a wrong tap. A seat that has cards, or that the host named, stays for its owner. */
  free(place: Place): void {
    this.release(place);
    if (!place.isNamed && !this.places.hasHand(place)) this.places.dismiss(place);
    this.update();
  }

  /** Takes someone out of the next match. */
  drop(place: Place): void {
    this.release(place);
    this.places.dismiss(place);
    this.update();
  }

  /** Makes a new link, which sends everyone away. */
  renewLink(): void {
    this.link.renew();

    for (const place of this.places.all.filter(deviceAt)) this.free(place);
    this.update();
  }

  reopen(): void {
    this.phase = 'seating';
    this.update();
  }

  /** Closes the invitation and returns the table. It deals if that is yet to be done, and grants each claim that is up. */
  letPlayGoOn(): OpenTable {
    if (this.obstacle) throw new InputError(this.obstacle);
    for (const place of this.places.all.filter(pendingClaimAt)) this.door.grant(place);
    const dealt = this.undealt && this.places.deal(this.undealt);
    this.undealt = undefined;
    this.phase = 'playing';
    if (dealt?.to === 'table') this.serve(dealt.table);
    this.update();
    return this.table as OpenTable;
  }

  /** Tells every device that the table has closed. Their tokens stay good. */
  close(): void {
    this.isClosed = true;
    this.hasNextMatch = false;
    this.unsubscribe();
    this.changed();
    for (const place of this.places.all) {
      // A finished match's last snapshot is its result, and stays so.
      const hasResult = this.phase === 'over' && this.handleAt(place);
      deviceAt(place)?.send(
        hasResult ? this.snapshotFor(place) : { ...this.waitingSnapshot(place), isClosed: true },
      );
      deviceAt(place)?.hangUp();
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
    const { phase, places, hasNextMatch, champions } = this;
    const { names } = places;
    const seats = places.all.map((place, index) => ({
      name: names[index],
      look: place.look,
      level: levelName(place.entry),
      status: places.statusOf(place),
      next: places.nextFor(place),
      hasHand: places.hasHand(place),
      isAtKeyboard: !place.guest && this.holderAt(place) === 'keyboard' && this.hasBegunTonight,
      isReady: place.word === 'in',
    }));
    return { phase, isUnderWay: this.sitting.isUnderWay, hasNextMatch, champions, seats };
  }

  private get sitting(): Sitting {
    const { table, undealt } = this;
    const isUnderWay = table !== undefined && this.phase !== 'over';
    const current = isUnderWay && this.hasNextMatch ? table.host?.setup : undefined;
    return {
      isUnderWay,
      resting: table?.onlooker.snapshot().resting ?? [],
      nextRules: undealt
        ? (undealt.setup.rules ?? {})
        : current && forAnySeatCount(current.seats.length, current.rules),
    };
  }

  /** Until then, the invitation of a continued match offers every hand. */
  private get hasBegunTonight(): boolean {
    return this.table?.onlooker.snapshot().stage !== 'waiting';
  }

  private holderAt(place: Place): Holder | undefined {
    return this.places.hasHand(place) ? this.table?.host?.holderOf(place.seat as number) : undefined;
  }

  /** Whose device last held a hand, as long as its token is good. */
  private lastHolderName(place: Place): string | undefined {
    const holder = this.holderAt(place);
    return typeof holder === 'object' ? this.link.ownerOfMark(holder.device) : undefined;
  }

  private noteHolder(place: Place, holder: Holder | undefined): void {
    if (this.places.hasHand(place)) this.table?.host?.noteHolder(place.seat as number, holder);
  }

  private release(place: Place): void {
    const lost = this.awaited.includes(place) ? this.lastHolderName(place) : undefined;
    if (lost) this.link.endTokens((name) => name === lost);
    if (place.guest || lost) this.noteHolder(place, undefined);
    this.door.release(place);
  }

  private prepare(match: UndealtMatch): void {
    this.undealt = match;
    this.places.equip(match.setup);
  }

  private serve(table: OpenTable): void {
    this.unsubscribe();
    this.table = table;
    this.matchId = ++lastMatchId;
    this.unsubscribe = table.onlooker.subscribe(() => this.follow());
  }

  private async findChampions(): Promise<void> {
    const tally = await think(this.family.tally()).catch(() => undefined);
    this.champions = tally?.champions.map(({ name }) => name) ?? [];
    this.update();
  }

  /** Only a place's own guest has one, and nobody while the host is seating people. */
  private handleAt({ guest, seat }: Place): SeatHandle | undefined {
    return guest && seat !== undefined && this.phase !== 'seating' ? this.table?.host?.sit(seat) : undefined;
  }

  private waitingSnapshot(place: Place): WaitingSnapshot {
    const room = this.getSnapshot();
    return {
      seat: this.places.all.indexOf(place),
      names: room.seats.map(({ name }) => name),
      looks: room.seats.map(({ look }) => look),
      view: null,
      request: null,
      isOver: false,
      isPaused: false,
      room,
    };
  }

  private snapshotFor(place: Place): DeviceSnapshot {
    const snapshot = this.handleAt(place)?.snapshot();
    if (!snapshot || snapshot.round === 0) return this.waitingSnapshot(place);
    return { ...snapshot, botReason: undefined, match: this.matchId, room: this.getSnapshot() };
  }

  /** For after any change of the room's own. */
  private update(): void {
    if (this.isClosed) return;
    this.isOnPhones ||= this.places.all.some(({ guest }) => guest);
    for (const place of this.places.all)
      if (place.guest) this.noteHolder(place, { device: markOfToken(place.guest.token) });
    this.changed();
    // Once a match is over, nothing that happens in the room is part of it.
    if (this.phase !== 'over')
      this.table?.host?.noteAttendance({
        ...attendanceIn(this.places, this.door, this.phase),
        awaited: this.awaited.map(({ seat }) => seat as number),
        isOnPhones: this.isOnPhones,
        fault: this.notice,
      });
    this.follow();
  }

  /** For after any change at the table. */
  private follow(): void {
    const seen = this.table?.onlooker.snapshot();
    if (seen?.isOver && this.phase === 'playing') this.showResult();
    // Bedtime is the table's to say, and is part of how the room stands.
    if (String(seen?.resting) !== this.lastResting) {
      this.lastResting = String(seen?.resting);
      this.changed();
    }
    for (const place of this.places.all)
      if (deviceAt(place)?.isConnected) deviceAt(place)?.send(this.snapshotFor(place));
    // Later, since the table asks its people one at a time.
    if (seen?.stage === 'scores') queueMicrotask(() => this.leaveScoresIfReady());
  }

  private showResult(): void {
    const next = this.table?.next();
    const nextMatch = next?.to === 'result' && this.hasNextMatch ? next.nextMatch : undefined;
    this.phase = 'over';
    this.hasNextMatch = nextMatch !== undefined;
    if (nextMatch) this.prepare(nextMatch);
    // The hands are played out, so a device that was kept from its owner's has nothing more to wait for.
    for (const place of this.places.all) this.door.grant(place);
    void this.findChampions();
    this.changed();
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
