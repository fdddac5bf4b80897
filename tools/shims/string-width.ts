/* Stands in for string-width, whose emoji patterns take longer to compile than Node takes to start. */
import { narrowWidth } from '../../src/terminal/single-width.js';

type Measure = (text: string, options?: object) => number;

let measure: Measure | undefined;

export default function stringWidth(text: string, options?: object): number {
  const width = narrowWidth(text);
  if (width !== undefined) return width;
  measure ??= require('./string-width.cjs').default as Measure;
  return measure(text, options);
}
