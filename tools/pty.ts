/* Runs the built game in a pseudo-terminal and reads the screen as a person would. For tests, benchmarks and pictures. */
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm, { type Terminal } from '@xterm/headless';
import { PATIENCE_MS, Player, shows, type Wanted } from './player.js';

export const BIN = fileURLToPath(new URL('../bin/go-boom.js', import.meta.url));

export type Environment = Record<string, string | undefined>;

/** The caller's own locale, colour settings and Node options stay out, and no bot is late on a busy machine. */
export const cleanEnvironment = (home: string, more: Environment = {}): Environment => ({
  PATH: process.env.PATH,
  HOME: home,
  GO_BOOM_HOME: home,
  GO_BOOM_ADDRESS: '127.0.0.1',
  GO_BOOM_LOAD_SECONDS: '600',
  GO_BOOM_ANSWER_SECONDS: '600',
  GO_BOOM_SKIP_FSYNC: process.env.GO_BOOM_SKIP_FSYNC,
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

const UPDATE_BEGINS = '\x1b[?2026h';
const UPDATE_ENDS = '\x1b[?2026l';

export class Pty extends Player {
  readonly terminal: Terminal;
  readonly process: IPty;
  /** Resolves once everything that the program wrote is on the screen. */
  readonly exited: Promise<Exit>;
  /** Everything written so far, escape codes and all. */
  output = '';
  hasExited = false;

  constructor(
    args: readonly string[],
    { home, columns = 80, rows = 24, env, command = [process.execPath, BIN] }: PtyOptions,
  ) {
    super();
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

  waitFor(wanted: Wanted): Promise<string> {
    return new Promise((resolve, reject) => {
      const check = (isLate = false): void => {
        const { screen } = this;
        const isFound = shows(screen, wanted);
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

  wait(ms: number): Promise<unknown> {
    return sleep(ms);
  }

  async kill(signal = 'SIGKILL'): Promise<Exit> {
    if (!this.hasExited) this.process.kill(signal);
    return this.exited;
  }
}
