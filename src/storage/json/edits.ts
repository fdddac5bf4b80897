import { applyEdits, modify, parseTree } from 'jsonc-parser';
import { folded } from './keys.js';

const formattingOptions = { insertSpaces: true, tabSize: 2 };

/** Sets one key of a JSON object's text, however the key is spelt there, and leaves the rest of the text alone. */
export function withValue(text: string, key: string, value: unknown): string {
  const edits = (parseTree(text)?.children ?? []).flatMap(({ children: [name, old] = [] }) =>
    folded(name.value) === folded(key)
      ? [
          {
            offset: old.offset,
            length: old.length,
            content: JSON.stringify(value, null, 2).replaceAll('\n', '\n  '),
          },
        ]
      : [],
  );
  // A new key goes first, where it cannot come between another and the comment after it.
  const addition = (): typeof edits =>
    modify(text, [key], value, { formattingOptions, getInsertionIndex: () => 0 });
  return applyEdits(text, edits.length > 0 ? edits : addition());
}

/** Counts the comments in a JSON text, roughly: enough to tell whether an edit took one away. */
export const commentMarks = (text: string): number => text.split(/\/[/*]/).length - 1;
