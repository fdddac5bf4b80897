import type { ReactNode } from 'react';
import { Attention, NUDGE } from '../game/attention.js';
import { InkFrames } from '../terminal/ink.js';
import { commandKey, isForeignLetter, type Key, SWITCH_LAYOUT } from '../terminal/keys.js';
import type { Size, TerminalListener } from '../terminal/terminal.js';
import type { Game } from './game.js';
import { isTooSmall, type Layout, layoutFor, SMALLEST } from './layout.js';
import type { Preferences } from './preferences.js';
import { inAlphabet } from './style.js';
import { wrap } from './text/prose.js';

/** Bots at full speed change the table far more often than anyone can see. */
const FRAME_MS = 30;

/** A screen keeps its state outside React, so that keys which arrive together each see the effect of the last. */
export interface Screen {
  view(layout: Layout): ReactNode;
  onKey(key: Key): void;
  /** What it is asking, if Enter or Space would answer: see `Attention`. */
  readonly question?: unknown;
  /** Whether it wants characters as they were typed, and not as commands. */
  readonly isTyping?: boolean;
  onPaste?(text: string): void;
  /** It has come into sight: it was opened, what covered it closed, or the window grew large enough. */
  onShow?(): void;
  onHide?(): void;
  onClose?(): void;
}

export interface Display {
  readonly size: Size;
  paint(frame: string): void;
  ring(): void;
}

export interface AppOptions {
  readonly preferences: Preferences;
  readonly makeHome: (app: App) => Screen;
  readonly onEnd: (error?: unknown) => void;
}

/** A stack of screens. The top one gets the keys and is drawn. */
export class App implements TerminalListener {
  readonly preferences: Preferences;
  /** The game last at the table, for the parting words. */
  lastGame: Game | undefined;
  readonly attention = new Attention();
  private wasForeignLetter = false;
  private readonly frames = new InkFrames();
  private readonly stack: Screen[] = [];
  private readonly inputs: ((screen: Screen) => void)[] = [];
  private visible: Screen | undefined;
  private isTakingInput = false;
  private blocker: Promise<unknown> = Promise.resolve();
  private frameTimer: NodeJS.Timeout | undefined;
  private paintedAt = 0;
  private hasEnded = false;

  constructor(
    readonly display: Display,
    private readonly options: AppOptions,
  ) {
    this.preferences = options.preferences;
  }

  get layout(): Layout {
    return layoutFor(this.display.size);
  }

  push(screen: Screen): void {
    this.stack.push(screen);
    this.showTop();
  }

  /** Closes the top screen, and with the last one the program. */
  pop(): void {
    this.stack.pop()?.onClose?.();
    if (this.stack.length === 0) this.quit();
    else this.showTop();
  }

  /** Closes every screen, and opens this one. */
  start(screen: Screen): void {
    this.closeAll();
    this.push(screen);
  }

  goHome(): void {
    this.start(this.options.makeHome(this));
  }

  quit(error?: unknown): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    clearTimeout(this.frameTimer);
    this.closeAll();
    this.options.onEnd(error);
  }

  /** Runs a screen's background work. A failure ends the program, unless the work was called off. */
  run(work: Promise<unknown>, signal: AbortSignal): void {
    work.then(
      () => this.refresh(),
      (error: unknown) => signal.aborted || this.quit(error),
    );
  }

  /** For a moment's work that a key started. Keys typed meanwhile wait, and then find it done. */
  runBeforeNextKey(work: Promise<unknown>, signal: AbortSignal): void {
    this.blocker = work.catch(() => {});
    this.run(work, signal);
  }

  /** Asks for a new frame soon. */
  refresh(): void {
    if (this.hasEnded) return;
    this.frameTimer ??= setTimeout(
      () => this.paint(),
      Math.max(0, this.paintedAt + FRAME_MS - performance.now()),
    );
  }

  paint(): void {
    clearTimeout(this.frameTimer);
    this.frameTimer = undefined;
    if (this.hasEnded) return;
    this.guarded(() => {
      const frame = inAlphabet(this.frame());
      this.attention.show(this.visible?.question, performance.now());
      this.display.paint(frame);
    });
    this.paintedAt = performance.now();
  }

  onKey(key: Key): void {
    const arrivedAt = performance.now();
    this.enqueue((screen) => {
      const command = commandKey(key);
      this.wasForeignLetter = !screen.isTyping && isForeignLetter(command);
      this.attention.show(screen.question, performance.now());
      const confirms = command === 'Enter' || command === ' ';
      if (confirms && !this.attention.admits(command, arrivedAt, this.preferences.settings.speed)) return;
      screen.onKey(screen.isTyping ? key : command);
    });
  }

  onPaste(text: string): void {
    this.enqueue((screen) => screen.onPaste?.(text));
  }

  onRedraw(): void {
    this.guarded(() => this.showTop());
  }

  private frame(): string {
    const { size } = this.display;
    if (!this.visible) {
      const request = `Please enlarge the window to at least ${SMALLEST.columns}x${SMALLEST.rows}. It is ${size.columns}x${size.rows}. The game is waiting. Or press Ctrl+C, and use --plain.`;
      return wrap(request, Math.max(1, size.columns - 1)).join('\n');
    }
    const { layout } = this;
    const aside = this.wasForeignLetter ? SWITCH_LAYOUT : this.attention.needsNudge ? NUDGE : undefined;
    const body = this.frames.layOut(this.visible.view({ ...layout, aside }), layout.width);
    return '\n'.repeat(layout.top) + body.replace(/^(?=.)/gm, ' '.repeat(layout.left));
  }

  private enqueue(input: (screen: Screen) => void): void {
    this.inputs.push(input);
    if (!this.isTakingInput) this.takeInput();
  }

  /** One input for each turn of the event loop, so that the match has moved on before the next. */
  private takeInput(): void {
    const input = this.inputs.shift();
    this.isTakingInput = input !== undefined;
    if (!input) {
      this.paint();
      return;
    }
    this.guarded(() => this.visible && input(this.visible));
    this.refresh();
    void this.blocker.then(() => setImmediate(() => this.takeInput()));
  }

  private showTop(): void {
    const top = isTooSmall(this.display.size) ? undefined : this.stack.at(-1);
    const before = this.visible;
    this.visible = top;
    if (top !== before) {
      this.attention.show(undefined, performance.now());
      if (before && this.stack.includes(before)) before.onHide?.();
      top?.onShow?.();
    }
    this.refresh();
  }

  private closeAll(): void {
    this.visible = undefined;
    for (const screen of this.stack.splice(0).reverse()) screen.onClose?.();
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.quit(error);
    }
  }
}
