/** A typed character, or a name: `Enter`, `Escape`, `Left`, `Ctrl+C`. */
export type Key = string;

export const isCharacter = (key: Key): boolean => [...key].length === 1;

// The letter keys of a Russian or Ukrainian keyboard, and what the same keys are on an English one.
const CYRILLIC = 'йцукенгшщзхъїфыівапролдячсмить';
const LATIN = 'qwertyuiop[]]assdfghjklzxcvbnm';

/** What a key means as a command, whatever Caps Lock, the layout or an input method made of it. */
export function commandKey(key: Key): Key {
  if (!isCharacter(key)) return key;
  // A Turkish keyboard has two letters I, with and without a dot.
  const plain = /[İı]/.test(key) ? 'i' : key.normalize('NFKC').toLowerCase();
  return LATIN[[...CYRILLIC].indexOf(plain)] ?? (isCharacter(plain) ? plain : key);
}

/** Whether a command key is a letter that no command can use. */
export const isForeignLetter = (key: Key): boolean => /^(?![a-z])[\p{L}\p{M}]$/u.test(key);

export const SWITCH_LAYOUT = 'For letter keys, switch to an English layout.';

const CONTROLS: Record<string, Key> = {
  '\r': 'Enter',
  '\n': 'Enter',
  '\t': 'Tab',
  '\b': 'Backspace',
  '\x7f': 'Backspace',
};

/** By what follows `ESC [` or `ESC O`, without modifiers. */
const SEQUENCES: Record<string, Key> = {
  A: 'Up',
  B: 'Down',
  C: 'Right',
  D: 'Left',
  H: 'Home',
  F: 'End',
  Z: 'Shift+Tab',
  '1~': 'Home',
  '7~': 'Home',
  '4~': 'End',
  '8~': 'End',
  '3~': 'Delete',
  '5~': 'PageUp',
  '6~': 'PageDown',
};

export function keyOfCharacter(character: string): Key | undefined {
  const code = character.charCodeAt(0);
  if (CONTROLS[character]) return CONTROLS[character];
  if (code >= 1 && code <= 26) return `Ctrl+${String.fromCharCode(code + 64)}`;
  return /\p{Cc}/u.test(character) ? undefined : character;
}

/** `sequence` is what follows the escape character. Reports, and keys that nothing uses, give nothing. */
export function keyOfSequence(sequence: string): Key | undefined {
  // In application mode the keypad sends its character moved up by 64, and so M for Enter.
  if (/^O[Mj-y]$/.test(sequence)) return keyOfCharacter(String.fromCharCode(sequence.charCodeAt(1) - 64));
  const [, number, final] = /^[[O](\d*)(?:;\d+)?([A-Z~])$/.exec(sequence) ?? [];
  return SEQUENCES[final === '~' ? `${number}~` : final];
}
