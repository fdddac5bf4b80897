import type { ReactNode } from 'react';
import { type Card, sortHand } from '../../engine/card.js';
import type { Step } from '../../engine/reducer.js';
import { isFinished } from '../../engine/scoring.js';
import { ONLOOKER, viewOf } from '../../engine/view.js';
import type { Key } from '../../terminal/keys.js';
import type { App, Screen } from '../app.js';
import type { KeyTip } from '../components/frame.js';
import { CoveredHand, Hand, type Room } from '../components/hand.js';
import type { Scene } from '../components/scene.js';
import type { Game } from '../game.js';
import { PageScreen } from '../screens/page.js';
import { style } from '../style.js';
import { trackerLines } from '../text/tracker.js';
import { choosePrompt, drawPrompt, lastDrawn, whyNoUndo } from '../wording/play.js';
import type { Topic } from '../wording/rules.js';
import { objectName } from '../wording/voice.js';
import { Helper } from './helper.js';
import { type Choosing, KeyboardSeat, type Request } from './keyboard-seat.js';
import { HELP_AND_MENU, MatchScreen, type Trimmings } from './match.js';
import { until } from './pacer.js';

const KEYS: Topic[] = [
  ['← →', 'Move among the cards that you may play, which are marked ••.'],
  ['2-9 t j q k a', 'Jump to a rank. s h c d jump to a suit.'],
  ['Enter', 'Play the card, draw one, or go on to the next round.'],
  ['Space', 'Show your hand, when the keyboard is passed to you.'],
  ['i', 'A hint. Press it again to rank all your options.'],
  ['m', 'The card tracker: what is gone, and who lacks what.'],
  ['u', 'Undo your last choice, when you are the only person.'],
  ['Tab', 'Look at the last trick.'],
  ['Esc', 'Pause: scores, settings and quit.'],
];

/** A match with people at the keyboard. */
export class PlayScreen extends MatchScreen {
  protected readonly keys = KEYS;
  protected readonly person: KeyboardSeat;
  private helper: Helper | undefined;
  private onEnter: (() => void) | undefined;
  /** A reply to the last key. */
  private reply: string | undefined;
  private wasUndone = false;

  constructor(app: App, game: Game) {
    super(app, game);
    this.person = new KeyboardSeat(game.people, this.voice, () => app.refresh());
    app.preferences.notePlayed();
  }

  get question(): unknown {
    const { request } = this.person;
    if (this.pacer.isHeldFor('looking back') || request?.kind === 'draw') return undefined;
    return this.onEnter ?? (request?.kind === 'choose' ? request.chooser.question : request);
  }

  protected get viewer(): number {
    return this.person.viewer;
  }

  protected again(game: Game): Screen {
    return new PlayScreen(this.app, game);
  }

  protected override show(step: Step, signal: AbortSignal): Promise<void> {
    this.person.onStep(step);
    this.reply = undefined;
    return super.show(step, signal);
  }

  protected afterTally(signal: AbortSignal): Promise<void> {
    return this.waitForEnter(signal);
  }

  protected async waitForEnter(signal: AbortSignal): Promise<void> {
    this.app.refresh();
    await until<void>(signal, (done) => {
      this.onEnter = done;
    });
    this.onEnter = undefined;
  }

  override onKey(key: Key): void {
    if (key === 'Escape' && this.currentHelper?.ranking) this.currentHelper.ranking = undefined;
    else super.onKey(key);
  }

  protected onTableKey(key: Key): void {
    const { request } = this.person;
    const letter = key.toLowerCase();
    this.reply = undefined;
    this.wasUndone = false;
    if (this.onEnter) {
      if (key === 'Enter') this.onEnter();
    } else if (letter === 'm') this.openTracker();
    else if (letter === 'u') this.undo();
    else if (!request) this.pacer.skip();
    else if (request.kind === 'choose') this.onChoiceKey(key, request);
    // Different keys uncover a hand and play from it, so a key that is held down can never do both.
    else if (key === (request.kind === 'handover' ? ' ' : 'Enter')) request.done();
    else if (request.kind === 'draw' && key !== ' ')
      this.reply = 'No card of yours fits. Press Enter to draw.';
  }

  protected confirm(card: Card, request: Choosing): void {
    if (!this.app.preferences.settings.tutor) request.done(card);
    else {
      this.consult(request, async (helper, signal) => {
        if (await helper.approves(card, signal)) request.done(card);
      });
    }
  }

