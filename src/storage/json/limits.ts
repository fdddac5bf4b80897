import { InputError } from '../../runtime/errors.js';

// The longest legal match has 20,000 rounds. It fits these limits even with its cards written as lists.
const MOST_CHARACTERS = 32_000_000;
const DEEPEST = 64;
const MOST_VALUES = 2_500_000;
/** Objects, lists, keys and escapes, together. */
const MOST_PARTS = 500_000;
const LONGEST_VALUE = 1_000_000;

const tooLarge = (limit: number, what: string): InputError =>
  new InputError(`it is too large: the limit is ${limit.toLocaleString('en')} ${what}`);

/** The position of a comment's last character. */
function endOfComment(text: string, start: number): number {
  const ending = text[start + 1] === '*' ? /\*\//g : /[\r\n]/g;
  ending.lastIndex = start + 2;
  return ending.test(text) ? ending.lastIndex - 1 : text.length;
}

/** Refuses JSON that would take too much memory to parse, without parsing it. Returns the number of keys. */
export function checkLimits(text: string): number {
  if (text.length > MOST_CHARACTERS) throw tooLarge(MOST_CHARACTERS, 'characters');
  let depth = 0;
  let values = 0;
  let keys = 0;
  let parts = 0;
  let lastSeparator = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) {
        if (text[at] !== '\\') continue;
        at++;
        parts++;
      }
    } else if (character === '/' && (text[at + 1] === '/' || text[at + 1] === '*'))
      at = endOfComment(text, at);
    else if (character === ',' || character === ':') {
      lastSeparator = at;
      if (character === ',') values++;
      else keys++;
    } else if (character === '{' || character === '[') {
      parts++;
      if (++depth > DEEPEST) throw new InputError(`it is nested too deeply: the limit is ${DEEPEST} levels`);
    } else if (character === '}' || character === ']') depth = Math.max(0, depth - 1);

    if (values > MOST_VALUES) throw tooLarge(MOST_VALUES, 'values');
    if (parts + keys > MOST_PARTS) throw tooLarge(MOST_PARTS, 'objects, lists, keys and escapes');
    if (at - lastSeparator > LONGEST_VALUE) throw tooLarge(LONGEST_VALUE, 'characters in one value');
  }
  return keys;
}
