/* Stands in for Intl.Segmenter, which is slow to make and slow to use, and is not needed for narrow text. */
import { isSingleWidth, SGR } from '../../src/terminal/single-width.js';

interface Segment {
  readonly segment: string;
  readonly index: number;
}

let real: Intl.Segmenter | undefined;

class Segmenter {
  segment(text: string): Iterable<Segment> & { containing(index?: number): Segment | undefined } {
    if (isSingleWidth(text.replace(SGR, ''))) {
      const segments = text.split('').map((segment, index) => ({ segment, index }));
      return Object.assign(segments, { containing: (index = 0) => segments[index] });
    }
    real ??= new globalThis.Intl.Segmenter();
    return real.segment(text);
  }
}

export { Segmenter as 'Intl.Segmenter' };
