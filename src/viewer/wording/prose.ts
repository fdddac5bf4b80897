import wrapAnsi from 'wrap-ansi';
import type { Style } from '../../terminal/style.js';
import { padRight, widthOf } from '../../terminal/width.js';

export type Topic = readonly [title: string, text: string];

export const wrap = (text: string, width: number): string[] =>
  widthOf(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');

/** Titles down the left, with their texts wrapped beside them. */
export function topicLines(topics: readonly Topic[], width: number, style: Style): string[] {
  const indent = Math.max(...topics.map(([title]) => widthOf(title))) + 2;
  return topics.flatMap(([title, text]) =>
    wrap(text, width - indent).map(
      (line, index) => padRight(index === 0 ? style.accent(title) : '', indent) + line,
    ),
  );
}

/** As many of the last sentences as fit in some lines, without breaking one where that can be helped. */
export function lastSentences(sentences: readonly string[], width: number, rows: number): string[] {
  for (let first = 0; first < sentences.length; first++) {
    const lines: string[] = [];
    for (const sentence of sentences.slice(first)) {
      const joined = `${lines.at(-1)}  ${sentence}`;
      if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
      else lines.push(...wrap(sentence, width));
    }
    if (lines.length <= rows || first === sentences.length - 1) return lines.slice(0, Math.max(0, rows));
  }
  return [];
}
