import { type Award, awardsFor } from '../coach/awards.js';
import { type Turnabout, turnsOf } from '../coach/broadcast.js';
import type { Card } from '../engine/card.js';
import type { Step } from '../engine/reducer.js';
import { isFinished } from '../engine/scoring.js';
import { ONLOOKER, type View } from '../engine/view.js';
import { fullRules } from '../match/record.js';
import { stepsOfRound } from '../match/replay.js';
import type { HasSettings } from '../storage/preferences.js';
import type { Settings, TableSetup } from '../storage/settings.js';
import { until } from '../thinking.js';
import type { Attachment } from './access.js';
import { Counsellor } from './counsel.js';
import type { Destination } from './destination.js';
import type { Match } from './match.js';
import type { Ending, Mode } from './mode.js';
import { atSpeed, boomMs, isMoving, Pacer, SCORES_MS, SWEEP_MS, timeToSee } from './pace.js';
import { type Counsel, positionFor, type SeatRequest, type Snapshot, type TableStage } from './snapshot.js';

/** Why an answer was not taken. Nothing has changed. */
export type Rejection = 'wrong-seat' | 'stale-request' | 'illegal-card';

interface OpenRequest extends SeatRequest {
  readonly answer: (card?: Card) => void;
  counsellor?: Counsellor;
}

/** How things stand with the people who play on devices. The table waits while people are being seated. */
export interface Attendance extends Pick<Snapshot, 'devices' | 'away'> {
  readonly isSeating: boolean;
  readonly fault?: string;
}

/**
 * A match in progress, for any number of viewers. It alone holds the cards: a viewer reads a seat's
 * snapshot and answers that seat's requests.
 */
export class Table {
  private readonly match: Match;
  private readonly pacer = new Pacer();
  /** Each viewer's listener, and whether that viewer wants the table held. */
  private readonly viewers = new Map<() => void, boolean>();
  private readonly requests = new Map<number, OpenRequest>();
  private readonly snapshots = new Map<number, Snapshot>();
  private loop = new AbortController();
  /** Whoever called `play`. */
  private caller!: { readonly preferences: HasSettings; resolve(): void; reject(error: unknown): void };
  private stage: TableStage = 'waiting';
  private steps = 0;
  private lastRequestId = 0;
  /** The person whose chosen card is the last thing that happened. */
  private lastChooser: number | undefined;
  private ending: Ending | undefined;
  private roundNote: string | undefined;
  private awards: Award[] | undefined;
  private attendance: Attendance = { devices: [], away: [], isSeating: false };

  constructor(private readonly mode: Mode) {
    this.match = mode.match;
  }

  /** Who plays and by what rules, with none of the cards. */
  get setup(): TableSetup {
    const { record } = this.match;
    return { seats: record.seats, rules: fullRules(record), open: record.open };
  }

  /** What the mode offers beside the play itself: where to go, and what to say on leaving. */
  get links(): Pick<Mode, 'list' | 'recap' | 'closing' | 'farewell'> {
    const { list, recap, closing, farewell } = this.mode;
    return { list, recap, closing, farewell };
  }

  /** Only for when it is over, since what follows may lay the whole match open. */
  next(): Destination {
    if (this.stage !== 'over') throw new Error('The match is not over.');
    return this.mode.next(this.snapshotFor(ONLOOKER));
  }

  attach(onChange: () => void): Attachment {
    const update = (isHeld?: boolean): void => {
      if (isHeld === undefined) this.viewers.delete(onChange);
      else this.viewers.set(onChange, isHeld);
      this.updateHold();
      if (this.viewers.size === 0) this.stop();
    };
    update(false);
    return { hold: (isHeld) => this.viewers.has(onChange) && update(isHeld), leave: () => update() };
  }

  noteAttendance(attendance: Attendance): void {
    if (JSON.stringify(attendance) === JSON.stringify(this.attendance)) return;
    this.attendance = attendance;
    this.match.hasDevices = attendance.devices.length > 0;
    this.updateHold();
    this.changed();
  }

  /** Plays at the speed of these settings. It resolves when the match is over, and rejects if a bot fails. */
  play(preferences: HasSettings): Promise<void> {
    return new Promise((resolve, reject) => {
      this.caller = { preferences, resolve, reject };
      this.restart();
    });
  }

  snapshotFor(seat: number): Snapshot {
    const snapshot = this.snapshots.get(seat) ?? this.takeSnapshot(seat);
    this.snapshots.set(seat, snapshot);
    return snapshot;
  }

