import type { Card } from '../engine/card.js';
import type { CardPattern } from '../engine/spelling.js';
import { Observable } from '../observable.js';
import type { SeatHandle } from '../table/handle.js';
import type { Seating } from '../table/host.js';
import type { Pacing } from '../table/pace.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import type { Command } from './controls/command.js';
import { Covers } from './covers.js';
import { MotionTimer } from './motion.js';
import type { CardPicker } from './picker.js';
import { Spectator } from './spectator.js';
import { isSamePrompt, type Prompt, type Remark, screenOf, skipsScores, type ViewerState } from './state.js';
import { PendingTurn } from './turn.js';

/** What draws the viewer. Lines of text have no cursor, no commentary and no face-down shout, and a phone has no cursor until a tap. */
export type FrontEnd = 'full screen' | 'lines' | 'phone';

/** Taps on one card with less than this between them are one run. */
const TAP_RUN_MS = 900;

/** One screen at a table, with no drawing. It plays any number of seats, and a watcher's plays none. */
export class Viewer extends Observable<ViewerState> {
  private readonly covers: Covers;
  private readonly motionTimer: MotionTimer;
  private readonly spectator: Spectator | undefined;
  private readonly unsubscribe: () => void;
  /** The latest snapshot of what everyone knows. */
  private common: SeatSnapshot;
  private handles: readonly SeatHandle[] = [];
  private turn: PendingTurn | undefined;
  /** Whose hand stays up between turns, where hands are not covered. */
  private lastHandle: SeatHandle | undefined;
  private lastPrompt: Prompt | undefined;
  private remark: Remark | undefined;
  private typedAhead: CardPattern | undefined;
  /** The latest of a run of taps on a card, if the run began before that card could be played. */
  private idleTap: { readonly card: Card; readonly at: number } | undefined;
  private boomsSeen = 0;
  private showsHands: boolean;
  private isStudying = false;
  private isLookingBack = false;
  private isHidden = false;
  private isUndoing = false;

  constructor(
    private readonly table: Seating,
    private readonly pacing: Pacing,
    private readonly frontEnd: FrontEnd,
  ) {
    super();
    const { onlooker, host } = table;
    const isHostsScreen = host !== undefined && frontEnd === 'full screen';
    this.common = onlooker.snapshot();
    this.covers = new Covers(isHostsScreen, frontEnd !== 'lines');
    this.motionTimer = new MotionTimer(pacing, () => this.endMotion());
    this.spectator = isHostsScreen && host.terms.allows.steering ? new Spectator(host) : undefined;
    this.showsHands = this.common.terms.shows.hands || this.spectator !== undefined;
    this.unsubscribe = onlooker.subscribe(() => this.follow());
    this.follow();
  }

  leave(): void {
    this.motionTimer.stop();
    this.unsubscribe();
  }

  /** For all that needs no card named. It does nothing unless this is what is being asked. */
  async answer(kind: Exclude<Prompt['kind'], 'choose'>): Promise<void> {
    const { turn, covers } = this;
    if (!turn || kind !== this.prompt?.kind) return;
    this.remark = undefined;
    covers.holder = kind === 'go-on' ? undefined : turn.seat;
    if (kind === 'handover') {
      turn.isUncovered = true;
      covers.hasChangedHands = false;
      this.follow();
      return;
    }
    // One press goes on from the scores for everyone on this screen.
    for (const other of this.handles.filter((handle) => kind === 'go-on' && handle !== turn.handle)) {
      const { request } = other.snapshot();
      if (request?.kind === 'go-on') void other.act(request.id);
    }
    await this.finish(turn, turn.answer(kind === 'shout' ? turn.picker.legal[0] : undefined));
  }

  /** Moves the cursor, or closes the ranking. */
  change(work: (picker: CardPicker) => void): void {
    if (this.choice) work(this.choice.picker);
    this.say(this.prompt?.kind === 'draw' ? { kind: 'must-draw' } : undefined);
  }

  /** A click or a tap picks a card, and a second one plays it. A child who was already tapping that card has not chosen it. */
  tapOn(card: Card): Command {
    const picker = this.choice?.picker;
    const now = performance.now();
    const isIdle = !picker || (this.idleTap?.card === card && now - this.idleTap.at < TAP_RUN_MS);
    if (!isIdle && picker.cursor === card && picker.isClicked) return { run: () => this.play() };
    const pick = (): void => {
      if (isIdle) this.idleTap = { card, at: now };
      this.change((each) => each.click(card));
    };
    return { isLook: true, isHarmless: true, run: pick };
  }

