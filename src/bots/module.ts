import { type ChildProcess, fork, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseCard } from '../engine/spelling.js';
import type { Answer, ExplainingBot, View } from '../engine/view.js';
import { causeOf, codeOf, InputError, messageOf } from '../errors.js';
import { quoted } from '../text.js';
import type { Failure, Reply } from './module-host.js';
import { isProgram, whyNotRunnable } from './program.js';
import { workerScript } from './threads.js';

const ANSWER_SECONDS = 5;
const TICK_MS = 250;
const LAST_OUTPUT_MS = 1000;
/** In bytes. */
const LONGEST_ANSWER = 1_000_000;

/** A module keeps Node's flags, but not the debugger, whose port is taken. These overrule NODE_OPTIONS too. */
const NO_DEBUGGER = ['inspect', 'inspect-brk', 'inspect-wait']
  .filter((flag) => process.allowedNodeEnvironmentFlags.has(flag))
  .map((flag) => `--no-${flag}`);

/** The `cause` of a module's failure, which is the one part of an error that survives a trip between threads. */
export interface Clues {
  readonly stack: readonly string[];
  readonly view?: View;
  readonly isLate?: boolean;
}

export function cluesIn(error: unknown): Clues | undefined {
  const cause = error instanceof Error ? (error.cause as Partial<Clues> | undefined) : undefined;
  return Array.isArray(cause?.stack) ? (cause as Clues) : undefined;
}

type Print = (chunk: Buffer) => void;

