import { useState } from 'react';
import { MAX_SEATS } from '../../engine/rules.js';
import { MAX_NAME_LENGTH } from '../../match/names.js';
import type { Field } from '../../menus/menu.js';
import type { Key } from '../../terminal/keys.js';
import { graphemes } from '../../terminal/width.js';
import type { Command } from '../../viewer/command.js';
import { cleanText } from '../../words/text.js';

/** The text on either side of the cursor. */
export interface Draft {
  readonly before: string;
  readonly after: string;
}

export interface FieldState {
  readonly draft: Draft;
  readonly isChanged: boolean;
  /** Takes what is typed or pasted, while there is a field. */
  readonly add?: (typed: string) => void;
  /** The keys that edit the text. They come before the menu's own. */
  readonly commands: readonly Command[];
  /** Esc, while there is a change to call off. */
  readonly callOff?: Command;
  /** If the text is refused, it stays to be put right. */
  submit(): Promise<void>;
  clear(): void;
}

// Node's readline has these keys too, but it would split an emoji that is made of several.
const lastOf = (text: string): string => graphemes(text).at(-1) ?? '';
const firstOf = (text: string): string => graphemes(text).at(0) ?? '';
const withoutLast = (text: string): string => text.slice(0, text.length - lastOf(text).length);
const withoutFirst = (text: string): string => text.slice(firstOf(text).length);
const toStart = ({ before, after }: Draft): Draft => ({ before: '', after: before + after });
const toEnd = ({ before, after }: Draft): Draft => ({ before: before + after, after: '' });

/** Cleaning trims the spaces and the joiners at either end, which belong where more text is on its way. */
const cleanInside = (text: string): string => cleanText(`<${text}>`).slice(1, -1);

const EDITS: Record<Key, (draft: Draft) => Draft> = {
  Left: ({ before, after }) => ({ before: withoutLast(before), after: lastOf(before) + after }),
  Right: ({ before, after }) => ({ before: before + firstOf(after), after: withoutFirst(after) }),
  Home: toStart,
  'Ctrl+A': toStart,
  End: toEnd,
  'Ctrl+E': toEnd,
  Backspace: ({ before, after }) => ({ before: withoutLast(before), after }),
  Delete: ({ before, after }) => ({ before, after: withoutFirst(after) }),
  'Ctrl+U': ({ after }) => ({ before: '', after }),
  'Ctrl+K': ({ before }) => ({ before, after: '' }),
  'Ctrl+W': ({ before, after }) => ({ before: before.replace(/\S*\s*$/, ''), after }),
};

/** What is being typed into the field that the cursor is on, if it is on one. Nothing is stored until it is submitted. */
export function useField(field: Field | undefined): FieldState {
  const [edited, keep] = useState<Draft>();
  const setEdited = (next: Draft | undefined): void => {
    keep(next);
    if (next) field?.onChange?.(cleanText(next.before + next.after));
  };
  const draft = edited ?? { before: field?.text ?? '', after: '' };
  const text = cleanText(draft.before + draft.after);
  const isChanged = field !== undefined && text !== field.text;
  const add = (typed: string): void => {
    // A list that was copied from somewhere has a name on each line.
    const lines = typed.split(/[\r\n]+/).filter(Boolean);
    const added = lines.map(cleanInside).join(field?.takesSeveral ? ', ' : ' ');
    // One character too many is let in, so that a name which is too long is refused and not cut.
    const space =
      MAX_NAME_LENGTH * (field?.takesSeveral ? MAX_SEATS : 1) + 1 - [...(draft.before + draft.after)].length;
    setEdited({ ...draft, before: draft.before + [...added].slice(0, Math.max(0, space)).join('') });
  };
  const clear = (): void => setEdited(undefined);
  const callOff = (): void => {
    field?.onChange?.(field.text);
    clear();
  };
  return {
    draft,
    isChanged,
    add: field && add,
    commands: [
      // In an empty field, Home and End are left to the menu.
      {
        keys: Object.keys(EDITS),
        isEnabled: field !== undefined && draft.before + draft.after !== '',
        run: (key) => setEdited(EDITS[key](draft)),
      },
      { keys: ['WheelUp', 'WheelDown', 'PageUp', 'PageDown'], isEnabled: isChanged, run: () => {} },
    ],
    callOff: isChanged ? { keys: ['Escape'], label: 'call it off', run: callOff } : undefined,
    async submit() {
      await field?.submit(text);
      clear();
    },
    clear,
  };
}