  async play(card = this.choice?.picker.cursor): Promise<void> {
    const { choice } = this;
    this.remark = undefined;
    if (choice && card) await this.finish(choice, choice.play(card));
    else if (choice) this.say({ kind: 'nothing-picked' });
  }

  async hint(): Promise<void> {
    const { allows, refusal = '' } = this.common.terms;
    if (!allows.hints) this.say({ kind: 'not-allowed', text: refusal });
    else if (this.choice) await this.finish(this.choice, this.choice.hint());
  }

  async undo(): Promise<void> {
    const { terms, people } = this.common;
    if (this.isUndoing) return;
    this.isUndoing = true;
    const isUndone = await this.undoer?.undo();
    this.isUndoing = false;
    if (isUndone) this.say({ kind: 'undone' });
    else if (!terms.allows.undo && terms.refusal) this.say({ kind: 'not-allowed', text: terms.refusal });
    else this.say({ kind: people.length === 1 ? 'nothing-to-undo' : 'too-late-to-undo' });
  }

  toggleLastRound(): void {
    this.say({ kind: this.common.isLastRound ? 'playing-on' : 'last-round' });
    this.table.host?.toggleLastRound();
  }

  toggleResting(seat: number): void {
    const kind = this.common.resting.includes(seat) ? 'back' : 'resting';
    this.table.host?.toggleResting(seat);
    this.say({ kind, seat });
  }

  /** Shows a remark until the next step, or until the player does something else. */
  say(remark: Remark | undefined): void {
    this.remark = remark;
    this.changed();
  }

  /** Puts an uncovered hand back behind its handover. After a time away, anyone may have the keyboard. */
  cover(wasAway = false): void {
    if (wasAway) this.covers.holder = undefined;
    if (this.turn) this.turn.isUncovered = false;
    this.follow();
  }

  toggleHandUp(): void {
    this.covers.keepsHandUp = !this.covers.keepsHandUp;
    this.follow();
  }

  endMotion(): void {
    if (!this.motionTimer.motion) return;
    this.motionTimer.stop();
    this.changed();
  }

  /** A rank or a suit that skips the wait may be the first half of a card's name. */
  skipWait(typed?: CardPattern): void {
    this.typedAhead = typed;
    this.table.host?.skipWait();
  }