  /** Answers a seat's open request. Only a choice needs a card. */
  act(seat: number, requestId: number, { card }: { readonly card?: Card } = {}): Rejection | undefined {
    const request = this.requests.get(seat);
    if (!request || request.id !== requestId)
      return [...this.requests.values()].some(({ id }) => id === requestId) ? 'wrong-seat' : 'stale-request';
    if (request.kind === 'choose' && !this.snapshotFor(seat).view.legal.includes(card as Card))
      return 'illegal-card';
    this.requests.delete(seat);
    request.answer(card);
    this.changed();
    return undefined;
  }

  /** A hint, or with a card the coach's objection to it, if there is one. Whoever is told anything is marked as helped. */
  async consult(seat: number, requestId: number, card?: Card): Promise<Counsel | undefined> {
    const { script, terms } = this.mode;
    const { state } = this.match;
    const request = this.requests.get(seat);
    if (request?.kind !== 'choose' || request.id !== requestId || !terms.allows.hints) return undefined;
    if (script) {
      const tip = card ? script.objection?.(card, state) : script.hint(state);
      return tip && { kind: 'coach', ...tip };
    }
    if (card && !request.isCoached) return undefined;
    request.counsellor ??= new Counsellor(this.snapshotFor(seat).view, this.loop.signal);
    const counsel = await request.counsellor.counsel(card);
    if (!counsel || this.requests.get(seat) !== request) return undefined;
    this.match.markHelped(seat, counsel.advice.cards[0].card);
    return counsel;
  }

  /** One person may go back to their last real choice. Among several, only a card that nothing has followed comes back. */
  undo(seat: number): boolean {
    const isDone = seat === this.undoSeat && this.match.undo(seat, this.match.people.length === 1);
    if (isDone) this.restart();
    return isDone;
  }

  /** Makes this round the last, or calls that off. */
  toggleLastRound(): void {
    if (this.isLastRound === undefined) return;
    this.match.toggleLastRound();
    this.restart();
  }

  /** Lets a bot stand in for a person, from the very turn that they are on, or gives the seat back. */
  toggleResting(seat: number): void {
    if (!this.mode.terms.allows.bedtime || this.stage === 'over') return;
    this.match.toggleResting(seat);
    this.lastChooser = undefined;
    const request = this.requests.get(seat);
    this.requests.delete(seat);
    request?.answer();
    this.changed();
  }

  toggleSeries(): void {
    this.mode.toggleSeries?.();
    this.changed();
  }

  skipPause(): void {
    this.pacer.skip();
  }

  /** The turns of a round that has just ended, where its hands were open anyway. */
  endedRoundTurns(): Turnabout[] | undefined {
    const { record, state } = this.match;
    const isPublic = state.round.turn === null && state.results.length > 0 && this.mode.terms.allows.steering;
    return isPublic ? turnsOf(stepsOfRound(record, state, state.results.length - 1)) : undefined;
  }

  private get settings(): Settings {
    return this.caller.preferences.settings;
  }

  private get undoSeat(): number | undefined {
    const { people } = this.match;
    return this.mode.terms.allows.undo ? (people.length === 1 ? people[0] : this.lastChooser) : undefined;
  }

  private get isLastRound(): boolean | undefined {
    const { record, canBeCutShort } = this.match;
    const isChangeable = this.mode.terms.allows.finishEarly && this.stage !== 'over';
    return isChangeable && (record.cutShort || canBeCutShort) ? record.cutShort !== undefined : undefined;
  }

  /** Built field by field, so that nothing hidden gets out. */
  private takeSnapshot(seat: number): Snapshot {
    const { match, mode, stage, ending } = this;
    const { state, autosave } = match;
    const { terms, script } = mode;
    const request = this.requests.get(seat);
    const isOpen = terms.shows.hands || terms.allows.steering;
    const said = this.requests.size > 0 ? script?.say(state) : undefined;
    const { view, round, turn, ended, result } = positionFor(state, seat);
    return {
      view,
      round,
      turn,
      ended,
      result,
      seat,
      names: match.names,
      levels: match.levels.map((level, each) => (match.resting.includes(each) ? 'bot' : level)),
      looks: match.looks,
      people: match.people,
      resting: match.resting,
      devices: this.attendance.devices,
      away: this.attendance.away.filter((each) => match.people.includes(each)),
      terms,
      openHands: isOpen ? state.round.hands : undefined,
      botReason: isOpen ? match.reason : undefined,
      stage,
      isOver: stage === 'over',
      steps: this.steps,
      request: request ? { id: request.id, kind: request.kind, isCoached: request.isCoached } : null,
      waitingFor: [...this.requests.keys()],
      undoSeat: this.undoSeat,
      isLastRound: this.isLastRound,
      coaching: ending?.text ?? said ?? script?.narration?.(state),
      roundNote: this.roundNote,
      nextLabel: ending?.label,
      awards: this.awards,
      isSaved: Boolean(autosave?.hasFile && !autosave.failure),
      notice: mode.notice ?? match.notice ?? this.attendance.fault,
    };
  }

