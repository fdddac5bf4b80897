import { createInterface } from 'node:readline';
import { exitOnSignals } from '../../terminal/signals.js';
import { cleanText } from '../../text.js';
import { print } from '../text/print.js';

/** Thrown when the user types quit or the input ends. */
export class Quit extends Error {}

let lines: AsyncIterator<string> | undefined;

/** Asks until `read` makes something of the answer. Whenever it does not, it has said why. */
export async function ask<Answer>(
  prompt: string,
  read: (line: string, untrimmed: string) => Answer | undefined | Promise<Answer | undefined>,
): Promise<Answer> {
  // With `terminal` off, readline writes nothing and leaves editing to the terminal itself.
  lines ??= createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity })[
    Symbol.asyncIterator
  ]();
  for (;;) {
    print(prompt);
    const next = await lines.next();
    const line = next.done ? 'quit' : cleanText(next.value);
    if (/^(quit|exit)$/i.test(line)) throw new Quit();
    const answer = await read(line, next.value);
    if (answer !== undefined) return answer;
  }
}

export async function untilQuit(work: () => Promise<void>): Promise<void> {
  exitOnSignals();
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    if (lines) process.stdin.destroy();
  }
}
