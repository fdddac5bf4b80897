/* Stands in for string-width, whose emoji patterns take longer to compile than Node takes to start. */
import { isSingleWidth, SGR } from '../../src/terminal/single-width.js';

type Measure = (text: string, options?: object) => number;

let measure: Measure | undefined;

export default function stringWidth(text: string, options?: object): number {
  const bare = text.includes('\x1b') ? text.replace(SGR, '') : text;
  if (isSingleWidth(bare)) return bare.length;
  measure ??= require('./string-width.cjs').default as Measure;
  return measure(text, options);
}