  private updateHold(): void {
    this.pacer.hold(this.attendance.isSeating || (this.viewers.size === 1 && [...this.viewers.values()][0]));
  }

  private changed(stage = this.stage): void {
    this.stage = stage;
    this.snapshots.clear();
    for (const onChange of this.viewers.keys()) onChange();
  }

  private stop(): void {
    this.loop.abort();
    this.pacer.skip();
    this.requests.clear();
    this.match.flush();
  }

  /** Plays on from where the match stands, calling off whatever was being asked. */
  private restart(): void {
    const { match, mode, caller } = this;
    this.stop();
    this.loop = new AbortController();
    this.lastChooser = undefined;
    // To make the last round of one that is already over finishes the match with no step.
    this.updateAwards();
    this.changed('playing');
    const { signal } = this.loop;
    const person = {
      choose: (view: View) => this.ask(view.seat, 'choose', signal, this.isCoached(view)),
      beforeDraw: (view: View) => this.ask(view.seat, 'draw', signal),
    };
    const savesSeldom = (): boolean => !match.hasPeople && this.settings.speed === 'instant';
    const onStep = (step: Step): Promise<void> => this.show(step, signal);
    match.play({ person, reply: mode.script?.reply, signal, onStep, savesSeldom }).then(
      () => signal.aborted || this.end(),
      (error: unknown) => signal.aborted || caller.reject(error),
    );
  }

  private updateAwards(): void {
    const { state, record } = this.match;
    this.awards = isFinished(state) && this.mode.terms.shows.players ? awardsFor(record) : undefined;
  }

  private end(): void {
    this.stop();
    this.changed('over');
    this.caller.resolve();
  }

  private isCoached({ seat, legal }: View): boolean {
    const { script, terms } = this.mode;
    const entry = this.match.record.seats[seat];
    if (script) return script.objection !== undefined;
    return (
      terms.allows.hints && legal.length > 1 && entry.kind === 'human' && (entry.tutor ?? this.settings.tutor)
    );
  }

  private ask(
    seat: number,
    kind: SeatRequest['kind'],
    signal: AbortSignal,
    isCoached?: boolean,
  ): Promise<Card | undefined> {
    return until(signal, (answer) => {
      this.requests.set(seat, { id: ++this.lastRequestId, kind, isCoached, answer });
      this.changed();
    });
  }

  /** Gives each step its time on the table. The loop goes on when this resolves. */
  private async show(step: Step, signal: AbortSignal): Promise<void> {
    const { match, mode } = this;
    const { people } = match;
    const { action, events, state } = step;
    const last = events[events.length - 1];
    const isBoom = last.type === 'boom';
    const pause = (ms: number): Promise<boolean> => this.pacer.wait(atSpeed(ms, this.settings.speed), signal);
    this.steps++;
    this.lastChooser =
      action.type === 'play' && people.includes(action.seat) && !isBoom ? action.seat : undefined;
    this.ending = mode.script?.ending(state);
    this.roundNote = undefined;
    const noting = isBoom ? mode.afterRound?.() : undefined;
    if (isFinished(state)) mode.onFinish?.();
    this.updateAwards();

    const ms = timeToSee(step, people);
    this.changed(ms > 0 || this.ending ? 'showing' : 'playing');
    if (ms > 0 && (isBoom || !this.ending)) {
      const sweepMs = last.type === 'trick' && isMoving(this.settings) ? SWEEP_MS : 0;
      if ((await pause(ms - sweepMs)) && sweepMs > 0) {
        this.changed('sweeping');
        await pause(sweepMs);
      }
      this.changed(isBoom ? 'boom' : 'playing');
    }
    if (isBoom) {
      if (isMoving(this.settings)) await this.pacer.wait(boomMs(people.includes(last.seat)), signal);
      if (noting) this.roundNote = await noting;
      signal.throwIfAborted();
      this.changed('scores');
    } else if (!this.ending) return;
    // Someone may have gone to bed during the pauses.
    await (match.people.length > 0
      ? Promise.all(match.people.map((seat) => this.ask(seat, 'go-on', signal)))
      : pause(SCORES_MS));
    // A script stops where it says, and not at the end of a match.
    if (this.ending) this.end();
    signal.throwIfAborted();
  }
}

export const toTable = (mode: Mode): Destination => ({ to: 'table', table: new Table(mode) });
