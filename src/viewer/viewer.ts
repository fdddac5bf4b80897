import { type Card, sortHand } from '../engine/card.js';
import type { CardPattern } from '../engine/spelling.js';
import { ONLOOKER } from '../engine/view.js';
import { Observable } from '../observable.js';
import type { HasSettings } from '../storage/preferences.js';
import type { Attachment, TableAccess } from '../table/access.js';
import { atSpeed, isMoving } from '../table/pace.js';
import type { SeatRequest, Snapshot } from '../table/snapshot.js';
import { CardPicker } from './picker.js';
import { Spectator } from './spectator.js';
import { type Motion, motionOf, type Prompt, type Remark, type ViewerState } from './state.js';

export interface ViewerOptions {
  readonly preferences: HasSettings;
  /** Those who play at this keyboard. By default it is every person who is not on a device of their own. */
  readonly seats?: readonly number[];
  /** Whether a last card is handed over and chosen like any other, and not played face down with a shout. */
  readonly choosesLastCard?: boolean;
  /** Whether a match of bots starts with its hands open, and with a commentary on their cards. */
  readonly spectatesBots?: boolean;
  /** Whether people on devices look at this screen too, so that even a lone hand on it is covered between turns. */
  readonly isSharedScreen?: boolean;
}

type Hold = 'hidden' | 'paused' | 'looking back';

/** A request for one of the viewer's seats, and how far it has got. */
interface Asked extends SeatRequest {
  readonly seat: number;
  readonly picker: CardPicker;
  hand: 'unseen' | 'shown' | 'covered again';
}

/**
 * One screen and one keyboard at a table, with no drawing. It has any number of seats, and with
 * several it alone decides whose hand is uncovered. A watcher has none.
 */
export class Viewer extends Observable<ViewerState> {
  private readonly attachment: Attachment;
  private readonly holds = new Set<Hold>();
  /** The latest snapshot, of which only what everyone knows is read. */
  private seen: Snapshot;
  private asked: Asked | undefined;
  /** Whose hand stays up between turns, where hands are not hidden. */
  private lastSeat = ONLOOKER;
  /** Who has the keyboard, if that is known. */
  private holder: number | undefined;
  private remark: Remark | undefined;
  private typedAhead: CardPattern | undefined;
  private motion: Motion | undefined;
  private motionTimer: NodeJS.Timeout | undefined;
  private boomsSeen = 0;
  private showsHands: boolean;
  private isStudying = false;
  private readonly spectator: Spectator | undefined;
  /** Who plays here has changed in mid-match, so even a lone hand waits for its owner to uncover it. */
  private hasChangedHands = false;
  /** The host has said that nobody else can see this screen. */
  private keepsHandUp = false;

  constructor(
    private readonly table: TableAccess,
    private readonly options: ViewerOptions,
  ) {
    super();
    this.seen = table.snapshotFor(ONLOOKER);
    const { allows, shows } = this.seen.terms;
    this.spectator = options.spectatesBots && allows.steering ? new Spectator(table) : undefined;
    this.showsHands = shows.hands || this.spectator !== undefined;
    this.attachment = table.attach(() => this.follow());
    this.follow();
  }

  leave(): void {
    clearTimeout(this.motionTimer);
    this.attachment.leave();
  }

  /** For all that needs no card named. It does nothing unless this is what is being asked. */
  answer(kind: Exclude<Prompt['kind'], 'choose'>): void {
    const { asked, table } = this;
    if (!asked || kind !== this.prompt?.kind) return;
    this.hasChangedHands &&= kind !== 'handover';
    this.holder = kind === 'go-on' ? undefined : asked.seat;
    if (kind === 'handover') asked.hand = 'shown';
    else if (kind === 'shout') table.act(asked.seat, asked.id, { card: asked.picker.legal[0] });
    else for (const seat of this.seats) table.act(seat, table.snapshotFor(seat).request?.id ?? 0);
    this.say(undefined);
  }

  /** Moves the cursor, or closes the ranking. */
  change(work: (picker: CardPicker) => void): void {
    if (this.choosing) work(this.choosing.picker);
    this.say(this.asked?.kind === 'draw' ? { kind: 'must-draw' } : undefined);
  }

  async play(card = this.choosing?.picker.cursor): Promise<void> {
    if (!this.choosing) return;
    const { seat, id, picker, isCoached } = this.choosing;
    const objection = card && isCoached && (await this.table.consult(seat, id, card));
    if (!card) picker.remark = { kind: 'nothing-picked' };
    else if (objection) picker.showObjection(objection);
    else this.table.act(seat, id, { card });
    this.say(undefined);
  }

