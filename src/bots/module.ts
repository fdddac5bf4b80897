import { type ChildProcess, fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Bot } from '../engine/bot.js';
import type { Card } from '../engine/card.js';
import { parseCard } from '../engine/spelling.js';
import type { View } from '../engine/view.js';
import { InputError, messageOf } from '../errors.js';
import { quoted } from '../text.js';
import { workerScript } from '../threads/script.js';
import type { Failure, Reply } from './module-host.js';

const ANSWER_SECONDS = 5;
const TICK_MS = 250;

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
  /** Replies come in the order of the questions. */
  private lastQuestion: Promise<unknown> = Promise.resolve();
  private onReply: (reply: Reply) => void = () => {};
  private death: Failure | undefined;
  /** The latest that it was given. */
  private view: View | undefined;

  /** `print` is given whatever the module writes to standard output or error. */
  static async load(path: string, print?: (chunk: Buffer) => void): Promise<ModuleBot> {
    if (!existsSync(path)) throw new InputError(`The bot module ${path} does not exist. Check the path.`);
    const bot = new ModuleBot(path, print);
    try {
      await bot.nextReply();
      return bot;
    } catch (error) {
      throw new InputError(messageOf(error), { cause: cluesIn(error) });
    }
  }

  private constructor(
    private readonly path: string,
    print: (chunk: Buffer) => void = () => {},
  ) {
    this.host = fork(workerScript('module'), [pathToFileURL(path).href, String(process.pid)], {
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      // Out of the terminal's group, so that Ctrl+C is the game's to answer.
      detached: process.platform !== 'win32',
    });
    this.host.stdout?.on('data', print);
    this.host.stderr?.on('data', print);
    this.host.on('message', (reply: Reply) =>
      'problem' in reply ? this.die(reply.problem, reply.stack) : this.onReply(reply),
    );
    this.host.on('error', (error) => this.die(`could not be started: ${messageOf(error)}`));
    this.host.on('exit', () => this.die('stopped running'));
    process.on('exit', this.close);
  }

  choose(view: View): Promise<Card> {
    const answer = this.lastQuestion.then(() => this.ask(view));
    this.lastQuestion = answer.catch(() => {});
    return answer;
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    this.host.kill('SIGKILL');
    // A program that the bot started may still hold these open.
    this.host.stdout?.destroy();
    this.host.stderr?.destroy();
  };

  private async ask(view: View): Promise<Card> {
    this.view = view;
    this.host.send(view, () => {});
    const answer = await this.nextReply();
    const card = parseCard(answer);
    if (card && view.legal.includes(card)) return card;
    throw this.failure(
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
    if ('problem' in reply) throw this.failure(reply.problem, reply.stack);
    return reply.answer;
  }

  private die(problem: string, stack?: Failure['stack']): void {
    this.death ??= { problem, stack };
    this.onReply(this.death);
  }

  private failure(problem: string, stack: Clues['stack'] = []): Error {
    this.close();
    return new Error(`The bot ${this.path} ${problem.replace(/\.$/, '')}.`, {
      cause: { stack, view: this.view } satisfies Clues,
    });
  }
}
