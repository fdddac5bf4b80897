import { type Award, awardsFor } from '../coach/awards.js';
import type { Card } from '../engine/card.js';
import type { Step } from '../engine/reducer.js';
import { isFinished } from '../engine/scoring.js';
import type { View } from '../engine/view.js';
import type { Tally } from '../family/tally.js';
import { Observable } from '../runtime/observable.js';
import { think, until } from '../runtime/thinking.js';
import { Countdown } from './countdown.js';
import { crownsIn } from './crowns.js';
import type { Attendance } from './host.js';
import type { Ending, Game } from './mode.js';
import { AFTER_FRAME_MS, atSpeed, type Pacing, pausesAfter, SCORES_MS, timeToSee } from './pace.js';
import type { Crowns, SeatRequest, TableStage } from './snapshot.js';

/** Only a choice has a card. */
interface Reply {
  readonly card?: Card;
}

export interface OpenRequest extends SeatRequest {
  /** It is given nothing if a bot has taken the seat over. */
  readonly answer: (reply?: Reply) => void;
  /** Fires when the request is called off. */
  readonly signal: AbortSignal;
}

/** What is going on at the table, apart from the cards. */
interface RunnerState {
  readonly stage: TableStage;
  readonly steps: number;
  readonly isPaused: boolean;
  readonly attendance?: Attendance;
  /** The person who played the latest card, for as long as nothing else has been shown. Only they may undo. */
  readonly lastChooser?: number;
  /** Set once a script has ended the game. */
  readonly ending?: Ending;
  readonly roundNote?: string;
  readonly awards?: readonly Award[];
  readonly crowns?: readonly Crowns[];
}

/** It starts from the clock, so that an answer meant for an earlier match or an earlier run never fits a new request. */
let lastRequestId = Date.now();

/** Plays a match at the pace of a table: it asks each person in turn, and leaves each step up long enough to be seen. */
export class Runner extends Observable<RunnerState> {
  readonly countdown = new Countdown();
  /** By seat. */
  readonly requests = new Map<number, OpenRequest>();
  private state: RunnerState = {
    stage: 'waiting',
    steps: 0,
    isPaused: false,
  };
  private loop = new AbortController();
  /** What everyone had won before this match. */
  private earlierTally: Tally | undefined;
  /** Counting the crowns goes on through a restart, and ends when the table is left. */
  private readonly visit = new AbortController();
  private isCounting = false;
  /** The settings and the promise of the call to `play`. */
  private caller!: { readonly pacing: Pacing; resolve(): void; reject(error: unknown): void };

  constructor(readonly game: Game) {
    super();
  }

  play(pacing: Pacing): Promise<void> {
    return new Promise((resolve, reject) => {
      this.caller = { pacing, resolve, reject };
      this.restart();
      if (this.game.match.state.round.hands.some(({ length }) => length > 0)) this.startCounting();
    });
  }

  leave(): void {
    this.visit.abort();
    this.stop();
  }

  /** Plays on from where the match stands, calling off whatever was being asked. */
  restart(): void {
    const { match, script } = this.game;
    this.stop();
    this.loop = new AbortController();
    // "Finish after this round" between two rounds ends the match with no further step, so the awards may be due now.
    this.update({
      stage: 'playing',
      lastChooser: undefined,
      awards: this.awardsIfFinished(),
      crowns: this.crownsNow(),
    });
    const { signal } = this.loop;
    const person = {
      choose: async (view: View) => (await this.ask(view.seat, 'choose', signal, this.isCoached(view)))?.card,
      beforeDraw: (view: View) => this.ask(view.seat, 'draw', signal),
    };
    const shouldThrottleSaves = (): boolean => !match.hasPeople && this.settings.speed === 'instant';
    const onStep = (step: Step): Promise<void> => this.show(step, signal);
    match
      .play({ person, reply: script?.reply, signal, onStep, shouldThrottleSaves, pause: () => this.pause() })
      .then(() => this.recountAndEnd(signal))
      .catch((error: unknown) => {
        if (!signal.aborted) this.caller.reject(error);
      });
  }

  stop(): void {
    this.loop.abort();
    this.countdown.skip();
    this.requests.clear();
    this.game.match.flush();
  }

  /** Ends a seat's request, if it has one. With no reply, the turn is left to the bot that has taken the seat over. */
  answer(seat: number, reply?: Reply): void {
    const request = this.requests.get(seat);
    this.requests.delete(seat);
    request?.answer(reply);
    this.update({});
  }

  update(change: Partial<RunnerState>): void {
    this.state = { ...this.state, ...change };
    this.changed();
  }

  protected takeSnapshot(): RunnerState {
    return this.state;
  }

  private get settings(): Pacing['settings'] {
    return this.caller.pacing.settings;
  }

  private awardsIfFinished(): Award[] | undefined {
    const { match, terms } = this.game;
    return isFinished(match.state) && terms.shows.players ? awardsFor(match.record) : undefined;
  }