  async hint(): Promise<void> {
    const { choosing } = this;
    const { allows, refusal = '' } = this.seen.terms;
    if (!allows.hints) return this.say({ kind: 'not-allowed', text: refusal });
    const counsel = choosing && (await this.table.consult(choosing.seat, choosing.id));
    if (counsel) choosing.picker.show(counsel);
    this.say(undefined);
  }

  async undo(): Promise<void> {
    const { terms, people, undoSeat = ONLOOKER } = this.seen;
    if (this.canUndo && (await this.table.undo(undoSeat))) this.say({ kind: 'undone' });
    else if (!terms.allows.undo && terms.refusal) this.say({ kind: 'not-allowed', text: terms.refusal });
    else this.say({ kind: people.length === 1 ? 'nothing-to-undo' : 'too-late-to-undo' });
  }

  /** Makes this round the last, or calls that off. */
  toggleLastRound(): void {
    this.say({ kind: this.seen.isLastRound ? 'playing-on' : 'last-round' });
    this.table.toggleLastRound?.();
  }

  /** Lets a bot stand in for a person, or gives the seat back. */
  toggleResting(seat: number): void {
    const kind = this.seen.resting.includes(seat) ? 'back' : 'resting';
    this.table.toggleResting?.(seat);
    this.say({ kind, seat });
  }

  /** For Enter or a stray click at a handover. */
  remindToPressSpace(): void {
    if (this.remark?.kind !== 'needs-space') this.say({ kind: 'needs-space' });
  }

  /** Puts an uncovered hand back behind its handover. After a time away, anyone may have the keyboard. */
  cover(wasAway = false): void {
    if (wasAway) this.holder = undefined;
    if (this.asked?.hand === 'shown') this.asked.hand = 'covered again';
    this.changed();
  }

  /** Leaves a lone hand up between turns at a table with devices, or covers it again. */
  toggleHandUp(): void {
    this.keepsHandUp = !this.keepsHandUp;
    this.changed();
  }

  endMotion(): void {
    if (!this.motion) return;
    this.move(undefined);
    this.changed();
  }

  /** A rank or a suit that skips the pause may be the first half of a card's name. */
  skipPause(typed?: CardPattern): void {
    this.typedAhead = typed;
    this.table.skipPause?.();
  }

  hold(reason: Hold, isHeld: boolean): void {
    if (isHeld === this.holds.has(reason)) return;
    if (isHeld) this.holds.add(reason);
    else this.holds.delete(reason);
    this.isStudying &&= this.holds.has('paused');
    this.attachment.hold(this.holds.size > 0);
    this.changed();
  }

  toggleSeries(): void {
    this.table.toggleSeries?.();
  }

  toggleHands(): void {
    this.showsHands = !this.showsHands;
    this.changed();
  }

  /** Pauses a match of bots to ask the coach about each turn, or lets it go on. */
  toggleStudy(): void {
    this.isStudying = !this.isStudying;
    this.hold('paused', this.isStudying);
    this.changed();
  }

  protected takeSnapshot(): ViewerState {
    const { asked, prompt, hidesHands, table, seats } = this;
    const picker = this.choosing?.picker;
    const snapshot = table.snapshotFor(hidesHands && !picker ? ONLOOKER : this.lastSeat);
    // When every hand is on a device, the screen in the middle shows none, even in an open game.
    const isOnlyTable = snapshot.devices.length > 0 && seats.length === 0;
    const openHands = this.showsHands && !isOnlyTable ? snapshot.openHands : undefined;
    const isLookingBack = this.holds.has('looking back');
    // A further draw is no new question, so Enter can be tapped through it. The next person's first draw is one.
    const isTapping =
      prompt?.kind === 'draw' && (seats.length === 1 || snapshot.view.history.at(-1)?.type === 'draw');
    const own = {
      openHands,
      seats,
      hidesHands,
      isHostScreen: this.isHostScreen,
      keepsHandUp: this.keepsHandUp,
      prompt,
      question:
        asked && !isLookingBack && !isTapping
          ? `${asked.id} ${prompt?.kind} ${picker?.objections}`
          : snapshot.stage === 'scores' && snapshot.waitingFor.length > 0
            ? `scores ${snapshot.steps}`
            : undefined,
      cursor: picker?.cursor,
      isClicked: picker?.isClicked,
      remark: this.remark ?? picker?.remark,
      ranking: picker?.ranking,
      studied:
        this.isStudying && openHands && snapshot.turn !== null
          ? table.snapshotFor(snapshot.turn).view
          : undefined,
      botReason: openHands && snapshot.botReason,
      lastChoice: openHands && this.spectator?.lastChoice,
      motion: this.motion,
      boomsSeen: this.boomsSeen,
      canUndo: this.canUndo,
      canSkip: table.skipPause !== undefined && snapshot.waitingFor.length === 0,
      isPaused: this.holds.has('paused'),
      isLookingBack,
    };
    // To spread so large an object and then add to it is several times slower.
    return Object.assign({}, snapshot, own);
  }

