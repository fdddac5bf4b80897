import { type ChildProcess, fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Card } from '../engine/card.js';
import { parseCard } from '../engine/spelling.js';
import type { Bot, View } from '../engine/view.js';
import { InputError, messageOf } from '../errors.js';
import { quoted } from '../text.js';
import type { Failure, Reply } from './module-host.js';
import { workerScript } from './threads.js';

const ANSWER_SECONDS = 5;
const TICK_MS = 250;
const LAST_OUTPUT_MS = 1000;

/** A module keeps Node's flags, but not the debugger, whose port is taken. These overrule NODE_OPTIONS too. */
const NO_DEBUGGER = ['inspect', 'inspect-brk', 'inspect-wait']
  .filter((flag) => process.allowedNodeEnvironmentFlags.has(flag))
  .map((flag) => `--no-${flag}`);

/** The `cause` of a module's failure, which is the one part of an error that survives a trip between threads. */
export interface Clues {
  readonly stack: readonly string[];
  readonly view?: View;
}

export function cluesIn(error: unknown): Clues | undefined {
  const cause = error instanceof Error ? (error.cause as Partial<Clues> | undefined) : undefined;
  return Array.isArray(cause?.stack) ? (cause as Clues) : undefined;
}

/**
 * Someone else's bot, in a process of its own. There it can be ended even in a blocking call, which
 * a thread cannot, it gets only copies of views, and what it prints cannot land on the table.
 */
export class ModuleBot implements Bot {
  private readonly host: ChildProcess;
  private readonly views?: Writable;
  private readonly outputEnded: Promise<unknown>;
  /** Replies come in the order of the questions. */
  private lastQuestion: Promise<unknown> = Promise.resolve();
  private onReply: (reply: Reply) => void = () => {};
  private death: Failure | undefined;
  /** The latest that it was given. */
  private view: View | undefined;

  /**
   * `print` is given whatever the module writes to standard output or error. Without it that is dropped,
   * unless the module fails to load, when it may well say why.
   */
  static async load(path: string, print?: (chunk: Buffer) => void): Promise<ModuleBot> {
    if (!existsSync(path)) throw new InputError(`The bot module ${path} does not exist. Check the path.`);
    let held: Buffer[] | undefined = [];
    const bot = new ModuleBot(path, print ?? ((chunk) => held?.push(chunk)));
    try {
      await bot.nextReply();
      held = undefined;
      return bot;
    } catch (error) {
      for (const chunk of held ?? []) process.stderr.write(chunk);
      throw new InputError(messageOf(error), { cause: cluesIn(error) });
    }
  }

  private constructor(
    private readonly path: string,
    print: (chunk: Buffer) => void,
  ) {
    this.host = fork(workerScript('module'), [pathToFileURL(path).href, String(process.pid)], {
      execArgv: [...process.execArgv, ...NO_DEBUGGER],
      stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe', 'ipc'],
      // Out of the terminal's group, so that Ctrl+C is the game's to answer.
      detached: process.platform !== 'win32',
    });
    this.outputEnded = new Promise((resolve) => this.host.on('close', resolve));
    this.host.on('error', (error) => this.die(`could not be started: ${messageOf(error)}`));
    this.host.on('exit', () => this.die('stopped running'));
    process.on('exit', this.close);
    // There are no pipes if the system ran out of them.
    if (!this.host.stdio) return;
    this.host.stdout?.on('data', print);
    this.host.stderr?.on('data', print);
    // A pipe breaks only when the process ends, which is reported above.
    this.views = (this.host.stdio[3] as Writable).on('error', () => {});
    createInterface(this.host.stdio[4] as Readable).on('line', (line) => {
      const reply: Reply = JSON.parse(line);
      if ('problem' in reply) this.die(reply.problem, reply.stack);
      else this.onReply(reply);
    });
    // What `node --watch` or the module sends with process.send is not for the game. Unheard, it would pile up.
    this.host.on('message', () => {});
  }

  choose(view: View): Promise<Card> {
    const answer = this.lastQuestion.then(() => this.ask(view));
    this.lastQuestion = answer.catch(() => {});
    return answer;
  }

  /** Ends the process at once, and resolves when the last of its output has been printed. */
  readonly close = async (): Promise<void> => {
    process.off('exit', this.close);
    this.host.kill('SIGKILL');
    // A program that the bot started may hold the pipes open for ever.
    await Promise.race([this.outputEnded, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
    for (const pipe of this.host.stdio ?? []) pipe?.destroy();
  };

  private async ask(view: View): Promise<Card> {
    this.view = view;
    this.views?.write(`${JSON.stringify(view)}\n`);
    const answer = await this.nextReply();
    const card = parseCard(answer);
    if (card && view.legal.includes(card)) return card;
    return this.fail(
      `returned ${quoted(answer)}, which is not a legal card. It could play ${view.legal.join(' ')}`,
    );
  }

  private async nextReply(): Promise<string> {
    // Counted in ticks, so that time spent suspended is not held against the bot.
    let ticks = 0;
    const timer = setInterval(() => {
      if (++ticks * TICK_MS >= ANSWER_SECONDS * 1000)
        this.die(`did not answer within ${ANSWER_SECONDS} seconds`);
    }, TICK_MS);
    const reply =
      this.death ??
      (await new Promise<Reply>((resolve) => {
        this.onReply = resolve;
      }));
    clearInterval(timer);
    return 'problem' in reply ? this.fail(reply.problem, reply.stack) : reply.answer;
  }

  private die(problem: string, stack?: Failure['stack']): void {
    this.death ??= { problem, stack };
    this.onReply(this.death);
  }

  private async fail(problem: string, stack: Clues['stack'] = []): Promise<never> {
    await this.close();
    throw new Error(`The bot ${this.path} ${problem.replace(/\.$/, '')}.`, {
      cause: { stack, view: this.view } satisfies Clues,
    });
  }
}
