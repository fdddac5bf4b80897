import { once } from 'node:events';
import type { Services } from '../menus/services.js';
import { InputError } from '../runtime/errors.js';
import { until } from '../runtime/thinking.js';
import type { Settings } from '../storage/settings.js';
import type { Pacing } from '../table/pace.js';
import { inAlphabet } from '../terminal/alphabet.js';
import { LineTooLong, linesOf } from '../terminal/lines.js';
import { exitOnSignals } from '../terminal/signals.js';
import { makeStyle, type Style } from '../terminal/style.js';
import { textVoice, type Voice } from '../viewer/wording/voice.js';
import { cleanText } from '../words/text.js';
import { Pager } from './pager.js';

/** Thrown when the user types quit or the input ends. */
export class Quit extends Error {}

/** Plain mode's input and output: it prints lines, and asks questions. */
export class Dialogue {
  readonly width = Math.max(40, Math.min(process.stdout.columns || 80, 100) - 1);
  private lines: AsyncIterator<string> | undefined;
  /** A read that has begun. If its question is called off, the next question takes it over, so that no line is lost. */
  private pendingLine: Promise<IteratorResult<string>> | undefined;

  private pager: Pager | undefined;
  private readonly warnings = new Set<string>();

  constructor(
    readonly services: Services,
    /** Whether to write for a screen reader, with cards in words and no charts. */
    readonly isSpoken: boolean,
  ) {}

  get settings(): Settings {
    return this.services.preferences.settings;
  }

  /** Lines of text are printed on the user's own background. */
  get style(): Style {
    return makeStyle({ ...this.settings, felt: false }, this.services.colours);
  }

  /** Lines of text stay where they are, so the table pauses after a card only for those who play on devices. */
  get pacing(): Pacing {
    const { hosting, preferences } = this.services;
    return hosting.room ? preferences : { settings: { ...this.settings, speed: 'instant' } };
  }

  readonly print = (...lines: string[]): void => {
    if (lines.length === 0) return;
    const text = inAlphabet(lines.join('\n'), this.settings);
    if (this.pager) this.pager.add(text);
    else process.stdout.write(`${text}\n`);
  };

  /** While the work lasts, what is printed is shown a page at a time, so that none of it scrolls. */
  async inPages(work: () => Promise<void>): Promise<void> {
    this.pager = new Pager();
    try {
      await work();
    } finally {
      this.pager = undefined;
    }
  }

  /** Says what is wrong with a file, once. */
  warn(notice: string | undefined): void {
    if (!notice || this.warnings.has(notice)) return;
    this.warnings.add(notice);
    console.error(notice);
  }

  /** Anything but a yes is a no. */
  askYesOrNo(question: string): Promise<boolean> {
    return this.ask(question, (line) => /^y(es)?$/i.test(line));
  }

  /** Prints a mistake that the user can put right. Any other error is thrown. */
  async printingInputErrors(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof LineTooLong) throw error;
      this.print(cleanText(error.message));
    }
  }

  voice(names: readonly string[], isSpoken = this.isSpoken): Voice {
    return textVoice(names, this.style, isSpoken);
  }

  /** The next line as it was typed, or nothing at the end of input. */
  async nextLine(signal?: AbortSignal): Promise<string | undefined> {
    for (;;) {
      const hasMore = this.pager?.showPage();
      const line = await this.readLine(signal);
      this.pager?.noteTyped(line ?? '');
      // An answer need not wait for the last page.
      if (!hasMore || line !== '') return line;
    }
  }

  private async readLine(signal?: AbortSignal): Promise<string | undefined> {
    this.lines ??= linesOf(process.stdin);
    this.pendingLine ??= this.readWhenDrained(this.lines);
    const settled = this.pendingLine.catch(() => {});
    await until<unknown>(signal, (done) => void settled.then(done));
    const { done, value } = await this.pendingLine;
    this.pendingLine = undefined;
    if (!done && /^(quit|exit)$/i.test(cleanText(value))) throw new Quit();
    return done ? undefined : value;
  }

  /** A script can answer faster than the output is read, and all that is unread waits in memory. */
  private async readWhenDrained(lines: AsyncIterator<string>): Promise<IteratorResult<string>> {
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
    return lines.next();
  }

  /** Asks until `read` returns a value. When it returns undefined, it must have printed why. */
  async ask<Answer>(
    prompt: string,
    read: (line: string, untrimmed: string) => Answer | undefined | Promise<Answer | undefined>,
    signal?: AbortSignal,
  ): Promise<Answer> {
    for (;;) {
      this.print(prompt);
      const typed = await this.nextLine(signal);
      if (typed === undefined) throw new Quit();
      const answer = await read(cleanText(typed), typed);
      if (answer !== undefined) return answer;
    }
  }

  async untilQuit(work: () => Promise<void>): Promise<void> {
    exitOnSignals();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Quit)) throw error;
    } finally {
      this.services.hosting.close();
      if (this.lines) process.stdin.destroy();
    }
  }
}
