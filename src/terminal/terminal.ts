import type { Grid } from './cells.js';
import { closeScreen, openScreen, writeNow } from './curtain.js';
import { type InputListener, InputReader } from './input.js';
import type { Key } from './keys.js';
import { MOUSE_OFF, MOUSE_ON, type Point } from './mouse.js';
import { Painter } from './painter.js';
import { ENDING_SIGNALS, HAS_JOB_CONTROL, statusAfter, stopJob, whileKillable } from './signals.js';

// A hidden cursor, no line wrap and bracketed paste; then the reverse.
const MODES_ON = '\x1b[?25l\x1b[?7l\x1b[?2004h';
const MODES_OFF = '\x1b[?2004l\x1b[?7h\x1b[?25h';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface TerminalListener extends InputListener {
  /** The window changed size or came back from the background, and needs a new frame. */
  onRedraw(): void;
  /** It was suspended, so anyone may be at the keyboard now. */
  onReturn(): void;
}

/** The user's terminal, borrowed for a full-screen program and given back on every way out. */
export class Terminal {
  private readonly painter = new Painter();
  private listener: TerminalListener | undefined;
  private isTaken = false;
  private hasMouse = false;
  private isClosed = false;

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  open(listener: TerminalListener): void {
    this.listener = listener;
    process.on('exit', () => this.giveBack());
    for (const signal of ENDING_SIGNALS) process.on(signal, () => this.endBy(signal));
    // A closed window may show only as these, and Node 20 aborts if it exits normally after one.
    process.stdin.on('end', () => this.endBy('SIGHUP')).on('error', () => this.endBy('SIGHUP'));
    process.stdout.prependListener('error', () => this.endBy('SIGHUP'));
    process.stdout.on('resize', () => this.redraw());
    if (HAS_JOB_CONTROL) {
      process.on('SIGTSTP', this.suspend);
      process.on('SIGCONT', () => whileKillable(() => this.comeBack()));
    }
    const reader = new InputReader({
      onKey: (key) => this.onKey(key),
      onClick: (point) => listener.onClick(point),
      onDrag: (point) => listener.onDrag(point),
      onPaste: (text) => listener.onPaste(text),
    });
    // Resumed outright, since a question that was asked beforehand leaves it paused.
    process.stdin.on('data', (chunk: Buffer) => reader.read(chunk)).resume();
    this.takeOver();
  }

  /** The real cursor is shown at `caret`, since an input method draws its text there. */
  paint(frame: Grid, caret?: Point): void {
    const writes = this.isTaken && this.painter.update(frame, caret);
    if (writes) process.stdout.write(writes);
  }

  useMouse(isOn: boolean): void {
    if (!this.isTaken || isOn === this.hasMouse) return;
    this.hasMouse = isOn;
    process.stdout.write(isOn ? MOUSE_ON : MOUSE_OFF);
  }

  ring(): void {
    process.stdout.write('\x07');
  }

  /** Asks the terminal to put text on the clipboard. Some ignore this, and none says whether it worked. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  close(): void {
    this.isClosed = true;
    this.giveBack();
    process.stdin.pause();
  }

  private onKey(key: Key): void {
    if (key === 'Ctrl+C') {
      this.close();
      process.exit(statusAfter('SIGINT'));
    } else if (key === 'Ctrl+Z' && HAS_JOB_CONTROL) this.suspend();
    else if (key === 'Ctrl+L') this.redraw();
    else this.listener?.onKey(key);
  }

  private takeOver(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(openScreen() + MODES_ON);
    this.isTaken = true;
  }

  private giveBack(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    writeNow((this.hasMouse ? MOUSE_OFF : '') + MODES_OFF + closeScreen());
    this.hasMouse = false;
    try {
      process.stdin.setRawMode(false);
    } catch {
      // The window is gone, so there is nothing to restore.
    }
  }

  private redraw(): void {
    this.painter.forget();
    this.listener?.onRedraw();
  }

  private readonly suspend = (): void => {
    this.giveBack();
    process.off('SIGTSTP', this.suspend);
    whileKillable(() => {
      stopJob();
      // With no shell in charge of jobs, the signal is ignored and no SIGCONT will come.
      this.comeBack();
    });
    process.on('SIGTSTP', this.suspend);
  };

  private comeBack(): void {
    if (this.isClosed) return;
    // After a stop that could not be caught, the shell has reset the terminal while Node believes it raw.
    this.giveBack();
    this.takeOver();
    this.listener?.onReturn();
    // A window that was resized meanwhile told only the shell.
    process.kill(process.pid, 'SIGWINCH');
    this.redraw();
  }

  private endBy(signal: NodeJS.Signals): void {
    process.removeAllListeners(signal);
    if (!HAS_JOB_CONTROL) process.exit(statusAfter(signal));
    // To die by a signal skips the exit handlers, which give the terminal back, finish a save and tell the phones.
    process.emit('exit', statusAfter(signal));
    process.kill(process.pid, signal);
  }
}