  protected hint(request: Choosing): void {
    this.consult(request, (helper, signal) => helper.hint(signal));
  }

  protected prompt(request: Request): string {
    const { voice } = this;
    if (request.kind === 'draw') return style.strong(drawPrompt(request.view, voice));
    if (request.kind === 'choose') return style.strong(choosePrompt(request.chooser.view, voice));
    return style.accent(
      `Pass the keyboard to ${objectName({ ...voice, names: this.game.names }, request.seat)}, then press Space.`,
    );
  }

  protected trimmings(scene: Scene): Trimmings {
    const { request } = this.person;
    const chooser = request?.kind === 'choose' ? request.chooser : undefined;
    const helper = this.currentHelper;
    const ranking = helper?.ranking;
    return {
      prompt:
        this.reply ??
        chooser?.remark ??
        (request && (this.wasUndone ? 'Taken back. ' : '') + this.prompt(request)),
      legend: this.legend(request),
      lower: (room) => this.hand(scene, room, request),
      panel: ranking && ((room) => helper.rankingLines(ranking, room)),
    };
  }

  protected tallyLegend(): KeyTip[] {
    return [['Enter', isFinished(this.game.state) ? 'see who won' : 'next round'], ...HELP_AND_MENU];
  }

  private get currentHelper(): Helper | undefined {
    const { request } = this.person;
    return request?.kind === 'choose' && this.helper?.chooser === request.chooser ? this.helper : undefined;
  }

  private legend(request: Request | undefined): KeyTip[] {
    const main: Record<Request['kind'], KeyTip[]> = {
      handover: [['Space', 'show my hand']],
      draw: [['Enter', 'draw']],
      choose: [
        ['←→', 'pick'],
        ['Enter', 'play'],
        ['i', 'hint'],
      ],
    };
    return [
      ...(request ? main[request.kind] : ([['→', 'skip']] satisfies KeyTip[])),
      ...(this.game.people.length === 1 ? ([['u', 'undo', 'spare']] satisfies KeyTip[]) : []),
      ['m', 'track', 'spare'],
      ['Tab', 'last trick', 'spare'],
      ...HELP_AND_MENU,
    ];
  }

  private hand({ view }: Scene, room: Room, request: Request | undefined): ReactNode {
    if (view.seat === ONLOOKER) {
      return (
        <CoveredHand {...room} count={request?.kind === 'handover' ? view.handSizes[request.seat] : 0} />
      );
    }
    const cursor = request?.kind === 'choose' ? request.chooser.cursor : undefined;
    const hasJustDrawn =
      view.history.findLast((event) => event.type !== 'trick')?.seat === view.seat &&
      request?.kind !== 'choose';
    const cards = sortHand(view.hand, view.rules.aces);
    return (
      <Hand
        {...room}
        cards={cards}
        legal={request?.kind === 'choose' ? view.legal : undefined}
        cursor={cursor}
        fresh={hasJustDrawn ? lastDrawn(view) : []}
      />
    );
  }

  private onChoiceKey(key: Key, request: Choosing): void {
    if (key === 'i') {
      this.app.attention.noteLook();
      this.hint(request);
    } else if (key === 'Enter' && request.chooser.cursor) this.confirm(request.chooser.cursor, request);
    else if (key === 'Enter') this.reply = 'No card is picked. Choose one with ← or →.';
    else if (request.chooser.onKey(key)) this.app.attention.noteLook();
  }

  private consult({ chooser }: Choosing, work: (helper: Helper, signal: AbortSignal) => Promise<void>): void {
    if (this.helper?.chooser !== chooser) {
      this.helper = new Helper(chooser, this.voice, () => this.game.markHelped(chooser.view.seat));
    }
    const { signal } = this.loop;
    this.app.runBeforeNextKey(work(this.helper, signal), signal);
  }

  private openTracker(): void {
    const view = viewOf(this.game.state, this.viewer);
    this.app.push(
      new PageScreen(this.app, 'Card tracker', (width) => trackerLines(view, this.voice, width), 'm'),
    );
  }

  private undo(): void {
    if (!this.game.undo()) this.reply = whyNoUndo(this.game.people.length);
    else {
      this.runLoop();
      this.wasUndone = true;
    }
  }
}
