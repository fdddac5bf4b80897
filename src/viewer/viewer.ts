import { type Card, sortHand } from '../engine/card.js';
import type { Step } from '../engine/reducer.js';
import type { CardPattern } from '../engine/spelling.js';
import { roundNumber } from '../engine/state.js';
import { ONLOOKER, type View, viewOf } from '../engine/view.js';
import type { Seat } from '../match/loop.js';
import type { Match } from '../match/table/match.js';
import { SCORES_MS } from '../match/table/pace.js';
import { type Clock, type Hold, REAL_CLOCK } from '../match/table/pacer.js';
import { Observable } from '../observable.js';
import type { Settings } from '../storage/settings.js';
import { Keyboard } from './keyboard.js';
import type { Remark, Table } from './moment.js';
import { CardPicker } from './picker.js';
import { Presenter } from './presenter.js';

export interface StoreOptions {
  readonly preferences: { readonly settings: Settings };
  /** Lines of text have no pauses, draws happen by themselves, and a last card is asked for like any other. */
  readonly isPlain?: boolean;
  /** For a match of bots. One with people says for itself whether it is open. */
  readonly isOpen?: boolean;
  readonly clock?: Clock;
  /** Hears of every step, before any pause. A draw's card is in it, so it must be told with care. */
  readonly onStep?: (step: Step) => void;
}

/** A match in progress, with no drawing. Both front ends read its snapshots and call its commands. */
export class GameStore extends Observable<Table> {
  private readonly presenter: Presenter;
  private readonly keyboard: Keyboard;
  private loop = new AbortController();
  private pending: CardPicker | undefined;
  private typedAhead: CardPattern | undefined;
  private isOpen: boolean;
  private isStudying = false;

  constructor(
    readonly match: Match,
    private readonly options: StoreOptions,
  ) {
    super();
    this.isOpen = match.people.length === 0 ? Boolean(options.isOpen) : match.isOpen;
    this.presenter = new Presenter(options.clock ?? REAL_CLOCK, options.preferences, () => this.changed());
    this.keyboard = new Keyboard(match.people, match.isOpen, () => this.changed());
  }

  /** Plays on from where the match stands, calling off whatever was being asked. */
  start(remark?: Remark): void {
    const { match, presenter, options } = this;
    this.stop();
    this.loop = new AbortController();
    const { signal } = this.loop;
    const person: Seat = {
      choose: (view) => this.askForCard(view, signal),
      beforeDraw: options.isPlain
        ? undefined
        : async ({ seat }) => void (await this.keyboard.ask('draw', seat, signal)),
    };
    this.keyboard.reset();
    presenter.update({ stage: 'playing', isTrickCleared: true, remark });
    const onStep = (step: Step): Promise<unknown> | undefined => this.show(step, signal);
    match.play({ person, signal, onStep, savesSeldom: options.isPlain && match.people.length === 0 }).then(
      () => signal.aborted || presenter.update({ stage: 'over' }),
      (error: unknown) => signal.aborted || presenter.update({ failure: { error } }),
    );
  }

  stop(): void {
    this.loop.abort();
    this.presenter.pacer.skip();
    this.presenter.endMotion();
  }

