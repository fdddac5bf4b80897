import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { listenForKeys } from '../../src/terminal/keys.js';

function listen() {
  const input = new PassThrough();
  const heard = [];
  listenForKeys(input, { onKey: (key) => heard.push(key), onPaste: (text) => heard.push({ text }) });
  return { heard, type: (...chunks) => chunks.map((chunk) => input.emit('data', Buffer.from(chunk))) };
}

test.each([
  ['letters and Enter in one chunk', ['abc\r'], ['a', 'b', 'c', 'Enter']],
  ['CRLF', ['\r\n'], ['Enter']],
  ['Backspace and Delete', ['\x7f\b\x1b[3~'], ['Backspace', 'Backspace', 'Delete']],
  ['an arrow split in three', ['\x1b', '[', 'C'], ['Right']],
  ['a character split in two', [[0xe6, 0x9d], [0x8e]], ['李']],
  ['Alt and function keys', ['\x1bq\x1bOP'], ['Other', 'Other']],
  ['a paste', ['\x1b[200~a', '\rb\x1b[201~c'], [{ text: 'a\rb' }, 'c']],
])('%s', (_, chunks, keys) => {
  const { heard, type } = listen();
  type(...chunks);
  expect(heard).toEqual(keys);
});

test.each([
  ['Escape alone', '\x1b', 'Escape'],
  ['a paste that never ends', '\x1b[200~a', { text: 'a' }],
])('%s arrives after a silence', async (_, chunk, key) => {
  const { heard, type } = listen();
  type(chunk);
  await vi.waitUntil(() => heard.length > 0, { timeout: 30_000 });
  type('x');
  expect(heard).toEqual([key, 'x']);
});
