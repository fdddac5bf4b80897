import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse, printParseErrorCode, stripComments, visit } from 'jsonc-parser';
import { InputError } from '../../errors.js';
import { quoted } from '../../text.js';
import type { KeyReader } from './keys.js';
import { checkLimits } from './limits.js';

/** A byte order mark decides. Without one, as Vim saves UTF-16, half of the opening brace is a zero. */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(
    bytes,
    ['utf-16be', 'utf-16le'][bytes.subarray(0, 2).indexOf(0)] ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252'),
  );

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

const countKeys = (json: unknown): number =>
  typeof json !== 'object' || json === null
    ? 0
    : Object.values(json).reduce(
        (count: number, value) => count + countKeys(value) + (Array.isArray(json) ? 0 : 1),
        0,
      );

/** The slow way, for a text that has a comment, an error or a key written twice. */
function parseEdited(text: string, keys: KeyReader, onProblem: (problem: string) => void): unknown {
  const objects: Set<string>[] = [];
  const onObjectProperty = (key: string): void => {
    const seen = objects[objects.length - 1];
    if (seen.has(key)) keys.noteDropped(`the first of two ${quoted(key)}`);
    seen.add(key);
  };
  const options = { allowTrailingComma: true };
  const end = text.trimEnd().length;
  const onError = (code: number, offset: number, length: number, line: number): void => {
    const name = printParseErrorCode(code);
    const isAtEnd = offset + length >= end && !/EndOf(File|Comment)/.test(name);
    const isCutOff = isAtEnd && (length === 0 || !/[}\]]/.test(text[offset]));
    const stray = `${quoted(text.slice(offset, offset + length))} makes no sense here. Keys and text go in straight double quotes`;
    const problem = isCutOff ? 'the file is cut off' : (SYNTAX_PROBLEMS[name] ?? stray);
    onProblem(`line ${line + 1}: it is not valid JSON: ${problem}`);
  };
  visit(
    text,
    {
      onError,
      onObjectProperty,
      onObjectBegin: () => void objects.push(new Set()),
      onObjectEnd: () => void objects.pop(),
    },
    options,
  );
  return parse(text, [], options);
}

function refuse(problem: string): never {
  throw new InputError(problem);
}

/** Reads JSON as any editor may have saved it, with comments and trailing commas. Given `onProblem`, it reads on past a slip. */
export function parseJson(
  bytes: Uint8Array,
  keys: KeyReader,
  onProblem: (problem: string) => void = refuse,
): unknown {
  const text = decodeText(bytes);
  if (text.trim() === '') throw new InputError('the file is empty');
  const keyCount = checkLimits(text);
  try {
    const json: unknown = JSON.parse(text);
    if (countKeys(json) === keyCount) return json;
  } catch {
    if (!/^\s*[{["/#]/.test(text))
      throw new InputError('line 1: it is not a Go Boom file, which would be JSON');
  }
  return parseEdited(text, keys, onProblem);
}

export const hasComments = (text: string): boolean => /\/[/*]/.test(text) && stripComments(text) !== text;
