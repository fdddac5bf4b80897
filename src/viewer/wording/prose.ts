import wrapAnsi from 'wrap-ansi';
import type { Style } from '../../terminal/style.js';
import { clip, padRight, widthOf } from '../../terminal/width.js';

export type Topic = readonly [title: string, text: string];

export const wrap = (text: string, width: number): string[] =>
  widthOf(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');

/** In at most so many lines. Sentences that would be cut are left off the end whole, and if the first is too long it ends in an ellipsis. */
export function wrapWithin(text: string, width: number, rows: number): string[] {
  const lines = wrap(text, width);
  if (rows <= 0) return [];
  if (lines.length <= rows) return lines;
  const withoutLastSentence = /^(.*[.!?]) \S/s.exec(text)?.[1];
  if (withoutLastSentence) return wrapWithin(withoutLastSentence, width, rows);
  return [...lines.slice(0, rows - 1), clip(`${lines[rows - 1]}…`, width)];
}

/** Titles down the left, with their texts wrapped beside them. */
export function topicLines(topics: readonly Topic[], width: number, style: Style): string[] {
  const indent = Math.max(...topics.map(([title]) => widthOf(title))) + 2;
  return topics.flatMap(([title, text]) =>
    wrap(text, width - indent).map(
      (line, index) => padRight(index === 0 ? style.accent(title) : '', indent) + line,
    ),
  );
}

/** Sentences in lines, each of which is broken only if it is longer than a line. */
export function flow(sentences: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const sentence of sentences) {
    const joined = `${lines.at(-1)}  ${sentence}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(...wrap(sentence, width));
  }
  return lines;
}

/** As many of the last sentences as fit in some lines. */
export function lastSentences(sentences: readonly string[], width: number, rows: number): string[] {
  for (let first = 0; first < sentences.length; first++) {
    const lines = flow(sentences.slice(first), width);
    if (lines.length <= rows) return lines;
  }
  return wrapWithin(sentences.at(-1) ?? '', width, sentences.length > 0 ? rows : 0);
}
