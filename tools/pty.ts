/* Runs the built game in a pseudo-terminal and reads the screen as a person would. For tests, benchmarks and pictures. */
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm, { type Terminal } from '@xterm/headless';

export const BIN = fileURLToPath(new URL('../bin/go-boom.js', import.meta.url));

export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  backspace: '\x7f',
};

export type Environment = Record<string, string | undefined>;

/** The caller's own locale, colour settings and Node options stay out. */
export const cleanEnvironment = (home: string, more: Environment = {}): Environment => ({
  PATH: process.env.PATH,
  HOME: home,
  GO_BOOM_HOME: home,
  TERM: 'xterm-256color',
  LANG: 'C.UTF-8',
  ...more,
});

export interface PtyOptions {
  readonly home: string;
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Environment;
  /** What to run in place of the game. */
  readonly command?: readonly string[];
}

export interface Exit {
  readonly exitCode: number;
  readonly signal?: number;
}

/** Only there to end a hang. A shorter one saves time while a test is being mended. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 40_000);
const UPDATE_BEGINS = '\x1b[?2026h';
const UPDATE_ENDS = '\x1b[?2026l';

export class Pty {
  readonly terminal: Terminal;
  readonly process: IPty;
  /** Resolves once everything that the program wrote is on the screen. */
  readonly exited: Promise<Exit>;
  /** Everything written so far, escape codes and all. */
  output = '';
  hasExited = false;
  /** Called whenever a whole frame is on the screen. */
  readonly onFrame = new Set<() => void>();

  constructor(
    args: readonly string[],
    { home, columns = 80, rows = 24, env, command = [process.execPath, BIN] }: PtyOptions,
  ) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, scrollback: 5000 });
    const set = Object.entries(cleanEnvironment(home, env)).filter(([, value]) => value !== undefined);
    this.process = spawn(command[0], [...command.slice(1), ...args], {
      cols: columns,
      rows,
      cwd: home,
      env: Object.fromEntries(set),
    });
    let pending = '';
    this.process.onData((data) => {
      this.output += data;
      // Like a real terminal, it holds back half an update.
      pending += data;
      const open = pending.lastIndexOf(UPDATE_BEGINS);
      const whole = open > pending.lastIndexOf(UPDATE_ENDS) ? open : pending.length;
      if (whole > 0) this.terminal.write(pending.slice(0, whole), () => this.notify());
      pending = pending.slice(whole);
    });
    this.exited = new Promise((resolve) => {
      this.process.onExit((exit) =>
        this.terminal.write(pending, () => {
          this.hasExited = true;
          this.notify();
          resolve(exit);
        }),
      );
    });
  }

  get lines(): string[] {
    const { active } = this.terminal.buffer;
    return Array.from(
      { length: this.terminal.rows },
      (_, row) => active.getLine(active.baseY + row)?.translateToString(true, 0, this.terminal.cols) ?? '',
    );
  }

  get screen(): string {
    return this.lines.join('\n');
  }

  /** The ordinary screen and its scrollback. */
  get history(): string {
    const { normal } = this.terminal.buffer;
    return Array.from({ length: normal.length }, (_, row) =>
      normal.getLine(row)?.translateToString(true),
    ).join('\n');
  }

  send(keys: string): void {
    if (!this.hasExited) this.process.write(keys);
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    if (!this.hasExited) this.process.resize(columns, rows);
  }

  /** Resolves with the first screen that shows what is wanted. */
  waitFor(wanted: string | RegExp | ((screen: string) => boolean)): Promise<string> {
    const isThere = (screen: string): boolean =>
      typeof wanted === 'function'
        ? wanted(screen)
        : typeof wanted === 'string'
          ? screen.includes(wanted)
          : wanted.test(screen);
    return new Promise((resolve, reject) => {
      const check = (isLate = false): void => {
        const { screen } = this;
        const isFound = isThere(screen);
        if (!isFound && !isLate && !this.hasExited) return;
        clearTimeout(timer);
        this.onFrame.delete(check);
        if (isFound) resolve(screen);
        else reject(new Error(`The screen never showed ${wanted}. It shows:\n${screen}`));
      };
      const timer = setTimeout(() => check(true), PATIENCE_MS);
      this.onFrame.add(check);
      check();
    });
  }

  /** Presses keys, and waits for a screen that is different and shows what is wanted. */
  press(keys: string, wanted: string | RegExp = ''): Promise<string> {
    const before = this.screen;
    this.send(keys);
    return this.waitFor(
      (screen) =>
        screen !== before && (typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen)),
    );
  }

  /** Presses Enter or Space as someone who has looked. The game counts from before its frame, so this is never too soon. */
  async confirm(key: string, wanted: string | RegExp = '', lookMs = 155): Promise<string> {
    await sleep(lookMs);
    return this.press(key, wanted);
  }

  /** Takes the default at whatever is being asked, as fast as a table at `instant` allows. */
  goOn(wanted: string | RegExp): Promise<string> {
    const { screen } = this;
    if (screen.includes('Enter draw') && screen.includes('your turn')) return this.press(KEYS.enter, wanted);
    return this.confirm(screen.includes('Space show') ? ' ' : KEYS.enter, wanted);
  }

  async kill(signal = 'SIGKILL'): Promise<Exit> {
    if (!this.hasExited) this.process.kill(signal);
    return this.exited;
  }

  private notify(): void {
    for (const listener of this.onFrame) listener();
  }
}
