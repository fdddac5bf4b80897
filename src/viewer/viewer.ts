import type { Card } from '../engine/card.js';
import type { CardPattern } from '../engine/spelling.js';
import { Observable } from '../runtime/observable.js';
import type { SeatHandle } from '../table/handle.js';
import type { Seating } from '../table/host.js';
import type { Pacing } from '../table/pace.js';
import type { SeatSnapshot } from '../table/snapshot.js';
import type { Command } from './command.js';
import { Covers } from './covers.js';
import type { Manners } from './manners.js';
import { MotionTimer } from './motion.js';
import type { CardPicker } from './picker.js';
import { isSamePrompt, type Prompt, type Remark, screenOf, skipsScores, type ViewerState } from './state.js';
import { PendingTurn } from './turn.js';

/** Taps on one card that come closer together than this count as idle tapping. */
const REPEATED_TAP_MS = 900;

const NOT_SENT_MS = 6000;

/** The state of one screen at a table, for a front end to draw. It plays one seat, several, or for a watcher none. */
export class Viewer extends Observable<ViewerState> {
  private readonly covers: Covers;
  private readonly motionTimer: MotionTimer;
  private readonly unsubscribe: () => void;
  /** The latest snapshot of what everyone knows. */
  private publicSnapshot: SeatSnapshot;
  private handles: readonly SeatHandle[] = [];
  private turn: PendingTurn | undefined;
  /** Whose hand stays up between turns, where hands are not covered. */
  private lastHandle: SeatHandle | undefined;
  private lastPrompt: Prompt | undefined;
  private remark: Remark | undefined;
  /** A rank or a suit that was typed before the turn came. */
  private typedAhead: CardPattern | undefined;
  /** The latest tap on a card that someone began tapping before their turn. Such taps pick it and never play it. */
  private earlyTap: { readonly card: Card; readonly at: number } | undefined;
  private boomsSeen = 0;
  private isUndoing = false;

  constructor(
    private readonly table: Seating,
    private readonly pacing: Pacing,
    private readonly manners: Manners,
  ) {
    super();
    const { onlooker } = table;
    this.publicSnapshot = onlooker.snapshot();
    this.covers = new Covers(manners.shoutsLastCard);
    this.covers.haveSeatsChanged = table.isShared === true;
    this.motionTimer = new MotionTimer(pacing, () => this.endMotion());
    this.unsubscribe = onlooker.subscribe(() => this.update());
    this.update();
  }

  leave(): void {
    this.motionTimer.stop();
    this.unsubscribe();
  }

  /** Answers a prompt that needs no choice of card. It does nothing unless that kind of prompt is up. */
  async answer(kind: Exclude<Prompt['kind'], 'choose'>): Promise<void> {
    const { turn, covers } = this;
    if (!turn || kind !== this.prompt?.kind) return;
    this.remark = undefined;
    covers.keyboardHolder = kind === 'go-on' ? undefined : turn.seat;
    if (kind === 'handover') {
      turn.isUncovered = true;
      covers.haveSeatsChanged = false;
      this.update();
      return;
    }
    if (kind === 'go-on') this.goOnForOthers(turn.handle);
    await this.showOutcome(turn, turn.answer(kind === 'shout' ? turn.picker.legal[0] : undefined));
  }

  /** Runs work on the card picker, if a choice is up. During a draw it says that no card fits. */
  change(work: (picker: CardPicker) => void): void {
    if (this.choice) work(this.choice.picker);
    this.say(this.prompt?.kind === 'draw' ? { kind: 'must-draw' } : undefined);
  }

  /** A click or a tap picks a card, and a second one plays it. A child who was already tapping that card has not chosen it. */
  tapOn(card: Card): Command {
    const picker = this.choice?.picker;
    const now = performance.now();
    const isEarly = !picker || (this.earlyTap?.card === card && now - this.earlyTap.at < REPEATED_TAP_MS);
    if (!isEarly && picker.cursor === card && picker.isClicked) return { run: () => this.play() };
    const pick = (): void => {
      if (isEarly) this.earlyTap = { card, at: now };
      this.change((each) => each.click(card));
      if (isEarly && picker?.cursor === card) this.say({ kind: 'already-picked' });
    };
    return { isLook: true, isHarmless: true, run: pick };
  }

  async play(card = this.choice?.picker.cursor): Promise<void> {
    const { choice } = this;
    this.remark = undefined;
    if (choice && card) await this.showOutcome(choice, choice.play(card));
    else if (choice) this.say({ kind: 'nothing-picked' });
  }

  async hint(): Promise<void> {
    const { allows, refusal = '' } = this.publicSnapshot.terms;
    if (!allows.hints) this.say({ kind: 'not-allowed', text: refusal });
    else if (this.choice) await this.showOutcome(this.choice, this.choice.hint());
  }