  private get seats(): readonly number[] {
    const { people, devices } = this.seen;
    return this.options.seats ?? this.table.seats ?? people.filter((seat) => !devices.includes(seat));
  }

  private get hidesHands(): boolean {
    const coversLoneHand = this.hasChangedHands || (this.isHostScreen && !this.keepsHandUp);
    return this.seats.length > (coversLoneHand ? 0 : 1) && !this.seen.openHands;
  }

  private get isHostScreen(): boolean {
    return Boolean(this.options.isSharedScreen) && this.seen.devices.length > 0 && !this.table.seats;
  }

  private get prompt(): Prompt | undefined {
    if (!this.asked) return undefined;
    const { kind, seat, hand } = this.asked;
    if (kind !== 'choose' || !this.hidesHands || hand === 'shown') return { kind, seat };
    const isLastCard = this.seen.view.handSizes[seat] === 1 && !this.options.choosesLastCard;
    return { kind: isLastCard ? 'shout' : 'handover', seat, isStaying: seat === this.holder || undefined };
  }

  private get choosing(): Asked | undefined {
    return this.prompt?.kind === 'choose' ? this.asked : undefined;
  }

  /** To uncover the next hand, or to ask it for a draw or a shout, shows something of it. Then it is too late. */
  private get canUndo(): boolean {
    const isUnseen = !this.asked || (this.prompt?.kind === 'handover' && this.asked.hand === 'unseen');
    return this.seats.includes(this.seen.undoSeat ?? ONLOOKER) && (!this.hidesHands || isUnseen);
  }

  private say(remark: Remark | undefined): void {
    this.remark = remark;
    this.changed();
  }

  private follow(): void {
    const before = this.seen;
    const now = this.table.snapshotFor(ONLOOKER);
    const seatsBefore = String(this.seats);
    this.seen = now;
    if (String(this.seats) !== seatsBefore) {
      this.hasChangedHands = true;
      this.keepsHandUp = false;
    }
    if (!this.seats.includes(this.lastSeat)) this.lastSeat = this.seats[0] ?? ONLOOKER;
    if (now.steps !== before.steps) {
      this.remark = undefined;
      this.spectator?.noteStep(now);
      if (now.stage !== 'playing') this.typedAhead = undefined;
      this.move(now.nextLabel && !now.ended ? undefined : motionOf(now));
    } else if (now.stage !== before.stage) this.move(now.stage === 'sweeping' ? motionOf(now) : undefined);
    if (now.stage === 'boom' && before.stage !== 'boom') this.boomsSeen++;

    const seat = this.seats.find((each) => now.waitingFor.includes(each)) ?? ONLOOKER;
    const { request, view } = this.table.snapshotFor(seat);
    if (!request) this.asked = undefined;
    else if (request.id !== this.asked?.id) {
      const inOrder = (): Card[] =>
        sortHand(view.legal, view.rules.aces, this.options.preferences.settings.sortByRank);
      const picker = new CardPicker(inOrder, this.hidesHands ? undefined : this.typedAhead);
      this.asked = { ...request, seat, picker, hand: 'unseen' };
      this.typedAhead = undefined;
      if (request.kind !== 'go-on') this.lastSeat = seat;
    }
    this.changed();
  }

  /** Movement runs beside the table's pause, or beside the next question, so it never adds to a match's length. */
  private move(motion: Motion | undefined): void {
    const { settings } = this.options.preferences;
    clearTimeout(this.motionTimer);
    this.motion =
      motion && isMoving(settings)
        ? { ...motion, ms: Math.min(motion.ms, atSpeed(motion.ms, settings.speed)) }
        : undefined;
    // A sweep ends with its pause, or the trick would be seen to come back.
    if (this.motion && this.motion.kind !== 'sweep')
      this.motionTimer = setTimeout(() => this.endMotion(), this.motion.ms);
  }
}
