import stringWidth from 'string-width';
import { remembered } from '../engine/lists.js';
import { isSingleWidth, narrowWidth, SGR } from './single-width.js';

let segmenter: Intl.Segmenter | undefined;

/** Splits text into what a reader sees as single characters. */
export function graphemes(text: string): string[] {
  if (isSingleWidth(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

const widths = new Map<string, number>();
const MOST_KEPT = 1000;

/** Wide text is slow to measure, and the same few names are in every frame. */
export const widthOf = (text: string): number =>
  narrowWidth(text) ?? remembered(widths, text, () => stringWidth(text), MOST_KEPT);

/** Cuts text to a width, with an ellipsis. Colour codes pass through, so none is left open. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let used = 0;
  let clipped = '';
  for (const part of text.split(new RegExp(`(${SGR.source})`))) {
    if (part.startsWith('\x1b')) clipped += part;
    else {
      for (const grapheme of graphemes(part)) {
        const before = used;
        used += widthOf(grapheme);
        if (used < width) clipped += grapheme;
        else if (before < width) clipped += '…';
      }
    }
  }
  return clipped;
}

/** Cuts plain text from the left instead, for a field whose end is being typed. */
export function clipStart(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const kept = graphemes(text);
  while (widthOf(kept.join('')) >= width) kept.shift();
  return `…${kept.join('')}`;
}

const spaces = (count: number): string => ' '.repeat(Math.max(0, count));

/** These three give text of exactly the width asked for. */
export function padRight(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + spaces(width - widthOf(clipped));
}

export function padLeft(text: string, width: number): string {
  const clipped = clip(text, width);
  return spaces(width - widthOf(clipped)) + clipped;
}

export const centre = (text: string, width: number): string =>
  padRight(spaces(Math.floor((width - widthOf(text)) / 2)) + text, width);
