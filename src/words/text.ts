import { stripVTControlCharacters } from 'node:util';

/** The name of a person who gave none. */
export const YOU = 'You';

/** What a byte that cannot be decoded turns into. */
export const UNDECODED = '\uFFFD';

const PRINTABLE_ASCII = /^[ -~]*$/;

/** Makes anyone's text safe to print: one line, with no escape, control or direction character. */
export function cleanText(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text.trim();
  return (
    stripVTControlCharacters(text)
      .replace(/\s/g, ' ')
      // Joiners and tags stay, because emoji and some scripts are spelt with them.
      .replace(/(?![\u200C-\u200D\u{E0020}-\u{E007F}])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
      .normalize('NFC')
      .replace(/(\p{M}{4})\p{M}+/gu, '$1')
      .replace(/^[\s\p{M}\p{Cf}]+/u, '')
      .trim()
  );
}

/** Spaces, marks with no letter to sit on, fillers, the blank braille pattern and the null notehead. */
const INVISIBLE = /[\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\uFFFC\u{1D159}]/gu;

export const isBlank = (text: string): boolean => cleanText(text).replace(INVISIBLE, '') === '';

/** Someone's text, quoted for a message and cut if it is long. */
export function quoted(text: string): string {
  const letters = [...cleanText(text.slice(0, 200))];
  return `"${letters.slice(0, 40).join('')}${letters.length > 40 ? '...' : ''}"`;
}

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : nouns}`;

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');

export const numberWord = (count: number): string => NUMBER_WORDS[count] ?? 'so many';

/** "Ann", "Ann and Bo", "Ann, Bo and Cy". */
export const listed = (items: readonly string[], word = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** To one decimal, with a sign, and never as minus zero. */
export const signed = (value: number): string => `${value <= -0.05 ? '-' : '+'}${Math.abs(value).toFixed(1)}`;

export const percent = (share: number, decimals = 0): string => `${(100 * share).toFixed(decimals)}%`;

export const rounded = (value: number, decimals: number): number =>
  Math.round(value * 10 ** decimals) / 10 ** decimals;