/** A card as it is or in quotes, or `{ card, why }` as JSON. */
function readAnswer(reply: string): { card: string; why?: string } {
  try {
    const json = /^\s*["{]/.test(reply) ? JSON.parse(reply) : reply;
    return {
      card: String(json.card ?? json),
      why: typeof json.why === 'string' ? json.why : JSON.stringify(json.why ?? undefined),
    };
  } catch {
    return { card: reply };
  }
}

/**
 * Someone else's bot, a module or a program, in a process of its own. There it can be ended even in a blocking call, which
 * a thread cannot, it gets only copies of views, and what it prints cannot land on the table.
 */
export class ModuleBot implements ExplainingBot {
  private readonly host: ChildProcess;
  private readonly views?: Writable;
  private readonly outputEnded: Promise<unknown>;
  /** Replies come in the order of the questions. */
  private lastQuestion: Promise<unknown> = Promise.resolve();
  private readonly replies: string[] = [];
  private onNews = (): void => {};
  private death: (Failure & Pick<Clues, 'isLate'>) | undefined;
  /** The latest that it was given. */
  private view: View | undefined;
  /** Since then, how much a program has written as answers. */
  private written = 0;
  /** The end of what a program wrote to standard error, where nobody has seen that. */
  private lastWords = '';

  /**
   * `print` is given whatever the bot writes beside its answers. Without it that is dropped, unless
   * a module fails to load, when it may well say why. With `quiet` it is dropped even then.
   */
  static async load(path: string, print?: Print | 'quiet'): Promise<ModuleBot> {
    if (!existsSync(path)) throw new InputError(`The bot module ${path} does not exist. Check the path.`);
    let held: Buffer[] | undefined = print ? undefined : [];
    try {
      const runsAlone = isProgram(path);
      const obstacle = runsAlone && whyNotRunnable(path);
      if (obstacle) throw new Error(`The bot ${path} ${obstacle}.`);
      const isShown = typeof print === 'function';
      const bot = new ModuleBot(path, runsAlone, isShown ? print : (chunk) => held?.push(chunk), isShown);
      await bot.nextReply();
      held = undefined;
      return bot;
    } catch (error) {
      for (const chunk of held ?? []) process.stderr.write(chunk);
      const message = codeOf(error) ? `The bot ${path} cannot be run: ${causeOf(error)}.` : messageOf(error);
      throw new InputError(message, { cause: cluesIn(error) });
    }
  }

  private constructor(
    private readonly path: string,
    private readonly isProgram: boolean,
    print: Print,
    isShown: boolean,
  ) {
    // Out of the terminal's group, so that Ctrl+C is the game's to answer.
    const detached = process.platform !== 'win32';
    this.host = isProgram
      ? spawn(resolve(path), { detached })
      : fork(workerScript('module'), [pathToFileURL(path).href, String(process.pid)], {
          execArgv: [...process.execArgv, ...NO_DEBUGGER],
          stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe', 'ipc'],
          detached,
        });
    this.outputEnded = new Promise((done) => this.host.on('close', done));
    this.host.on('error', (error) => {
      const cause =
        isProgram && codeOf(error) === 'ENOENT'
          ? 'the interpreter on its first line is not installed'
          : messageOf(error);
      this.die({ problem: `could not be started: ${cause}` });
    });
    process.on('exit', this.close);
    // There are no pipes if the system ran out of them.
    if (!this.host.stdio?.[1]) return;
    // A pipe breaks only when the process ends, which is reported in its own right.
    this.views = (this.host.stdio[isProgram ? 0 : 3] as Writable).on('error', () => {});
    this.host.stderr?.on('data', print);
    if (isProgram) this.hearProgram(isShown);
    else this.hearModule(print);
  }

  choose(view: View): Promise<Answer> {
    const answer = this.lastQuestion.then(() => this.ask(view));
    this.lastQuestion = answer.catch(() => {});
    return answer;
  }

  /** Ends the process at once, and resolves when the last of its output has been printed. */
  readonly close = async (): Promise<void> => {
    const { host } = this;
    process.off('exit', this.close);
    try {
      // A program may be a script that has started the real one, in the same group.
      if (this.isProgram && host.pid) process.kill(-host.pid, 'SIGKILL');
    } catch {
      // They have all ended, or this system has no groups.
    }
    host.kill('SIGKILL');
    // A program that the bot started may hold the pipes open for ever.
    await Promise.race([this.outputEnded, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
    for (const pipe of host.stdio ?? []) pipe?.destroy();
  };

  private hearModule(print: Print): void {
    this.host.on('exit', () => this.die({ problem: 'stopped running' }));
    this.host.stdout?.on('data', print);
    createInterface(this.host.stdio[4] as Readable).on('line', (line) => {
      const reply: Reply = JSON.parse(line);
      if ('problem' in reply) this.die(reply);
      else this.hear(reply.answer);
    });
    // What `node --watch` or the module sends with process.send is not for the game. Unheard, it would pile up.
    this.host.on('message', () => {});
  }

  /** A program does not say when it is ready, so to have started will do. */
  private hearProgram(isShown: boolean): void {
    const output = this.host.stdout as Readable;
    this.host.on('spawn', () => this.hear('ready'));
    this.host.on('close', () => this.die({ problem: 'stopped running' }));
    this.host.stderr?.on('data', (chunk) => {
      if (!isShown) this.lastWords = (this.lastWords + chunk).slice(-1000);
    });
    output.on('data', ({ length }: Buffer) => {
      this.written += length;
      if (this.written <= LONGEST_ANSWER) return;
      this.die({ problem: 'wrote far more than one answer' });
      output.destroy();
    });
    createInterface(output).on('line', (line) => line.trim() !== '' && this.hear(line));
  }

  private hear(reply: string): void {
    if (!this.death) this.replies.push(reply);
    this.onNews();
  }

  private async ask(view: View): Promise<Answer> {
    this.view = view;
    this.written = 0;
    this.views?.write(`${JSON.stringify(view)}\n`);
    const reply = await this.nextReply();
    const { card: text, why } = readAnswer(reply);
    const card = parseCard(text);
    if (card && view.legal.includes(card)) return why ? { card, why } : card;
    const slip = /^\s*\{.*'/.test(text)
      ? '. An object must be JSON, with double quotes'
      : '. Anything else that it prints must go to standard error';
    const advice = this.isProgram && !card ? slip : '';
    return this.fail({
      problem: `returned ${quoted(reply)}, which is not a legal card. It could play ${view.legal.join(' ')}${advice}`,
    });
  }

  private async nextReply(): Promise<string> {
    // Counted in ticks, so that time spent suspended is not held against the bot.
    let ticks = 0;
    const advice = this.isProgram
      ? '. Either it is stuck, or it does not flush its output after each line'
      : '';
    const timer = setInterval(() => {
      if (++ticks * TICK_MS >= ANSWER_SECONDS * 1000)
        this.die({ problem: `did not answer within ${ANSWER_SECONDS} seconds${advice}`, isLate: true });
    }, TICK_MS);
    if (this.replies.length === 0 && !this.death)
      await new Promise<void>((done) => {
        this.onNews = done;
      });
    clearInterval(timer);
    return this.replies.shift() ?? this.fail(this.death as Failure);
  }

  private die(death: NonNullable<ModuleBot['death']>): void {
    this.death ??= death;
    this.onNews();
  }

  private async fail({ problem, stack, isLate }: NonNullable<ModuleBot['death']>): Promise<never> {
    await this.close();
    const lastLine = this.lastWords.trim().split('\n').slice(-1).filter(Boolean);
    throw new Error(`The bot ${this.path} ${problem.replace(/\.$/, '')}.`, {
      cause: { stack: stack ?? lastLine, view: this.view, isLate } satisfies Clues,
    });
  }
}
