/* Stands in for Intl.Segmenter, which is slow to make and slow to use, and is not needed for narrow text. */
import { isNarrow, SGR } from '../../src/terminal/narrow.js';

interface Segment {
  readonly segment: string;
  readonly index: number;
}

let real: Intl.Segmenter | undefined;

class Segmenter {
  segment(text: string): Iterable<Segment> {
    if (isNarrow(text.replace(SGR, ''))) return text.split('').map((segment, index) => ({ segment, index }));
    real ??= new globalThis.Intl.Segmenter();
    return real.segment(text);
  }
}

export { Segmenter as 'Intl.Segmenter' };
