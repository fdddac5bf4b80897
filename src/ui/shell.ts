import type { ReactNode } from 'react';
import { InputError } from '../runtime/errors.js';
import { Observable } from '../runtime/observable.js';
import type { Preferences } from '../storage/preferences.js';
import { inAlphabet } from '../terminal/alphabet.js';
import { blankGrid, cellsOf, PLAIN_PEN } from '../terminal/cells.js';
import { compose } from '../terminal/compose.js';
import { InkTree } from '../terminal/ink.js';
import { commandKey, isCharacter, isForeignLetter, type Key, SWITCH_LAYOUT } from '../terminal/keys.js';
import type { Point } from '../terminal/mouse.js';
import { BACKDROP } from '../terminal/palette.js';
import { type ColourLevel, makeStyle, type Style } from '../terminal/style.js';
import type { Terminal, TerminalListener } from '../terminal/terminal.js';
import { Attention, NUDGE } from '../viewer/attention.js';
import { type Command, commandFor, enabled } from '../viewer/command.js';
import { DoublePresses } from '../viewer/double-presses.js';
import { wrap } from '../viewer/wording/prose.js';
import { cleanText } from '../words/text.js';
import { isTooSmall, type Layout, layoutFor, SMALLEST } from './layout.js';
import { Spots } from './spots.js';

/** Bots at full speed change the table far more often than anyone can see. */
const FRAME_MS = 30;

/** What the screen in sight does with input. */
export interface Controls {
  readonly commands: readonly Command[];
  /** What it is asking, if Enter or Space would answer: see `Attention`. */
  readonly question?: unknown;
  /** Given this, characters are text and not commands. A paste goes nowhere else. */
  readonly onText?: (text: string) => void;
  /** Leaves the mouse to the terminal, so that text can be selected. */
  readonly freesMouse?: boolean;
  /** Hears of every key and click first, whether or not it counts. */
  readonly onInput?: () => void;
}

export interface Window {
  readonly layout: Layout;
  readonly style: Style;
  readonly isTooSmall: boolean;
  /** How many times the program has come back from being suspended. */
  readonly returns: number;
  /** A word about the last key. */
  readonly tip?: string;
  /** Why the last command could not be done. */
  readonly problem?: string;
}

type Work = () => unknown;

/** Between the terminal and React: it gives each key its own turn, and paints no faster than the eye. */
export class Shell extends Observable<Window> implements TerminalListener {
  readonly attention = new Attention();
  readonly spots = new Spots();
  private readonly doubleClicks = new DoublePresses({ ms: 500, x: 1, y: 0 });
  private readonly tree: InkTree;
  /** Each finds out what an input does now, if anything. */
  private readonly inputs: (() => Work | undefined)[] = [];
  private readonly chores: (() => void)[] = [];
  private readonly updates = new Set<() => void>();
  private controls: Controls | undefined;
  private notes: Pick<Window, 'tip' | 'problem'> = {};
  private pressedAt: Point | undefined;
  private draggedTo: Point | undefined;
  private returns = 0;
  private root: ReactNode;
  private isTakingInput = false;
  private timer: NodeJS.Timeout | undefined;
  private paintedAt = -Infinity;
  private hasEnded = false;

  constructor(
    readonly display: Terminal,
    private readonly preferences: Preferences,
    private readonly colours: ColourLevel,
    private readonly onEnd: (error?: unknown) => void,
  ) {
    super();
    preferences.subscribe(() => this.changed());
    this.tree = new InkTree(
      () => this.getSnapshot().layout.width,
      () => this.paintSoon(),
      this.fail,
    );
  }

  mount(root: ReactNode): void {
    this.root = root;
    this.render();
    this.paintSoon();
  }

