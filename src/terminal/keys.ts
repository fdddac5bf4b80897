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

const [SHIFT, ALT, CTRL, CAPS_LOCK] = [1, 2, 4, 64];

/** kitty gives the keypad's keys codes of their own, in this order. */
const FIRST_KEYPAD_CODE = 57399;
const KEYPAD = [
  ...'0123456789./*-+',
  'Enter',
  '=',
  ',',
  'Left',
  'Right',
  'Up',
  'Down',
  'PageUp',
  'PageDown',
  'Home',
  'End',
  undefined,
  'Delete',
];

// What Shift makes of the keys of an English keyboard, for a terminal that does not say.
const UNSHIFTED = "`1234567890-=[]\\;',./";
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';

/** `[99;5u`, perhaps with the shifted key after a colon, or in xterm `[27;5;99~`, whose code is already shifted. */
const EXTENDED = [
  /^\[(?<code>\d{1,6})(?::(?<shifted>\d{1,6})?(?::\d*)?)?(?:;(?<modifiers>\d+)?(?::[12])?(?:;[\d:]*)?)?u$/,
  /^\[27;(?<modifiers>\d+);(?<shifted>(?<code>\d{1,6}))~$/,
];

/** Some terminals send a key as its code and its modifiers. */
function keyOfExtended(sequence: string): Key | undefined {
  const {
    code,
    shifted,
    modifiers = 1,
  } = EXTENDED.map((form) => form.exec(sequence)).find(Boolean)?.groups ?? {};
  const held = Number(modifiers) - 1;
  if (!code || held & ALT) return undefined;
  const character = String.fromCodePoint(Number(code));
  // Keys with no character, such as Shift itself, have codes for private use.
  if (/\p{Co}/u.test(character)) return KEYPAD[Number(code) - FIRST_KEYPAD_CODE];
  if (character === '\x1b') return 'Escape';
  if (held & CTRL && /[a-z]/i.test(character)) return `Ctrl+${character.toUpperCase()}`;
  if (held & SHIFT && character === '\t') return 'Shift+Tab';
  const capital = character.toUpperCase();
  const isLetter = capital !== character && isCharacter(capital);
  if (isLetter) return Boolean(held & SHIFT) === Boolean(held & CAPS_LOCK) ? character : capital;
  if (!(held & SHIFT)) return keyOfCharacter(character);
  return keyOfCharacter(
    shifted ? String.fromCodePoint(Number(shifted)) : (SHIFTED[UNSHIFTED.indexOf(character)] ?? character),
  );
}

/** `sequence` is what follows the escape character. Reports, and keys that nothing uses, give nothing. */
export function keyOfSequence(sequence: string): Key | undefined {
  // In application mode the keypad sends its character moved up by 64, and so M for Enter.
  if (/^O[Mj-y]$/.test(sequence)) return keyOfCharacter(String.fromCharCode(sequence.charCodeAt(1) - 64));
  const [, number, final] = /^[[O](\d*)(?:;\d+)?([A-Z~])$/.exec(sequence) ?? [];
  return SEQUENCES[final === '~' ? `${number}~` : final] ?? keyOfExtended(sequence);
}
