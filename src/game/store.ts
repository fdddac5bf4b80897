import { type Card, sortHand } from '../engine/card.js';
import type { Step } from '../engine/reducer.js';
import { roundNumber } from '../engine/state.js';
import { ONLOOKER, type View, viewOf } from '../engine/view.js';
import type { Seat } from '../match/loop.js';
import type { Settings } from '../storage/settings.js';
import { Choice } from './choice.js';
import { Keyboard } from './keyboard.js';
import type { Match } from './match.js';
import { Observable } from './observable.js';
import { atSpeed, BOOM_MS, isMoving, SCORES_MS, timeToSee } from './pace.js';
import { type Clock, type Hold, Pacer, REAL_CLOCK } from './pacer.js';
import type { Table } from './table.js';
import type { Wish } from './wish.js';

export interface StoreOptions {
  readonly preferences: { readonly settings: Settings };
  /** Lines of text have no pauses, and draws happen by themselves. */
  readonly isPlain?: boolean;
  readonly isOpen?: boolean;
  readonly clock?: Clock;
  /** Hears of every step, before any pause. A draw's card is in it, so it must be told with care. */
  readonly onStep?: (step: Step) => void;
}

type Moment = Pick<Table, 'stage' | 'booms' | 'isTrickCleared' | 'remark' | 'ending' | 'failure'>;

/** A match in progress, with no drawing. Both front ends read its snapshots and call its commands. */
export class GameStore extends Observable<Table> {
  private readonly pacer: Pacer;
  private readonly keyboard: Keyboard;
  private loop = new AbortController();
  private moment: Moment = { stage: 'waiting', booms: 0, isTrickCleared: true };
  private pending: Choice | undefined;
  private typedAhead: Wish | undefined;
  private isOpen: boolean;

  constructor(
    readonly match: Match,
    private readonly options: StoreOptions,
  ) {
    super();
    this.pacer = new Pacer(options.clock ?? REAL_CLOCK);
    this.keyboard = new Keyboard(match.people, () => this.changed());
    this.isOpen = Boolean(options.isOpen);
  }

  /** Plays on from where the match stands, calling off whatever was being asked. */
  start(): void {
    this.stop();
    this.loop = new AbortController();
    const { signal } = this.loop;
    const person: Seat = {
      choose: (view) => this.askForCard(view, signal),
      beforeDraw: this.options.isPlain ? undefined : (view) => this.askForDraw(view, signal),
    };
    this.keyboard.reset();
    this.update({ stage: 'playing', isTrickCleared: true, remark: undefined });
    const onStep = (step: Step): Promise<void> | undefined => this.show(step, signal);
    this.match
      .play({ person, signal, onStep, savesSeldom: this.options.isPlain && this.match.people.length === 0 })
      .then(
        () => signal.aborted || this.update({ stage: 'over' }),
        (error: unknown) => signal.aborted || this.update({ failure: { error } }),
      );
  }

  stop(): void {
    this.loop.abort();
    this.pacer.skip();
  }

