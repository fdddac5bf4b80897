import { linesOf } from '../../terminal/lines.js';
import { exitOnSignals } from '../../terminal/signals.js';
import { cleanText } from '../../text.js';
import { until } from '../table/pacer.js';
import { print } from '../text/print.js';

/** Thrown when the user types quit or the input ends. */
export class Quit extends Error {}

let lines: AsyncIterator<string> | undefined;
/** A line that was being waited for when its question was called off goes to the next question. */
let coming: Promise<IteratorResult<string>> | undefined;

/** Asks until `read` makes something of the answer. Whenever it does not, it has said why. */
export async function ask<Answer>(
  prompt: string,
  read: (line: string, untrimmed: string) => Answer | undefined | Promise<Answer | undefined>,
  signal?: AbortSignal,
): Promise<Answer> {
  lines ??= linesOf(process.stdin);
  for (;;) {
    print(prompt);
    coming ??= lines.next();
    const settled = coming.catch(() => {});
    await until<unknown>(signal, (done) => void settled.then(done));
    const next = await coming;
    coming = undefined;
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