  async undo(): Promise<void> {
    const { terms, people, steps } = this.publicSnapshot;
    if (this.isUndoing) return;
    this.isUndoing = true;
    const outcome = await this.handleThatCanUndo?.undo().catch(() => 'not-sent' as const);
    this.isUndoing = false;
    if (outcome === 'not-sent') this.say(steps === this.publicSnapshot.steps ? { kind: outcome } : undefined);
    else if (outcome) this.say({ kind: 'undone' });
    else if (!terms.allows.undo && terms.refusal) this.say({ kind: 'not-allowed', text: terms.refusal });
    else this.say({ kind: people.length === 1 ? 'nothing-to-undo' : 'too-late-to-undo' });
  }

  toggleLastRound(): void {
    this.say({ kind: this.publicSnapshot.isLastRound ? 'playing-on' : 'last-round' });
    this.table.host?.toggleLastRound();
  }

  toggleResting(seat: number): void {
    const kind = this.publicSnapshot.resting.includes(seat) ? 'back' : 'resting';
    this.table.host?.toggleResting(seat);
    this.say({ kind, seat });
  }

  /** Shows a remark until the next step, or until the player does something else. */
  say(remark: Remark | undefined): void {
    this.remark = remark;
    this.changed();
    // The answer may only have been lost on its way back, so this is soon no longer worth saying.
    if (remark?.kind === 'not-sent')
      setTimeout(() => this.remark === remark && this.say(undefined), NOT_SENT_MS).unref?.();
  }

  /** Covers the hand again. `wasAway` is for after the game was suspended, when anyone may be at the keyboard. */
  cover(wasAway = false): void {
    if (wasAway) this.covers.keyboardHolder = undefined;
    if (this.turn) this.turn.isUncovered = false;
    this.update();
  }

  toggleHandUp(): void {
    this.covers.keepsHandUp = !this.covers.keepsHandUp;
    this.update();
  }

  endMotion(): void {
    if (!this.motionTimer.motion) return;
    this.motionTimer.stop();
    this.changed();
  }

  /** Skips the pause after a card. If the key was a rank or a suit, it is kept as the start of a card's name. */
  skipWait(typed?: CardPattern): void {
    this.typedAhead = typed;
    this.table.host?.skipWait();
  }

  protected takeSnapshot(): ViewerState {
    const { table, covers, prompt } = this;
    const { seats, hidesHands, isSeenByGuests } = covers;
    const picker = this.choice?.picker;
    const isHandShown = picker !== undefined || !hidesHands;
    const snapshot = isHandShown && this.lastHandle ? this.lastHandle.snapshot() : this.publicSnapshot;
    // When every hand is on a device, the host's screen shows none, even in an open game.
    const areAllOnDevices = snapshot.devices.length > 0 && seats.length === 0;
    const openHands = areAllOnDevices ? undefined : snapshot.openHands;
    const own = {
      screen: screenOf(snapshot, {
        isBigTable:
          isSeenByGuests && !picker && (!openHands || snapshot.devices.length > 0) && !covers.keepsHandUp,
        showsBoomAtOnce: this.manners.showsBoomAtOnce,
      }),
      terms: table.host?.terms ?? snapshot.terms,
      notice: table.notice(),
      isHost: table.host !== undefined,
      attendance: table.host?.attendance,
      openHands,
      seats,
      hidesHands,
      keepsHandUp: isSeenByGuests && seats.length === 1 ? covers.keepsHandUp : undefined,
      prompt,
      question: this.question,
      cursor: picker?.cursor,
      remark: this.remark ?? picker?.remark,
      marks: picker?.marks,
      botReason: openHands && snapshot.botReason,
      motion: this.motionTimer.motion,
      boomsSeen: this.boomsSeen,
      canUndo: this.handleThatCanUndo !== undefined,
    };
    // `{ ...snapshot, ...own }` is several times slower for an object of this size.
    return Object.assign({}, snapshot, own);
  }

  /** The same object is returned for as long as the same thing is asked, so that callers can compare prompts with `===`. */
  private get prompt(): Prompt | undefined {
    const last = this.lastPrompt;
    const prompt = this.turn?.needsAnswer ? this.covers.promptFor(this.turn, this.publicSnapshot) : undefined;
    const isSame =
      isSamePrompt(prompt, last) &&
      prompt?.objections === last?.objections &&
      prompt?.isStaying === last?.isStaying;
    if (!isSame) this.lastPrompt = prompt;
    return this.lastPrompt;
  }

