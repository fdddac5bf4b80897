import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';

/** A typed character, or a name: `Enter`, `Escape`, `Left`, `Ctrl+C`. Keys that nothing uses are `Other`. */
export type Key = string;

export interface KeyListener {
  onKey(key: Key): void;
  onPaste(text: string): void;
}

const NAMES: Record<string, Key> = {
  return: 'Enter',
  enter: 'Enter',
  escape: 'Escape',
  tab: 'Tab',
  backspace: 'Backspace',
  delete: 'Delete',
  left: 'Left',
  right: 'Right',
  up: 'Up',
  down: 'Down',
  home: 'Home',
  end: 'End',
  pageup: 'PageUp',
  pagedown: 'PageDown',
};

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** A paste whose end marker is lost must not swallow the keyboard for good. */
const PASTE_SILENCE_MS = 1000;

export const isCharacter = (key: Key): boolean => [...key].length === 1;

function nameOf({ name = '', sequence = '', ctrl, meta }: Keypress): Key {
  if (name === 'escape') return 'Escape';
  if (meta) return 'Other';
  if (ctrl && name.length === 1) return `Ctrl+${name.toUpperCase()}`;
  return NAMES[name] ?? (isCharacter(sequence) && sequence >= ' ' ? sequence : 'Other');
}

/**
 * Ink's own reader takes `abc\r` for one key and a split arrow for Escape, so Node's is used.
 * What lies between the markers of a bracketed paste is text, never key presses.
 */
export function listenForKeys(input: NodeJS.ReadStream, listener: KeyListener): void {
  let pasted: string | undefined;
  let silence: NodeJS.Timeout | undefined;
  let previous = '';
  const endPaste = (): void => {
    const text = pasted;
    pasted = undefined;
    if (text) listener.onPaste(text);
  };

  emitKeypressEvents(input, { escapeCodeTimeout: 50 } as unknown as Interface);
  input.on('keypress', (_text: string | undefined, keypress: Keypress) => {
    const { sequence = '' } = keypress;
    const isSecondHalfOfCrlf = previous === '\r' && sequence === '\n';
    previous = sequence;
    clearTimeout(silence);
    if (sequence.endsWith(PASTE_END)) endPaste();
    else if (sequence.endsWith(PASTE_START)) pasted = '';
    else if (pasted !== undefined) pasted += sequence;
    else if (!isSecondHalfOfCrlf) listener.onKey(nameOf(keypress));
    if (pasted !== undefined) silence = setTimeout(endPaste, PASTE_SILENCE_MS).unref();
  });
}
