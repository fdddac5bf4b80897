/* Stands in for string-width, whose emoji patterns take longer to compile than Node takes to start. */
import { isNarrow, SGR } from '../../src/terminal/narrow.js';

type Measure = (text: string, options?: object) => number;

let measure: Measure | undefined;

export default function stringWidth(text: string, options?: object): number {
  const bare = text.includes('\x1b') ? text.replace(SGR, '') : text;
  if (isNarrow(bare)) return bare.length;
  measure ??= require('./string-width.cjs').default as Measure;
  return measure(text, options);
}
