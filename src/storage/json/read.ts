import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse, printParseErrorCode, stripComments, visit } from 'jsonc-parser';
import { sum } from '../../engine/lists.js';
import { InputError } from '../../runtime/errors.js';
import { quoted, UNDECODED } from '../../words/text.js';
import { isObject, type KeyReader } from './keys.js';
import { checkLimits } from './limits.js';

/** As UTF-8, unless a byte order mark says otherwise. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');

const SAVE_AS_UTF8 = 'Save the file as UTF-8';

/** A well-formed file may hold the same character on purpose. */
const hasUndecodedBytes = (bytes: Uint8Array): boolean =>
  !isUtf8(bytes) && decodeText(bytes).includes(UNDECODED);

const SYNTAX_PROBLEMS: Record<string, string> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  ValueExpected: 'a value is missing',
  PropertyNameExpected: 'a key in double quotes is missing',
  CloseBraceExpected: 'a } is missing',
  CloseBracketExpected: 'a ] is missing',
  EndOfFileExpected: 'there is more after the last }',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a comment is never closed',
  InvalidCharacter: 'a tab or a control character is inside quotes',
  InvalidEscapeCharacter: 'a backslash inside quotes must be doubled',
  InvalidUnicode: 'a backslash inside quotes must be doubled',
};

function countKeys(json: unknown): number {
  if (typeof json !== 'object' || json === null) return 0;
  const values = Object.values(json);
  return (Array.isArray(json) ? 0 : values.length) + sum(values.map(countKeys));
}

/** Slower than `JSON.parse`, so it is only for a text that has a comment, an error or a key written twice. */
function parseEdited(text: string, keys: KeyReader, onProblem: (problem: string) => void): unknown {
  const keysByDepth: Set<string>[] = [];
  const onObjectProperty = (key: string): void => {
    const seen = keysByDepth[keysByDepth.length - 1];
    if (seen.has(key)) keys.noteDropped(`the first of two ${quoted(key)}`);
    seen.add(key);
  };
  const options = { allowTrailingComma: true };
  const end = text.trimEnd().length;
  const onError = (code: number, offset: number, length: number, line: number): void => {
    const name = printParseErrorCode(code);
    const isAtEnd = offset + length >= end && !/EndOf(File|Comment)/.test(name);
    const isCutOff = isAtEnd && (length === 0 || !/[}\]]/.test(text[offset]));
    const unexpected = `${quoted(text.slice(offset, offset + length))} makes no sense here. Keys and text go in straight double quotes`;
    const problem = isCutOff ? 'the file is cut off' : (SYNTAX_PROBLEMS[name] ?? unexpected);
    onProblem(`line ${line + 1}: it is not valid JSON: ${problem}`);
  };
  visit(
    text,
    {
      onError,
      onObjectProperty,
      onObjectBegin: () => void keysByDepth.push(new Set()),
      onObjectEnd: () => void keysByDepth.pop(),
    },
    options,
  );
  return parse(text, [], options);
}

/** Names the first key or value that did not decode. A comment does not matter. */
function findUndecoded(text: string): string | undefined {
  let problem: string | undefined;
  const check = (found: unknown, line: number, what: () => string): void => {
    if (String(found).includes(UNDECODED))
      problem ??= `line ${line + 1}: ${what()} is not UTF-8 text. ${SAVE_AS_UTF8}`;
  };
  visit(text, {
    onObjectProperty: (key, _offset, _length, line) => check(key, line, () => 'a key'),
    onLiteralValue: (value, _offset, _length, line, _column, pathOf) =>
      check(value, line, () => {
        const key = pathOf().findLast((step) => typeof step === 'string');
        return key && !key.includes(UNDECODED) ? quoted(key) : 'a value';
      }),
  });
  return problem;
}

function withoutUndecoded(json: unknown): unknown {
  const isWhole = (part: unknown): boolean => typeof part !== 'string' || !part.includes(UNDECODED);
  if (Array.isArray(json)) return json.filter(isWhole).map(withoutUndecoded);
  if (!isObject(json)) return json;
  const fields = Object.entries(json).filter((field) => field.every(isWhole));
  return Object.fromEntries(fields.map(([key, value]) => [key, withoutUndecoded(value)]));
}

function refuse(problem: string): never {
  throw new InputError(problem);
}

/** Reads JSON as any editor may have saved it, with comments and trailing commas. Given `onProblem`, it reads on past a syntax error, and leaves out what did not decode. */
export function parseJson(
  bytes: Uint8Array,
  keys: KeyReader,
  onProblem: (problem: string) => void = refuse,
): unknown {
  const text = decodeText(bytes);
  if (text.trim() === '') throw new InputError('the file is empty');
  const keyCount = checkLimits(text);
  if (hasUndecodedBytes(bytes)) keys.undecoded = findUndecoded(text);
  // UTF-16 with no byte order mark decodes without complaint, with a zero beside each letter.
  if (/^\0?[{/\s]\0/.test(text)) keys.undecoded = `line 1: it is not UTF-8 text. ${SAVE_AS_UTF8}`;
  if (keys.undecoded) {
    onProblem(keys.undecoded);
    return withoutUndecoded(parseEdited(text, keys, onProblem));
  }
  try {
    const json: unknown = JSON.parse(text);
    // A key that is written twice is counted only once after parsing.
    if (countKeys(json) === keyCount) return json;
  } catch {
    if (!/^\s*[{["/#]/.test(text))
      throw new InputError('line 1: it is not a Go Boom file, which would be JSON');
  }
  return parseEdited(text, keys, onProblem);
}

export const hasComments = (text: string): boolean => /\/[/*]/.test(text) && stripComments(text) !== text;
