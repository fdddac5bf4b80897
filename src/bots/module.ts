import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseCard } from '../engine/spelling.js';
import type { Answer, ExplainingBot, View } from '../engine/view.js';
import { causeOf, codeOf, InputError, messageOf } from '../runtime/errors.js';
import { quoted } from '../words/text.js';
import type { Failure, Reply } from './module-host.js';
import { spawnGuarded } from './process-group.js';
import { isProgram, whyNotRunnable } from './program.js';
import { workerScript } from './threads.js';

/** Tests set these, so that a busy machine cannot make a bot late. */
const LOAD_SECONDS = Number(process.env.GO_BOOM_LOAD_SECONDS) || 5;
const ANSWER_SECONDS = Number(process.env.GO_BOOM_ANSWER_SECONDS) || 5;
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
      await bot.nextReply('load', LOAD_SECONDS);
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
    const node = [process.execPath, ...process.execArgv, ...NO_DEBUGGER];
    this.host = isProgram
      ? spawnGuarded([resolve(path)])
      : spawnGuarded(
          [...node, fileURLToPath(workerScript('module')), pathToFileURL(path).href],
          ['pipe', 'pipe', 'ipc'],
        );
    this.outputEnded = new Promise((done) => this.host.on('close', done));
    this.host.on('error', (error) => this.die({ problem: `could not be started: ${messageOf(error)}` }));
    this.host.on('exit', async (status, signal) => {
      // Its last answer may still be in the pipe.
      await this.close();
      this.die({
        problem: `stopped running, ${signal ? `on the signal ${signal}` : `with status ${status}`}`,
      });
    });
    // There are no pipes if the system ran out of them.
    if (!this.host.stdio?.[1]) return;
    // A pipe breaks only when the process ends, which is reported in its own right.
    for (const pipe of this.host.stdio) pipe?.on('error', () => {});
    this.views = this.host.stdio[isProgram ? 0 : 3] as Writable;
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
    host.kill('SIGKILL');
    // A program that has left the bot's process group may hold the pipes open for ever.
    await Promise.race([this.outputEnded, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
    for (const pipe of host.stdio ?? []) pipe?.destroy();
  };

  private hearModule(print: Print): void {
    this.host.stdin?.end();
    this.host.stdout?.on('data', print);
    createInterface(this.host.stdio[4] as Readable).on('line', (line) => {
      const reply: Reply = JSON.parse(line);
      if ('problem' in reply) this.die(reply);
      else this.hear(reply.answer);
    });
    // What `node --watch` or the module sends with process.send is not for the game. Unheard, it would pile up.
    this.host.on('message', () => {});
  }

  /** A program does not say when it is ready, so it is given its time to load along with its first view. */
  private hearProgram(isShown: boolean): void {
    const output = this.host.stdout as Readable;
    this.host.on('spawn', () => this.hear('ready'));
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
    const mayBeLoading = this.isProgram && !this.view;
    this.view = view;
    this.written = 0;
    this.views?.write(`${JSON.stringify(view)}\n`);
    const reply = await (mayBeLoading
      ? this.nextReply('load and answer', LOAD_SECONDS + ANSWER_SECONDS)
      : this.nextReply('answer', ANSWER_SECONDS));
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

  private async nextReply(task: string, seconds: number): Promise<string> {
    // Counted in ticks, so that time spent suspended is not held against the bot.
    let ticks = 0;
    const advice = this.isProgram
      ? '. Either it is stuck, or it does not flush its output after each line'
      : '';
    const timer = setInterval(() => {
      if (++ticks * TICK_MS >= seconds * 1000)
        this.die({ problem: `did not ${task} within ${seconds} seconds${advice}`, isLate: true });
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
