/* Stands in for Intl.Segmenter, which is slow to make and slow to use, and is not needed for narrow text. */
import { isSingleWidth, SGR } from '../../src/terminal/single-width.js';

interface Segment {
  readonly segment: string;
  readonly index: number;
}

let real: Intl.Segmenter | undefined;

class Segmenter {
  segment(text: string): Iterable<Segment> {
    if (isSingleWidth(text.replace(SGR, '')))
      return text.split('').map((segment, index) => ({ segment, index }));
    real ??= new globalThis.Intl.Segmenter();
    return real.segment(text);
  }
}

export { Segmenter as 'Intl.Segmenter' };
