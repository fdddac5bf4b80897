import { useState } from 'react';
import { MAX_SEATS } from '../../engine/rules.js';
import { MAX_NAME_LENGTH } from '../../match/names.js';
import type { Field } from '../../menus/menu.js';
import { graphemes } from '../../terminal/width.js';
import { cleanText } from '../../text.js';
import type { Command } from '../../viewer/command.js';

export interface FieldState {
  readonly text?: string;
  readonly isChanged: boolean;
  /** Takes typed characters, while there is a field. */
  readonly add?: (typed: string) => void;
  /** Backspace. */
  readonly erase: Command;
  /** If the text is refused, it stays to be put right. */
  submit(): Promise<void>;
  clear(): void;
}

/** What is being typed into the field that the cursor is on, if it is on one. Nothing is stored until it is submitted. */
export function useField(field: Field | undefined): FieldState {
  const [draft, setDraft] = useState<string>();
  const text = draft ?? field?.text ?? '';
  const most = MAX_NAME_LENGTH * (field?.takesSeveral ? MAX_SEATS : 1);
  // Cleaning trims, but a space just typed is on its way to being in the middle.
  const set = (typed: string): void =>
    setDraft([...(cleanText(typed) + (/\S $/.test(typed) ? ' ' : ''))].slice(0, most).join(''));
  return {
    text,
    isChanged: field !== undefined && cleanText(text) !== field.text,
    add: field && ((typed) => set(text + typed)),
    erase: {
      keys: ['Backspace', 'Delete'],
      isEnabled: field !== undefined,
      run: () => set(graphemes(text).slice(0, -1).join('')),
    },
    async submit() {
      await field?.submit(text);
      setDraft(undefined);
    },
    clear: () => setDraft(undefined),
  };
}
