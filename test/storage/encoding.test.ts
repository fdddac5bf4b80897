import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings, storeSettings } from '../../src/storage/settings.js';
import { call } from '../support/call.js';
import { fixture, newHome, readJson } from '../support/program.js';

const inLatin1 = (json) => Buffer.from(JSON.stringify(json, null, 2), 'latin1');
const withStrayByte = (json) =>
  Buffer.concat([Buffer.from('// caf\xe9\n', 'latin1'), Buffer.from(JSON.stringify(json))]);
const matchOf = (name) => {
  const match = readJson(fixture('refereed/2-seats.json'));
  return { ...match, seats: match.seats.with(0, { name, kind: 'human' }) };
};

test('a stray byte in a comment changes no name', async () => {
  const home = newHome({ 'm.json': withStrayByte(matchOf('Zoë')) });
  expect(await call(['replay', 'm.json'], { home })).toMatchObject({
    stdout: expect.stringContaining('Go Boom: Zoë and'),
    stderr: '',
  });
});

test.each([
  ['Latin-1', inLatin1(matchOf('Zoë')), /line \d+: "name" is not UTF-8 text/],
  ['Latin-1, in a key', inLatin1({ ...matchOf('Ann'), café: 1 }), /line \d+: a key is not UTF-8 text/],
  ['UTF-16 with no mark', Buffer.from(JSON.stringify(matchOf('Ann')), 'utf16le'), /not UTF-8 text/],
  ['big-endian UTF-16 with no mark', Buffer.from('{"a":1}', 'utf16le').swap16(), /not UTF-8 text/],
])('a save in %s is refused, with the advice', async (_, content, cause) => {
  const { status, stderr } = await call(['replay', 'm.json'], { home: newHome({ 'm.json': content }) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  expect(stderr).toContain('Save the file as UTF-8');
});

test('a replacement character that was stored on purpose opens', async () => {
  const home = newHome({ 'm.json': matchOf('Zo\uFFFD') });
  expect(await call(['replay', 'm.json'], { home })).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['settings.json', { player: 'Zoë' }, 'player'],
  ['household.json', { people: [{ name: 'Zoë' }, { name: 'Bo' }] }, 'name'],
  ['progress.json', { people: [{ name: 'Zoë', puzzles: ['1'] }] }, 'name'],
])(
  'in %s such a value is named and never shown, and the file is left to be mended',
  async (name, json, key) => {
    const home = newHome({ [name]: inLatin1(json) });
    const runs = [
      await call(['--plain'], { home }),
      await call(['play', 'Ann', 'Bo'], { home, input: '1\n' }),
      await call(['puzzle', '1'], { home, input: '6D\n2H\n' }),
      await call(['stats'], { home }),
    ];
    const said = runs.map(({ stdout, stderr }) => stdout + stderr).join('');
    expect(said).toContain(`"${key}" is not UTF-8 text. Save the file as UTF-8`);
    expect(said).not.toMatch(/Zo/);
    expect(readFileSync(join(home, name))).toEqual(inLatin1(json));
  },
);

test('a comment that cannot be written back as it was is kept in a copy', () => {
  const typed = withStrayByte({ player: 'Zoë' });
  const home = newHome({ 'settings.json': typed });
  storeSettings({ bell: true });
  expect(loadSettings().settings).toMatchObject({ player: 'Zoë', bell: true });
  expect(readFileSync(join(home, 'settings.json.bak'))).toEqual(typed);
});