  /** For while another page is in front of the table. */
  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.table.host?.setLookingAway(isHidden || this.isLookingBack);
  }

  setLookingBack(isLookingBack: boolean): void {
    this.isLookingBack = isLookingBack;
    this.setHidden(this.isHidden);
    this.changed();
  }

  toggleHands(): void {
    this.showsHands = !this.showsHands;
    this.changed();
  }

  /** Pauses a match of bots to ask the coach about each turn, or lets it go on. */
  toggleStudy(): void {
    this.isStudying = !this.isStudying;
    this.table.host?.setPaused(this.isStudying);
  }

  protected takeSnapshot(): ViewerState {
    const { table, covers, prompt, spectator, isLookingBack } = this;
    const { seats, hidesHands, isOverlooked } = covers;
    const picker = this.choice?.picker;
    const isHandShown = picker !== undefined || !hidesHands;
    const snapshot = (isHandShown && this.lastHandle?.snapshot()) || this.common;
    // When every hand is on a device, the screen in the middle shows none, even in an open game.
    const isOnlyTable = snapshot.devices.length > 0 && seats.length === 0;
    const openHands = this.showsHands && !isOnlyTable ? snapshot.openHands : undefined;
    const own = {
      screen: screenOf(snapshot, {
        isLookingBack,
        isBigTable: isOverlooked && !picker && !covers.keepsHandUp,
        isPhone: this.frontEnd === 'phone',
      }),
      terms: table.host?.terms ?? snapshot.terms,
      notice: table.notice(),
      isHost: table.host !== undefined,
      openHands,
      seats,
      hidesHands,
      keepsHandUp: isOverlooked && seats.length === 1 ? covers.keepsHandUp : undefined,
      prompt,
      question: isLookingBack ? undefined : this.question,
      cursor: picker?.cursor,
      remark: this.remark ?? picker?.remark,
      ranking: picker?.ranking,
      studied: this.isStudying && openHands ? spectator?.onTurn : undefined,
      botReason: openHands && snapshot.botReason,
      lastChoice: openHands && spectator?.lastChoice,
      motion: this.motionTimer.motion,
      boomsSeen: this.boomsSeen,
      canUndo: this.undoer !== undefined,
    };
    // To spread so large an object and then add to it is several times slower.
    return Object.assign({}, snapshot, own);
  }

  /** It stays the same object for as long as it asks the same thing. */
  private get prompt(): Prompt | undefined {
    const last = this.lastPrompt;
    const prompt = this.turn?.needsAnswer ? this.covers.promptFor(this.turn, this.common) : undefined;
    const isSame = isSamePrompt(prompt, last) && prompt?.objections === last?.objections;
    if (!isSame || prompt?.isStaying !== last?.isStaying) this.lastPrompt = prompt;
    return this.lastPrompt;
  }

  private get question(): unknown {
    const { prompt } = this;
    const { view, stage, steps, waitingFor } = this.common;
    // The host can go on from the scores without being asked to.
    if (!prompt) return stage === 'scores' && waitingFor.length > 0 ? steps : undefined;
    // A further draw is no new question, so it can be tapped through. The next person's first draw is one.
    const isDrawingOn = this.covers.seats.length === 1 || view.history.at(-1)?.type === 'draw';
    return prompt.kind === 'draw' && isDrawingOn ? undefined : prompt;
  }

  /** The turn, while its hand is up for a choice. */
  private get choice(): PendingTurn | undefined {
    return this.prompt?.kind === 'choose' ? this.turn : undefined;
  }

  private get undoer(): SeatHandle | undefined {
    return this.handles.find((handle) => handle.snapshot().undoSeat === handle.snapshot().seat);
  }

  /** Says how something went, unless the table has moved on since. */
  private async finish(turn: PendingTurn, outcome: Promise<Remark | undefined>): Promise<void> {
    const { steps } = this.common;
    const remark = await outcome;
    if (turn === this.turn && steps === this.common.steps) this.remark = remark;
    this.changed();
  }

  private follow(): void {
    const before = this.common;
    const now = this.table.onlooker.snapshot();
    this.common = now;
    this.handles = this.table.handles();
    this.covers.follow(
      this.handles.map((handle) => handle.snapshot().seat),
      now,
    );
    this.motionTimer.follow(before, now);
    if (now.steps !== before.steps) {
      this.remark = undefined;
      this.spectator?.noteStep(now);
      if (now.stage !== 'playing') this.typedAhead = undefined;
    }
    if (now.stage === 'boom' && before.stage !== 'boom') this.boomsSeen++;
    if (!now.isPaused) this.isStudying = false;
    this.followTurn();
    this.changed();
    // Later, since the table asks its people one at a time.
    if (now.stage === 'scores' && skipsScores(now) && this.frontEnd !== 'lines')
      queueMicrotask(() => this.skipScores());
  }

  private skipScores(): void {
    if (this.table.host) this.table.host.leaveScores();
    else void this.answer('go-on');
  }

  private followTurn(): void {
    const { handles, covers } = this;
    if (!this.lastHandle || !handles.includes(this.lastHandle)) this.lastHandle = handles.at(0);
    if (this.turn && !handles.includes(this.turn.handle)) this.turn = undefined;
    const asked = this.turn?.isAsked ? undefined : handles.find((handle) => handle.snapshot().request);
    const request = asked?.snapshot().request;
    if (asked && request) {
      this.turn = new PendingTurn(asked, request, this.pacing, () => this.changed());
      if (this.frontEnd !== 'phone') this.turn.picker.move(1);
      if (!covers.hidesHands) this.turn.picker.partialName = this.typedAhead;
      this.typedAhead = undefined;
      if (request.kind !== 'go-on') this.lastHandle = asked;
    }
    // To uncover a hand, or to ask it for a draw or a shout, tells everyone at this screen something about it.
    const { turn, prompt } = this;
    const isTelling = prompt && prompt.kind !== 'handover' && (covers.hidesHands || turn?.isUncovered);
    if (turn && isTelling && !turn.isShown) {
      turn.isShown = true;
      turn.handle.noteShown(turn.request.id);
    }
  }
}
