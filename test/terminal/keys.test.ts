import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { InputReader } from '../../src/terminal/input.js';
import { commandKey, isForeignLetter } from '../../src/terminal/keys.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** What is heard of some chunks. A number among them is a silence, in milliseconds. */
function hear(chunks) {
  const heard = [];
  const reader = new InputReader({
    onKey: (key) => heard.push(key),
    onClick: (point) => heard.push(point),
    onDrag: ({ x, y }) => heard.push({ draggedTo: [x, y] }),
    onPaste: (pasted) => heard.push({ pasted }),
  });
  for (const chunk of [...chunks, 5000]) {
    if (typeof chunk === 'number') vi.advanceTimersByTime(chunk);
    else reader.read(Buffer.from(chunk));
  }
  return heard;
}

test.each([
  ['letters and Enter in one chunk', ['abc\r'], ['a', 'b', 'c', 'Enter']],
  ['CRLF', ['\r\n'], ['Enter']],
  ['Backspace and Delete', ['\x7f\b\x1b[3~'], ['Backspace', 'Backspace', 'Delete']],
  ['an arrow split in three', ['\x1b', '[', 'C'], ['Right']],
  ['a character split in two', [[0xe6, 0x9d], [0x8e]], ['李']],
  ['Alt and function keys', ['\x1bq\x1bOP\x1b[15~\x1b[[A'], []],
  ['a paste', ['\x1b[200~a', '\rb\x1b[201~c'], [{ pasted: 'a\rb' }, 'c']],
  ['a huge paste', [`\x1b[200~${'a'.repeat(100_000)}\x1b[201~`], [{ pasted: 'a'.repeat(4096) }]],
  [
    'keys in the extended form',
    ['\x1b[99;5u\x1b[122;5u\x1b[27u\x1b[27;1u\x1b[13u'],
    ['Ctrl+C', 'Ctrl+Z', 'Escape', 'Escape', 'Enter'],
  ],
  ["xterm's extended form", ['\x1b[27;5;99~\x1b[27;2;13~'], ['Ctrl+C', 'Enter']],
  [
    'Ctrl+C with Caps Lock, but no release and no Shift alone',
    ['\x1b[99;69u\x1b[99;5:3u\x1b[57441;2u'],
    ['Ctrl+C'],
  ],
  [
    'Shift in the extended form',
    [
      '\x1b[97;2u\x1b[233;2u\x1b[97;65u\x1b[97;66u\x1b[47;2u\x1b[223:63;2u\x1b[9;2u\x1b[32;2u\x1b[27;2;65~\x1b[27;2;49~',
    ],
    ['A', 'É', 'A', 'a', '?', '?', 'Shift+Tab', ' ', 'A', '1'],
  ],
  [
    "kitty's keypad",
    ['\x1b[57414u\x1b[57414;129u\x1b[57406u\x1b[57413u\x1b[57417u\x1b[57426u'],
    ['Enter', 'Enter', '7', '+', 'Left', 'Delete'],
  ],
  ['Escape alone', ['\x1b', 300, 'x'], ['Escape', 'x']],
  ['Escape and a quick letter', ['\x1b', 20, 'q'], ['Escape', 'q']],
  ['Escape twice', ['\x1b\x1b'], ['Escape', 'Escape']],
  ['Escape and then a bracket', ['\x1b', 300, '['], ['Escape', '[']],
  ['a paste that never ends', ['\x1b[200~a', 1500, 'x'], ['x']],
  [
    'the rest of a paste marker, too late to hold Escape back',
    ['\x1b', 600, '[200~q\r\x1b[201~'],
    ['Escape', { pasted: 'q\r' }],
  ],
  ['the keypad', ['\x1bOM\x1bOw\x1bOk\x1bOA'], ['Enter', '7', '+', 'Up']],
  ['Shift+Tab', ['\t\x1b[Z'], ['Tab', 'Shift+Tab']],
  [
    'Alt with an arrow, in each spelling',
    ['\x1b[1;3A\x1b\x1b[A\x1b\x1bOB\x1b\x1b[', 'C'],
    ['Up', 'Up', 'Down', 'Right'],
  ],
  ['Escape and then an arrow', ['\x1b', 30, '\x1b[A'], ['Escape', 'Up']],
  ['Alt with an accented letter', ['\x1béa'], ['a']],
  ['a paste that is not ASCII', ['\x1b[200~李é\x1b[201~x'], [{ pasted: '李é' }, 'x']],
  [
    'old mouse reports far to the right, whose bytes are not text',
    [Buffer.from('\x1b[M \xc3\xa9a\x1b[M \xf0\x30b\x1b[M#\x80\xffc', 'latin1')],
    [{ x: 162, y: 136 }, 'a', { x: 207, y: 15 }, 'b', 'c'],
  ],
  ['the late rest of an old mouse report', ['\x1b', 600, '[M#q7'], ['Escape']],
  ['an arrow with a modifier', ['\x1b[1;5D'], ['Left']],
  [
    'clicks and the wheel',
    ['\x1b[<0;23;14M\x1b[<0;23;14m\x1b[M q7\x1b[<65;1;1M'],
    [{ x: 22, y: 13 }, { x: 80, y: 22 }, 'WheelDown'],
  ],
  ['a drag', ['\x1b[<32;5;6M'], [{ draggedTo: [4, 5] }]],
  ['other mouse and focus reports', ['\x1b[<35;23;14M\x1b[M#q7\x1b[32;5;6M\x1b[I'], []],
  ["a terminal's answers", ['\x1b[?1;2c\x1b[3;4R\x1b]11;rgb:00/00/00\x07\x1bP>|xterm\x1b\\'], []],
])('%s', (_, chunks, keys) => expect(hear(chunks)).toEqual(keys));

test.each(['\x1b[C', '\x1bOM', '\x1b[5~', '\x1b[200~q \r\x1b[201~x', '\x1b[<35;23;14M'])(
  '%j means the same wherever a slow link splits it',
  (sent) => {
    for (let cut = 1; cut < sent.length; cut++) {
      expect(hear([sent.slice(0, cut), 180, sent.slice(cut)])).toEqual(hear([sent]));
    }
  },
);

test('a command is the same with Caps Lock, on a Russian layout and from an input method', () => {
  expect([...'QшШЙы\u3000ｉ？', 'Enter'].map(commandKey)).toEqual([...'qiiqs i?', 'Enter']);
  expect([...'ιק李éi7 '].map(commandKey).filter(isForeignLetter)).toEqual([...'ιק李é']);
});
