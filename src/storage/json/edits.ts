/* Changes to the text of a JSON object that leave the rest of the text alone. */
import { applyEdits, modify, type Node, parseTree } from 'jsonc-parser';
import { normalKey } from './keys.js';

const formattingOptions = { insertSpaces: true, tabSize: 2 };

/** Where a key's values are in the text, however the key is spelt there. */
function valuesOf(text: string, key: string): Node[] {
  const properties = parseTree(text)?.children ?? [];
  return properties.flatMap(({ children: [name, value] = [] }) =>
    normalKey(name.value) === normalKey(key) ? [value] : [],
  );
}

export const hasKey = (text: string, key: string): boolean => valuesOf(text, key).length > 0;

export function withValue(text: string, key: string, value: unknown): string {
  const content = JSON.stringify(value, null, 2).replaceAll('\n', '\n  ');
  const replacements = valuesOf(text, key).map(({ offset, length }) => ({ offset, length, content }));
  if (replacements.length > 0) return applyEdits(text, replacements);
  // A new key goes first, where it cannot come between another and the comment after it.
  return applyEdits(text, modify(text, [key], value, { formattingOptions, getInsertionIndex: () => 0 }));
}

/** A rough count, which is enough to tell whether an edit removed a comment. */
export const countComments = (text: string): number => text.match(/\/[/*]/g)?.length ?? 0;