  quit(error?: unknown): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    clearTimeout(this.timer);
    this.tree.unmount();
    this.onEnd(error);
  }

  /** For a failure in the middle of React's work, where it cannot be unmounted. */
  readonly fail = (error: unknown): void => queueMicrotask(() => this.quit(error));

  listen(controls: Controls | undefined): void {
    this.controls = controls;
    if (!controls) {
      this.doubleClicks.noteNewQuestion();
      this.pressedAt = undefined;
    }
    this.attention.show(controls?.question, performance.now());
  }

  afterPaint(work: () => void): void {
    this.chores.push(work);
  }

  /** Holds a store's news back until the next frame or key. */
  defer(update: () => void): void {
    this.updates.add(update);
    this.paintSoon();
  }

  onKey(key: Key): void {
    const arrivedAt = performance.now();
    this.enqueue(() => this.press(key, arrivedAt));
  }

  onClick(point: Point): void {
    const arrivedAt = performance.now();
    this.enqueue(() => this.click(point, arrivedAt));
  }

  /** Of the moves that are waiting, only the last matters. */
  onDrag(point: Point): void {
    this.draggedTo = point;
    this.enqueue(() => {
      const { left, top } = this.getSnapshot().layout;
      const inside = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });
      const command =
        this.pressedAt &&
        point === this.draggedTo &&
        this.spots.dragCommand(inside(this.pressedAt), inside(point));
      return command ? () => command.run('Click') : undefined;
    });
  }

  onPaste(text: string): void {
    this.enqueue(() => this.controls?.onText && (() => this.controls?.onText?.(text)));
  }

  onRedraw(): void {
    this.changed();
    // At once, so that nothing is painted from the layout of the old window.
    this.render();
  }

  onReturn(): void {
    this.returns++;
    this.onRedraw();
  }

  protected takeSnapshot(): Window {
    const { size } = this.display;
    const style = makeStyle(this.preferences.settings, this.colours);
    return {
      layout: layoutFor(size),
      style,
      isTooSmall: isTooSmall(size),
      returns: this.returns,
      ...this.notes,
    };
  }

  private press(typed: Key, arrivedAt: number): Work | undefined {
    const { controls, attention } = this;
    controls?.onInput?.();
    if (controls?.onText && isCharacter(typed)) return () => controls.onText?.(typed);
    const key = commandKey(typed);
    const isConfirming = key === 'Enter' || key === ' ';
    const isHeard = !isConfirming || attention.admits(arrivedAt, this.preferences.settings.speed);
    attention.noteKey(arrivedAt);
    const bound = commandFor(key, controls?.commands ?? []);
    const command = isHeard || bound?.isHarmless ? bound : undefined;
    if (command?.isLook) attention.noteLook();
    this.note({
      tip: isForeignLetter(key)
        ? SWITCH_LAYOUT
        : bound !== command && attention.needsNudge
          ? NUDGE
          : undefined,
    });
    return command && (() => command.run(key));
  }

  private click({ x, y }: Point, arrivedAt: number): Work | undefined {
    const { controls, attention } = this;
    const { layout } = this.getSnapshot();
    const { mouse, speed } = this.preferences.settings;
    if (!mouse || !controls) return undefined;
    controls.onInput?.();
    this.pressedAt = { x, y };
    const command = this.spots.commandAt(
      { x: x - layout.left, y: y - layout.top },
      enabled(controls.commands),
    );
    if (
      !this.doubleClicks.admits({
        at: arrivedAt,
        x,
        y,
        control: command?.label,
        isDoneOnce: command?.isDoneOnce,
      })
    )
      return undefined;
    const counts = attention.admitsClick(arrivedAt, speed, command);
    this.note({ tip: attention.needsNudge ? NUDGE : undefined });
    return command && counts ? () => command.run('Click') : undefined;
  }

  private note(notes: Shell['notes']): void {
    if (notes.tip === this.notes.tip && notes.problem === this.notes.problem) return;
    this.notes = notes;
    this.changed();
  }

  private enqueue(input: () => Work | undefined): void {
    this.inputs.push(input);
    if (!this.isTakingInput) void this.takeInputs();
  }

  /** One input for each turn of the event loop, so that the match has moved on and been drawn before the next. */
  private async takeInputs(): Promise<void> {
    this.isTakingInput = true;
    if (this.updates.size > 0) this.render();
    for (let input = this.inputs.shift(); input && !this.hasEnded; input = this.inputs.shift()) {
      const window = this.getSnapshot();
      const work = input();
      if (!work && window === this.getSnapshot() && this.updates.size === 0) continue;
      try {
        await work?.();
      } catch (error) {
        if (error instanceof InputError) this.note({ problem: cleanText(error.message) });
        else this.quit(error);
      }
      await new Promise(setImmediate);
      this.render();
      // A screen that has just opened may need a second turn to start its store.
      if (this.updates.size > 0) {
        await new Promise(setImmediate);
        this.render();
      }
    }
    this.isTakingInput = false;
    if (this.timer) this.paint();
  }

  private render(): void {
    if (this.hasEnded) return;
    const updates = [...this.updates];
    this.updates.clear();
    for (const update of updates) update();
    this.tree.render(this.root);
  }

  private paintSoon(): void {
    if (!this.hasEnded)
      this.timer ??= setTimeout(
        () => this.paint(),
        Math.max(0, this.paintedAt + FRAME_MS - performance.now()),
      );
  }

  private paint(): void {
    for (let pass = 0; pass < 2 && this.updates.size > 0; pass++) this.render();
    clearTimeout(this.timer);
    this.timer = undefined;
    const { layout, style, isTooSmall: isWaiting } = this.getSnapshot();
    // Between two screens there is nothing to show, and the last frame stays up.
    if (this.hasEnded || (!isWaiting && !this.spots.rectOf('body'))) return;
    const { columns, rows } = this.display.size;
    const base = style.isSolid ? BACKDROP : PLAIN_PEN;
    const frame = blankGrid(columns, rows, base);
    const origin = { x: layout.left, y: layout.top };
    if (isWaiting) {
      const request = `Please enlarge the window to at least ${SMALLEST.columns}x${SMALLEST.rows}. It is ${columns}x${rows}. Or press Ctrl+C, and use --plain.`;
      for (const [row, line] of wrap(request, Math.max(1, columns - 1)).entries())
        frame[row]?.splice(0, line.length, ...cellsOf(line, base));
    } else compose(this.tree.root, frame, origin, base, (text) => inAlphabet(text, style));
    const caret = isWaiting ? undefined : this.spots.rectOf('caret');
    this.display.useMouse(this.preferences.settings.mouse && !this.controls?.freesMouse);
    this.display.paint(frame, caret && { x: origin.x + caret.x, y: origin.y + caret.y });
    this.paintedAt = performance.now();
    for (const work of this.chores.splice(0)) setImmediate(work);
    if (this.updates.size > 0) this.paintSoon();
  }
}