  /** Resolves as soon as a person is asked for something, or nothing more will happen. */
  settled(): Promise<Table> {
    return new Promise((resolve) => {
      const check = (): void => {
        const { stage, failure } = this.presenter.moment;
        if (!this.keyboard.request && stage !== 'over' && !failure) return;
        unsubscribe();
        resolve(this.getSnapshot());
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  /** For all that needs no card named. */
  answer(kind: 'handover' | 'draw' | 'shout' | 'go-on'): void {
    this.keyboard.answer(kind);
    this.say(undefined);
  }

  /** Moves the cursor, or closes the ranking. */
  change(work: (choice: CardPicker) => void): void {
    if (this.choice) work(this.choice);
    this.say(this.keyboard.request?.kind === 'draw' ? { kind: 'must-draw' } : undefined);
  }

  async play(card = this.choice?.cursor): Promise<void> {
    const { choice, match } = this;
    const { scenario, state } = match;
    if (!choice) return;
    const objection = card && scenario?.objection?.(card, state);
    const hasTutor = match.hasTutor(this.keyboard.viewer, this.settings.tutor);
    if (!card) choice.remark = { kind: 'nothing-picked' };
    else if (objection) choice.object(scenario?.hint(state).card ?? card, { kind: 'coach', text: objection });
    else if (!hasTutor || (await choice.isApproved(card, this.loop.signal)))
      this.keyboard.answer('choose', card);
    this.say(undefined);
  }

  async hint(): Promise<void> {
    const { choice, match } = this;
    if (!match.allowsHints) return this.say({ kind: 'no-help' });
    const tip = choice && match.scenario?.hint(match.state);
    if (tip) choice.pick(tip.card, { kind: 'coach', text: tip.text });
    else await choice?.hint(this.loop.signal);
    this.say(undefined);
  }

  /** One person may go back to their last choice. Among several, only a card that nothing has followed comes back. */
  undo(): void {
    const { match, keyboard } = this;
    const isAlone = match.people.length === 1;
    if (!match.allowsUndo) this.say({ kind: match.scenario ? 'nothing-to-undo' : 'no-help' });
    else if (isAlone ? match.undo() : keyboard.isCardFresh && match.takeBack())
      this.start({ kind: 'undone' });
    else this.say({ kind: isAlone ? 'nothing-to-undo' : 'too-late-to-undo' });
  }

  /** Makes this round the last, or calls that off. */
  toggleLastRound(): void {
    this.match.toggleLastRound();
    this.start({ kind: this.match.isCutShort ? 'last-round' : 'playing-on' });
  }

  /** For Enter or a stray click at a handover. */
  pointToSpace(): void {
    if (this.presenter.moment.remark?.kind !== 'needs-space') this.say({ kind: 'needs-space' });
  }

  cover(): void {
    this.keyboard.cover();
  }

  endMotion(): void {
    this.presenter.endMotion();
  }

  /** A rank or a suit that skips the pause may be the first half of a card's name. */
  skipPause(typed?: CardPattern): void {
    this.typedAhead = typed;
    this.presenter.pacer.skip();
  }

  hold(reason: Hold, isHeld: boolean): void {
    if (reason === 'paused' && !isHeld) this.isStudying = false;
    this.presenter.pacer.hold(reason, isHeld);
    this.changed();
  }

  /** Only a match of bots has nobody to keep the hands from. */
  toggleHands(): void {
    if (this.match.people.length === 0) this.isOpen = !this.isOpen;
    this.changed();
  }

  /** Pauses a match of bots to ask the coach about each turn, or lets it go on. */
  toggleStudy(): void {
    this.isStudying = this.match.people.length === 0 && !this.isStudying;
    this.hold('paused', this.isStudying);
  }

  protected takeSnapshot(): Table {
    const { choice, match } = this;
    const { moment, pacer } = this.presenter;
    const { state, notice, scenario } = match;
    const { request, viewer, isCardFresh } = this.keyboard;
    const isLookingBack = pacer.isHeldFor('looking back');
    // Draws can be tapped through, but among several people not from one's turn into the next's.
    const last = state.round.history.at(-1);
    const isTappingThrough = request?.kind === 'draw' && (match.people.length === 1 || last?.type === 'draw');
    return {
      ...moment,
      view: viewOf(state, viewer),
      round: roundNumber(state),
      turn: state.round.turn,
      openHands: this.isOpen ? state.round.hands : undefined,
      ended: state.round.turn === null ? state : undefined,
      request,
      question: isLookingBack || isTappingThrough ? undefined : (choice?.question ?? request),
      cursor: choice?.cursor,
      isClicked: choice?.isClicked,
      remark: moment.remark ?? choice?.remark,
      ranking: choice?.ranking,
      studied:
        this.isStudying && this.isOpen && state.round.turn !== null
          ? viewOf(state, state.round.turn)
          : undefined,
      coaching: moment.ending?.text ?? (request && scenario?.say(state)) ?? scenario?.narration?.(state),
      canUndo: match.allowsUndo && (match.people.length === 1 || isCardFresh),
      isPaused: pacer.isHeldFor('paused'),
      isLookingBack,
      notice: moment.ending?.notice ?? notice,
    };
  }

  private get settings(): Settings {
    return this.options.preferences.settings;
  }

  private get choice(): CardPicker | undefined {
    return this.keyboard.request?.kind === 'choose' ? this.pending : undefined;
  }

  private say(remark: Remark | undefined): void {
    this.presenter.update({ remark });
  }

  private async askForCard(view: View, signal: AbortSignal): Promise<Card> {
    const { keyboard, match } = this;
    if (view.hand.length === 1 && keyboard.hidesHands && !this.options.isPlain) {
      await keyboard.ask('shout', view.seat, signal);
      return view.hand[0];
    }
    await keyboard.handOver(view.seat, signal);
    const inOrder = (): Card[] => sortHand(view.legal, view.rules.aces, this.settings.sortByRank);
    this.pending = new CardPicker(
      view,
      inOrder,
      (hinted) => match.markHelped(view.seat, hinted),
      keyboard.hidesHands ? undefined : this.typedAhead,
    );
    this.typedAhead = undefined;
    return (await keyboard.ask('choose', view.seat, signal)) as Card;
  }

  private show(step: Step, signal: AbortSignal): Promise<unknown> | undefined {
    const { presenter, options } = this;
    const ending = this.match.scenario?.ending(step.state);
    this.keyboard.onStep(step);
    presenter.update({ stage: 'playing', isTrickCleared: false, remark: undefined, ending });
    options.onStep?.(step);
    if (!options.isPlain) return this.linger(step, signal);
    if (ending) return this.finish(signal);
    // Gives a closed pipe or a signal the chance to be noticed.
    return step.action.type === 'deal' ? presenter.pacer.wait(0, signal) : undefined;
  }

  private async linger(step: Step, signal: AbortSignal): Promise<void> {
    const { presenter } = this;
    const { people } = this.match;
    const { ending } = presenter.moment;
    const isBoom = step.state.round.turn === null;
    if (ending && !isBoom) return this.finish(signal);
    if (await presenter.linger(step, people, signal)) this.typedAhead = undefined;
    if (!isBoom) return;
    if (ending) await this.finish(signal);
    else if (people.length > 0) await this.keyboard.ask('go-on', ONLOOKER, signal);
    else await presenter.pause(SCORES_MS, signal);
  }

  /** A scenario stops where it says, and not at the end of a match. */
  private async finish(signal: AbortSignal): Promise<void> {
    await this.keyboard.ask('go-on', ONLOOKER, signal);
    this.stop();
    this.presenter.update({ stage: 'over' });
    signal.throwIfAborted();
  }
}