  private crownsNow(): Crowns[] | undefined {
    return this.earlierTally && crownsIn(this.game.match, this.earlierTally);
  }

  /** Reads the other saves, a slice at a time, to find the champion and tonight's wins. */
  private async countCrowns(signal: AbortSignal): Promise<void> {
    const counting = this.game.earlierTally?.();
    // A folder that cannot be read has no crowns in it, and the match itself says that it is not being saved.
    const earlier = counting && (await think(counting, signal).catch(() => undefined));
    if (!earlier) return;
    this.earlierTally = earlier;
    this.update({ crowns: this.crownsNow() });
  }

  /** Once the cards are on the screen, and the match has the file that the count must leave out. */
  private startCounting(): void {
    if (!this.isCounting)
      setTimeout(
        () => this.visit.signal.aborted || this.countCrowns(this.visit.signal),
        AFTER_FRAME_MS,
      ).unref();
    this.isCounting = true;
  }

  /** Another window may have finished a match while this one was being played. */
  private async recountAndEnd(signal: AbortSignal): Promise<void> {
    if (!signal.aborted) await this.countCrowns(signal);
    if (!signal.aborted) this.end();
  }

  private end(): void {
    this.stop();
    this.update({ stage: 'over' });
    this.caller.resolve();
  }

  private isCoached({ seat, legal }: View): boolean {
    const { match, script, terms } = this.game;
    if (script) return script.objection !== undefined;
    const entry = match.record.seats[seat];
    const hasTutor = entry.kind === 'human' && (entry.tutor ?? this.settings.tutor);
    return hasTutor && terms.allows.hints && legal.length > 1;
  }

  private ask(
    seat: number,
    kind: SeatRequest['kind'],
    signal: AbortSignal,
    isCoached?: boolean,
  ): Promise<Reply | undefined> {
    return until(signal, (answer) => {
      this.requests.set(seat, { id: ++lastRequestId, kind, isCoached, answer, signal });
      this.update({});
    });
  }

  /** A card that was already on its way waits for the host too. */
  private pause(): Promise<void> | undefined {
    const isRunning = ({ isPaused, attendance }: RunnerState): boolean => !isPaused && !attendance?.isSeating;
    return isRunning(this.state) ? undefined : this.when(isRunning);
  }

  /** Gives a step its time on the table. The match goes on when this resolves. */
  private async show(step: Step, signal: AbortSignal): Promise<void> {
    const { game } = this;
    const { people } = game.match;
    const { action, events, state } = step;
    const last = events[events.length - 1];
    const isBoom = last.type === 'boom';
    const ending = game.script?.ending(state);
    const roundNote = isBoom ? game.afterRound?.() : undefined;
    const chooser = action.type === 'play' && people.includes(action.seat) ? action.seat : undefined;
    if (chooser !== undefined) game.onPersonsCard?.();
    if (isFinished(state)) game.onFinish?.();
    this.startCounting();
    const ms = timeToSee(step, people);
    this.update({
      stage: ms > 0 || ending ? 'showing' : 'playing',
      steps: this.state.steps + 1,
      lastChooser: isBoom ? undefined : chooser,
      crowns: isBoom || action.type === 'deal' ? this.crownsNow() : this.state.crowns,
      ending,
      roundNote: undefined,
      awards: this.awardsIfFinished(),
    });
    const { afterStep } = this.caller.pacing;
    if (afterStep) return afterStep(step, signal);
    if (isBoom || (ms > 0 && !ending)) {
      await this.leaveUp(step, signal);
      const note = roundNote && (await roundNote);
      signal.throwIfAborted();
      this.update({ stage: isBoom ? 'scores' : 'playing', roundNote: note });
    }
    if (isBoom || ending) await this.waitToGoOn(signal);
  }

  /** A key that skips a card skips its slide too, but not its Boom. */
  private async leaveUp(step: Step, signal: AbortSignal): Promise<void> {
    let hasRunOut = true;
    for (const { stage, ms } of pausesAfter(step, this.game.match.people, this.settings)) {
      if (stage === 'sweeping' && !hasRunOut) return;
      if (stage !== 'showing') this.update({ stage });
      if (stage === 'showing' || ms > 0) hasRunOut = await this.countdown.wait(ms, signal);
    }
  }

  private async waitToGoOn(signal: AbortSignal): Promise<void> {
    const { people } = this.game.match;
    if (people.length > 0) await Promise.all(people.map((seat) => this.ask(seat, 'go-on', signal)));
    else await this.countdown.wait(atSpeed(SCORES_MS, this.settings.speed), signal);
    await this.pause();
    signal.throwIfAborted();
    // A script decides for itself when its game is over, which may be in the middle of a round.
    if (this.state.ending) this.end();
    signal.throwIfAborted();
  }
}