  /** Resolves as soon as a person is asked for something, or nothing more will happen. */
  settled(): Promise<Table> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!this.keyboard.request && this.moment.stage !== 'over' && !this.moment.failure) return;
        unsubscribe();
        resolve(this.getSnapshot());
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  /** Uncovers a hand, draws a card, or goes on from the scores. */
  answer(kind: 'handover' | 'draw' | 'go-on'): void {
    this.keyboard.answer(kind);
  }

  /** Moves the cursor, or closes the ranking. */
  change(work: (choice: Choice) => void): void {
    if (this.choice) work(this.choice);
    this.update({ remark: this.keyboard.request?.kind === 'draw' ? { kind: 'must-draw' } : undefined });
  }

  async play(card = this.choice?.cursor): Promise<void> {
    const { choice, match } = this;
    const { scenario, state } = match;
    if (!choice) return;
    const objection = card && scenario?.objection?.(card, state);
    const hasTutor = !scenario && this.settings.tutor;
    if (!card) choice.remark = { kind: 'nothing-picked' };
    else if (objection) choice.object(scenario?.hint(state).card ?? card, { kind: 'coach', text: objection });
    else if (!hasTutor || (await choice.isApproved(card, this.loop.signal)))
      this.keyboard.answer('choose', card);
    this.update({ remark: undefined });
  }

  async hint(): Promise<void> {
    const { choice, match } = this;
    const tip = choice && match.scenario?.hint(match.state);
    if (tip) choice.pick(tip.card, { kind: 'coach', text: tip.text });
    else await choice?.hint(this.loop.signal);
    this.update({ remark: undefined });
  }

  undo(): void {
    const isUndone = this.match.undo();
    if (isUndone) this.start();
    const refusal = this.match.people.length > 1 ? 'undo-is-for-one' : 'nothing-to-undo';
    this.update({ remark: { kind: isUndone ? 'undone' : refusal } });
  }

  cover(): void {
    this.keyboard.cover();
  }

  /** A rank or a suit that skips the pause may be the first half of a card's name. */
  skipPause(typed?: Wish): void {
    this.typedAhead = typed;
    this.pacer.skip();
  }

  hold(reason: Hold, isHeld: boolean): void {
    this.pacer.hold(reason, isHeld);
    this.changed();
  }

  /** Only a match of bots has nobody to keep the hands from. */
  toggleHands(): void {
    if (this.match.people.length === 0) this.isOpen = !this.isOpen;
    this.changed();
  }

  protected takeSnapshot(): Table {
    const { choice, moment, pacer } = this;
    const { state, notice, scenario } = this.match;
    const { request, viewer } = this.keyboard;
    const isLookingBack = pacer.isHeldFor('looking back');
    return {
      ...moment,
      view: viewOf(state, viewer),
      round: roundNumber(state),
      turn: state.round.turn,
      openHands: this.isOpen ? state.round.hands : undefined,
      ended: state.round.turn === null ? state : undefined,
      request,
      question: isLookingBack || request?.kind === 'draw' ? undefined : (choice?.question ?? request),
      cursor: choice?.cursor,
      remark: moment.remark ?? choice?.remark,
      ranking: choice?.ranking,
      coaching: moment.ending?.text ?? (request && scenario?.say(state)),
      isPaused: pacer.isHeldFor('paused'),
      isLookingBack,
      notice,
    };
  }

  private get settings(): Settings {
    return this.options.preferences.settings;
  }

  private get choice(): Choice | undefined {
    return this.keyboard.request?.kind === 'choose' ? this.pending : undefined;
  }

  private update(change: Partial<Moment>): void {
    this.moment = { ...this.moment, ...change };
    this.changed();
  }

  private async askForCard(view: View, signal: AbortSignal): Promise<Card> {
    await this.keyboard.handOver(view.seat, signal);
    this.pending = new Choice(
      view,
      sortHand(view.legal, view.rules.aces),
      () => this.match.markHelped(view.seat),
      this.match.people.length === 1 ? this.typedAhead : undefined,
    );
    this.typedAhead = undefined;
    return (await this.keyboard.ask('choose', view.seat, signal)) as Card;
  }

  private async askForDraw({ seat }: View, signal: AbortSignal): Promise<void> {
    await this.keyboard.handOver(seat, signal);
    await this.keyboard.ask('draw', seat, signal);
  }

  private show(step: Step, signal: AbortSignal): Promise<void> | undefined {
    const ending = this.match.scenario?.ending(step.state);
    this.keyboard.onStep(step);
    this.update({ stage: 'playing', isTrickCleared: false, remark: undefined, ending });
    this.options.onStep?.(step);
    if (!this.options.isPlain) return this.linger(step, signal);
    if (ending) return this.finish(signal);
    // Gives a closed pipe or a signal the chance to be noticed.
    return step.action.type === 'deal' ? this.pacer.wait(0, signal) : undefined;
  }

  private async linger(step: Step, signal: AbortSignal): Promise<void> {
    const { people } = this.match;
    const isBoom = step.state.round.turn === null;
    if (this.moment.ending && !isBoom) return this.finish(signal);
    const ms = timeToSee(step, people);
    if (ms > 0) await this.pacer.wait(atSpeed(ms, this.settings.speed), signal);
    this.update({ isTrickCleared: true });
    if (!isBoom) return;

    this.update({ stage: 'boom', booms: this.moment.booms + 1 });
    if (isMoving(this.settings)) await this.pacer.wait(BOOM_MS, signal);
    this.update({ stage: 'scores' });
    if (this.moment.ending) await this.finish(signal);
    else if (people.length > 0) await this.keyboard.ask('go-on', ONLOOKER, signal);
    else await this.pacer.wait(atSpeed(SCORES_MS, this.settings.speed), signal);
  }

  /** A scenario stops where it says, and not at the end of a match. */
  private async finish(signal: AbortSignal): Promise<void> {
    await this.keyboard.ask('go-on', ONLOOKER, signal);
    this.stop();
    this.update({ stage: 'over' });
    signal.throwIfAborted();
  }
}
