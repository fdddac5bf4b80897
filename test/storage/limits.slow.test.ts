import { expect, test } from 'vitest';
import { PACK } from '../../src/engine/card.js';
import { BIN, newHome, run, runJson } from '../support/program.js';

const command = [process.execPath, '--max-old-space-size=256', BIN];

test.each([
  ['seven million objects', () => `[${'{},'.repeat(7e6)}{}]`, /500,000 objects/],
  ['ten million numbers', () => `[${'1,'.repeat(1e7)}1]`, /2,500,000 values/],
  ['endless nesting', () => '['.repeat(2e7), /64 levels/],
  ['nesting behind a comment', () => `// "\n${'{"a":'.repeat(4e6)}`, /64 levels/],
  ['an endless gap', () => `{${' '.repeat(2e7)}x`, /1,000,000 characters/],
  ['an endless text', () => `{"a":"${'\\n'.repeat(1e7)}",}`, /limit is/],
])('a file of %s is refused in a small heap', async (_, content, message) => {
  const { status, stderr } = await run(['replay', 'm.json'], {
    home: newHome({ 'm.json': content() }),
    command,
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('an endless line of input is refused, and the match is kept', async () => {
  const endless = ['sh', '-c', '"$@" < /dev/zero', 'sh', ...command];
  expect(await run(['play'], { command: endless })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('The match is saved'),
    stderr: expect.stringContaining('line of input is too long'),
  });
});

test('the longest legal match opens, even with its cards as lists and a comment', async () => {
  // Whoever leads goes out, and the other is left with an ace.
  const deck = ['2S', 'AS', ...PACK.filter((card) => card !== '2S' && card !== 'AS')];
  const match = {
    format: 'go-boom',
    version: 1,
    rules: { target: 10_000, deal: 1 },
    seats: ['Ann', 'Bo'].map((name) => ({ name, kind: 'human' })),
    rounds: Array.from({ length: 19_999 }, (_, round) => ({ dealer: (round + 1) % 2, deck, plays: ['2S'] })),
  };
  const home = newHome({ 'm.json': `// long\n${JSON.stringify(match, null, 2)}` });
  expect(await runJson(['replay', 'm.json'], { home, command })).toMatchObject({
    finished: true,
    scores: [9999, 10_000],
  });
});
