import type { Card } from '../engine/card.js';
import { ONLOOKER } from '../engine/view.js';
import type { TableSetup } from '../match/record.js';
import type { Destination, OpenTable, TableLinks } from './destination.js';
import type { SeatHandle } from './handle.js';
import type { Attendance, Holder, HostControls } from './host.js';
import type { Game } from './mode.js';
import type { Pacing } from './pace.js';
import { Runner } from './runner.js';
import { TableSeat } from './seat.js';
import type { HostTerms } from './terms.js';

/** A match in progress on this machine. It alone holds the cards, and gives out a handle for each seat. */
export class Table implements OpenTable, HostControls {
  readonly host: HostControls = this;
  readonly onlooker: SeatHandle;
  private readonly seats: readonly SeatHandle[];
  private readonly runner: Runner;
  private isLookingAway = false;

  constructor(private readonly game: Game) {
    this.runner = new Runner(game);
    this.onlooker = new TableSeat(this.runner, ONLOOKER);
    this.seats = game.match.names.map((_, seat) => new TableSeat(this.runner, seat));
  }

  get setup(): TableSetup {
    return this.game.match.setup;
  }

  get attendance(): Attendance | undefined {
    return this.runner.getSnapshot().attendance;
  }

  /** A hand that was last on a device is covered here, even if it is the only one. */
  get isShared(): boolean {
    return this.game.match.people.some((seat) => typeof this.holderOf(seat) === 'object');
  }

  get terms(): HostTerms {
    return this.game.terms;
  }

  get links(): TableLinks {
    const { list, skip, broadcast, day, closing, farewell } = this.game;
    return { list, skip, broadcast, day, closing, farewell };
  }

  sit(seat: number): SeatHandle {
    return this.seats[seat] ?? this.onlooker;
  }

  /** The seats of this machine's keyboard: every person who has no device and no bot standing in. */
  handles(): SeatHandle[] {
    const { devices = [] } = this.attendance ?? {};
    return this.game.match.people.filter((seat) => !devices.includes(seat)).map((seat) => this.sit(seat));
  }

  notice(): string | undefined {
    return this.game.notice ?? this.game.match.notice ?? this.attendance?.fault;
  }

  play(pacing: Pacing): Promise<void> {
    if (!this.attendance && !this.isShared) this.game.match.setHosted(false);
    this.updateHold();
    return this.runner.play(pacing);
  }

  leave(): void {
    this.runner.leave();
  }

  next(): Destination {
    const last = this.onlooker.snapshot();
    if (!last.isOver) throw new Error('The match is not over.');
    return this.game.next(last);
  }

  wantedCard(): Card | undefined {
    return this.game.script?.wanted?.(this.game.match.state);
  }

  holderOf(seat: number): Holder | undefined {
    return this.game.match.holderOf(seat);
  }

  noteHolder(seat: number, holder: Holder | undefined): void {
    this.game.match.noteHolder(seat, holder);
  }

  noteAttendance(attendance: Attendance | undefined): void {
    // It stays a match on phones through an evening when none of them has come back.
    if (attendance && !attendance.isSeating && attendance.devices.length > 0) this.game.match.setHosted(true);
    this.runner.update({ attendance });
    this.updateHold();
  }

  setPaused(isPaused: boolean): void {
    this.runner.update({ isPaused });
    this.updateHold();
  }

  setLookingAway(isLookingAway: boolean): void {
    this.isLookingAway = isLookingAway;
    this.updateHold();
  }

  skipWait(): void {
    this.runner.countdown.skip();
  }

  leaveScores(): void {
    for (const [seat, { kind }] of [...this.runner.requests]) if (kind === 'go-on') this.runner.answer(seat);
  }

  toggleLastRound(): void {
    if (this.onlooker.snapshot().isLastRound === undefined) return;
    this.game.match.toggleLastRound();
    this.runner.restart();
  }

  toggleResting(seat: number): void {
    if (!this.terms.allows.bedtime || this.onlooker.snapshot().isOver) return;
    this.game.match.toggleResting(seat);
    this.runner.update({ lastChooser: undefined });
    this.runner.answer(seat);
  }

  /** Keeps the bots waiting while the match is paused, people are being seated, or nobody can see the table. */
  private updateHold(): void {
    const { isPaused, attendance } = this.runner.getSnapshot();
    const isUnwatched = this.isLookingAway && !attendance?.devices.length;
    this.runner.countdown.hold(isPaused || attendance?.isSeating || isUnwatched);
  }
}

export const toTable = (game: Game): Destination => ({ to: 'table', table: new Table(game) });
