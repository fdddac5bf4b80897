import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FamilyLink } from '../../src/storage/family-link.js';
import { joinedSeat, rememberSeat } from '../../src/storage/joined.js';
import { host, send } from '../support/host.js';
import { BIN, fixture, newHome, readJson, run } from '../support/program.js';

const TOKEN = '0123456789abcdef0123456789abcdef';
const isNamed = (name) => (stored) => stored.toLowerCase() === name.toLowerCase();
function issueToken(link, name) {
  const token = `token of ${name} at ${performance.now()}`;
  link.keepToken(token, name, isNamed(name));
  return token;
}
const stored = (name) => ({ [name]: readFileSync(fixture(`version-1/${name}`)) });

test('version 1 of both files opens whole', () => {
  newHome({ ...stored('link.json'), ...stored('joined.json') });
  const link = new FamilyLink();
  expect([link.code, link.address, link.ownerOf(TOKEN), link.notice]).toEqual([
    'ACDEFHJKMN',
    '192.168.1.20',
    'Ann',
    undefined,
  ]);
  expect(joinedSeat('http://192.168.1.20:2666/acdefhjkmn')).toMatchObject({
    seat: { token: TOKEN },
    notice: undefined,
  });
  issueToken(link, 'ANN');
  expect(new FamilyLink().ownerOf(TOKEN)).toBeUndefined();
});

test('the files are private, and nothing in the link is a token', () => {
  const home = newHome(stored('link.json'));
  const token = issueToken(new FamilyLink(), 'Bo');
  rememberSeat({ link: 'a link', name: 'Bo', token });
  expect(['link.json', 'joined.json'].map((name) => statSync(join(home, name)).mode & 0o777)).toEqual([
    0o600, 0o600,
  ]);
  const link = new FamilyLink();
  const words = readFileSync(join(home, 'link.json'), 'utf8').match(/\w+/g);
  expect([link.ownerOf(token), words.filter((word) => link.ownerOf(word))]).toEqual(['Bo', []]);
});

test('only the latest 50 tokens are remembered', () => {
  newHome();
  const link = new FamilyLink();
  const tokens = Array.from({ length: 51 }, (_, number) => issueToken(link, `Guest ${number}`));
  expect(tokens.map((token) => link.ownerOf(token) !== undefined)).toEqual([false, ...Array(50).fill(true)]);
});

test("two games keep each other's tokens, and neither brings back a link that the other has replaced", () => {
  const home = newHome();
  const [one, other] = [new FamilyLink(), new FamilyLink()];
  const tokens = [issueToken(one, 'Ann'), issueToken(other, 'Bo')];
  expect(tokens.map((token) => new FamilyLink().ownerOf(token))).toEqual(['Ann', 'Bo']);
  one.renew();
  issueToken(other, 'Cy');
  expect(readJson(join(home, 'link.json'))).toMatchObject({ code: one.code, people: [] });
  expect(other.notice).toContain('another game');
});

test('a link that cannot be read or kept is named, and lasts for the evening', () => {
  newHome({ 'link.json': '{ "code": "short" }' });
  expect(new FamilyLink()).toMatchObject({
    code: expect.stringMatching(/^\w{10}$/),
    notice: expect.stringContaining('"code" must be'),
  });
  mkdirSync(join(newHome(), 'link.json'));
  const link = new FamilyLink();
  expect([link.ownerOf(issueToken(link, 'Ann')), link.notice]).toEqual([
    'Ann',
    expect.stringContaining('not being kept'),
  ]);
});

test('a new link that cannot be stored is refused, and the old one stays', async () => {
  const home = newHome({
    ...stored('link.json'),
    'plant.cjs': `require('fs').writeFileSync = () => { throw Object.assign(new Error(), { code: 'ENOSPC' }); };
      require('module').syncBuiltinESMExports();`,
  });
  const command = [process.execPath, '--require', join(home, 'plant.cjs'), BIN];
  const refusal = 'the old one still works: the disk is full';
  expect(await run(['host', 'Ann', 'bot', '--new-link', '--port', '0'], { home, command })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(refusal),
  });
  const table = await host(['host', 'Ann', 'Bo'], { home, command });
  table.say('link');
  await table.waitFor('stdout', refusal);
  expect((await send(`${table.link}/here`, { token: TOKEN })).status).toBe(204);
});
