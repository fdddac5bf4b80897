import type { Readable } from 'node:stream';
import { InputError } from '../runtime/errors.js';

const LONGEST_LINE = 10_000;

export class LineTooLong extends InputError {}

/** A stream's lines, with any ending. Node's readline would gather an endless one until memory runs out. */
export async function* linesOf(input: Readable): AsyncGenerator<string, void> {
  const checked = (line: string): string => {
    if (line.length <= LONGEST_LINE) return line;
    throw new LineTooLong(`A line of input is too long: the limit is ${LONGEST_LINE} characters.`);
  };
  let rest = '';
  let endedInReturn = false;
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = (rest + (endedInReturn ? chunk.replace(/^\n/, '') : chunk)).split(/\r\n|\r|\n/);
    endedInReturn = chunk.endsWith('\r');
    rest = lines.pop() ?? '';
    for (const line of lines) yield checked(line);
    checked(rest);
  }
  if (rest !== '') yield rest;
}