  /** A value that changes whenever Enter would answer something new. `Attention` then ignores a press that comes too soon. */
  private get question(): unknown {
    const { prompt } = this;
    const { view, stage, steps, waitingFor } = this.publicSnapshot;
    // The host's Enter leaves the scores even when the host has no prompt, so that needs guarding too.
    if (!prompt) return stage === 'scores' && waitingFor.length > 0 ? steps : undefined;
    // Drawing again needs no pause for thought. Among several people, each person's first draw does.
    const isFurtherDraw = this.covers.seats.length === 1 || view.history.at(-1)?.type === 'draw';
    return prompt.kind === 'draw' && isFurtherDraw ? undefined : prompt;
  }

  /** The turn, while its hand is up for a choice. */
  private get choice(): PendingTurn | undefined {
    return this.prompt?.kind === 'choose' ? this.turn : undefined;
  }

  private get handleThatCanUndo(): SeatHandle | undefined {
    return this.handles.find((handle) => handle.snapshot().undoSeat === handle.snapshot().seat);
  }

  /** One press goes on from the scores for everyone on this screen. */
  private goOnForOthers(own: SeatHandle): void {
    for (const handle of this.handles) {
      const { request } = handle.snapshot();
      if (handle !== own && request?.kind === 'go-on') void handle.act(request.id);
    }
  }

  /** Shows the remark that an answer or a hint led to, unless the table has moved on meanwhile. */
  private async showOutcome(turn: PendingTurn, outcome: Promise<Remark | undefined>): Promise<void> {
    const { steps } = this.publicSnapshot;
    const remark = await outcome;
    const isStillSo =
      turn === this.turn &&
      steps === this.publicSnapshot.steps &&
      (remark?.kind !== 'not-sent' || this.publicSnapshot.waitingFor.includes(turn.seat));
    this.say(isStillSo ? remark : this.remark);
  }

  /** Catches up with the table, after any change to it. */
  private update(): void {
    const before = this.publicSnapshot;
    const now = this.table.onlooker.snapshot();
    this.publicSnapshot = now;
    this.handles = this.table.handles();
    this.covers.update(
      this.handles.map((handle) => handle.snapshot().seat),
      now,
      this.table.host?.attendance?.isOnPhones === true,
    );
    this.motionTimer.update(before, now);
    if (now.steps !== before.steps) {
      this.remark = undefined;
      if (now.stage !== 'playing') this.typedAhead = undefined;
    }
    if (now.isPaused && !before.isPaused && this.manners.coversOnPause) {
      // By the end of the pause a shared phone may be in other hands.
      if (this.turn) this.turn.isUncovered = false;
      this.remark = undefined;
    }
    if (now.stage === 'boom' && before.stage !== 'boom') this.boomsSeen++;
    if (now.devices.length < before.devices.length) this.remark = undefined;
    const returned = now.devices.find((seat) => !before.devices.includes(seat));
    if (this.table.host && returned !== undefined) this.remark = { kind: 'on-device', seat: returned };
    this.updateTurn();
    const shown = this.choice || !this.covers.hidesHands ? this.lastHandle : undefined;
    if (shown && !now.openHands) this.table.host?.noteHolder(shown.snapshot().seat, 'keyboard');
    this.changed();
    // Later, since the table asks its people one at a time.
    if (now.stage === 'scores' && skipsScores(now) && this.manners.skipsLastScores)
      queueMicrotask(() => this.skipScores());
  }

  private skipScores(): void {
    if (this.table.host) this.table.host.leaveScores();
    else void this.answer('go-on');
  }

  private updateTurn(): void {
    const { handles, covers } = this;
    if (!this.lastHandle || !handles.includes(this.lastHandle)) this.lastHandle = handles.at(0);
    if (this.turn && !handles.includes(this.turn.handle)) this.turn = undefined;
    const asked = this.turn?.isAsked ? undefined : handles.find((handle) => handle.snapshot().request);
    const request = asked?.snapshot().request;
    if (asked && request) {
      this.turn = new PendingTurn(asked, request, this.pacing, () => this.changed());
      const { picker } = this.turn;
      if (this.manners.picksFirstCard) picker.pick(this.table.host?.wantedCard() ?? picker.legal[0]);
      if (!covers.hidesHands) this.turn.picker.partialName = this.typedAhead;
      this.typedAhead = undefined;
      if (request.kind !== 'go-on') this.lastHandle = asked;
    }
    // Uncovering a hand, or asking it to draw or shout, reveals something about it. The card before can then not be undone.
    const { turn, prompt } = this;
    const revealsSomething = prompt && prompt.kind !== 'handover' && (covers.hidesHands || turn?.isUncovered);
    if (turn && revealsSomething && !turn.isShown) {
      turn.isShown = true;
      turn.handle.noteShown(turn.request.id);
    }
  }
}
