import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { StoredHousehold } from '../../src/storage/household.js';
import { loadSettings, storeSettings } from '../../src/storage/settings.js';
import { fixture, newHome, readJson, start } from '../support/program.js';
import { open } from '../support/screen.js';

const stored = readFileSync(fixture('version-1/settings.json'), 'utf8');

test.each([
  ['as saved', stored],
  ['as UTF-16 with CRLF', Buffer.from(`\uFEFF${stored.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('version 1 settings open whole, %s', (_, content) => {
  newHome({ 'settings.json': content });
  const { lastTable, ...settings } = JSON.parse(stored);
  expect(new StoredHousehold().household.people.map(({ name }) => name)).toEqual([lastTable.seats[0].name]);
  expect(loadSettings()).toEqual({
    settings: {
      ...settings,
      felt: true,
      mouse: true,
      sortByRank: false,
      player: 'You',
      quickLevel: 'medium',
      lastWatch: null,
    },
  });
});

test('one broken setting falls back alone, with a notice', () => {
  newHome({ 'settings.json': { speed: 'warp', bell: true } });
  expect(loadSettings()).toMatchObject({
    settings: { speed: 'normal', bell: true },
    notice: expect.stringContaining('"speed"'),
  });
});

test('keys are read in any letter case, and one that is not known is named', () => {
  newHome({ 'settings.json': '{ "Tutor": true, "four_colour": true, /* US */ "color": false, }' });
  expect(loadSettings()).toMatchObject({
    settings: { tutor: true, fourColour: true, colour: true },
    notice: 'Ignored "color" (is it "colour"?) in settings.json.',
  });
});

test('a remembered table cannot name a module', () => {
  const seats = ['medium', './evil.mjs'].map((level) => ({ name: level, kind: 'bot', level }));
  const table = { seats, rules: {} };
  newHome({ 'settings.json': { lastWatch: table }, 'household.json': { version: 2, lastTable: table } });
  expect([loadSettings().settings.lastWatch, new StoredHousehold().household.lastTable]).toEqual([
    null,
    undefined,
  ]);
});

test('a setting that is gone gets no notice, and is not written into a new file', () => {
  newHome({ 'settings.json': { chat: false, bell: true } });
  expect(loadSettings()).toMatchObject({ settings: { bell: true }, notice: undefined });
  const home = newHome();
  storeSettings({ bell: true });
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).not.toMatch(/chat|lastTable/);
});

test('a change keeps unknown fields, and a copy of a broken file', () => {
  const home = newHome({ 'settings.json': { future: 1 } });
  storeSettings({ bell: true });
  expect(readJson(join(home, 'settings.json'))).toMatchObject({ future: 1, bell: true });

  const other = newHome({ 'settings.json': '{ "bell": tru' });
  storeSettings({ tutor: true });
  expect(readFileSync(join(other, 'settings.json.bak'), 'utf8')).toBe('{ "bell": tru');
});

test('the menu opens on broken settings and a bad save, and names the settings', async () => {
  const game = open([], {
    home: newHome({ 'settings.json': '{', 'matches/bad.json': '{"format"', 'last-played': '\0' }),
  });
  expect(await game.waitFor('Quick game')).toContain('Using default settings');
});

test("the copy of a broken file never replaces the user's own backup", () => {
  const home = newHome({ 'settings.json': '{ "bell": tru', 'settings.json.bak': 'mine' });
  storeSettings({ tutor: true });
  expect(['bak', 'bak-2'].map((end) => readFileSync(join(home, `settings.json.${end}`), 'utf8'))).toEqual([
    'mine',
    '{ "bell": tru',
  ]);
});

test('a change keeps the comments and the spelling of the file', () => {
  const typed = '// Ours\n{\n  "Tutor": true, // for Mia\n  /* loud */ "bell": true // ding\n}\n';
  const home = newHome({ 'settings.json': typed });
  storeSettings({ tutor: false, felt: false });
  const written = readFileSync(join(home, 'settings.json'), 'utf8');
  expect(written).toMatch(/^\/\/ Ours\n\{\n {2}"version": 1,[\s\S]*"felt": false,/);
  expect(written).toContain('\n  "Tutor": false, // for Mia\n  /* loud */ "bell": true // ding\n}\n');
  expect(readdirSync(home)).toEqual(['settings.json']);
});

test('a comment inside a value that is replaced is kept in a copy', () => {
  const typed = '{ "lastWatch": { /* mine */ "seats": [], "rules": {} } }'.replace(
    '[]',
    JSON.stringify(parseLineup(['bot', 'bot'])),
  );
  const home = newHome({ 'settings.json': typed });
  storeSettings({ lastWatch: null });
  expect(readFileSync(join(home, 'settings.json.bak'), 'utf8')).toBe(typed);
});

test('of changes that several games make at once, none is lost', async () => {
  const home = newHome();
  const switches = ['tutor', 'four-colour', 'bell', 'sort'];
  const games = switches.map(() => start([], { home }));
  for (const game of games) game.child.stdin.write('settings\n');
  await Promise.all(games.map((game) => game.waitFor('stdout', 'Settings.\nType')));
  for (const [place, game] of games.entries()) game.child.stdin.end(`${switches[place]}\n`.repeat(41));
  await Promise.all(games.map((game) => game.done));
  expect(loadSettings().settings).toMatchObject({
    tutor: true,
    fourColour: true,
    bell: true,
    sortByRank: true,
  });
});

test("a bad value inside an earlier release's last table is named, and the table stays", () => {
  const lastTable = {
    seats: [
      { name: 'Ann', kind: 'human', tutor: 'a bit' },
      { name: 'Bo', kind: 'human' },
    ],
    rules: {},
  };
  newHome({ 'settings.json': { lastTable } });
  const { household, notice } = new StoredHousehold();
  expect({ household, notice }).toMatchObject({
    household: { lastTable: { seats: [{ name: 'Ann' }, { name: 'Bo' }] } },
    notice: expect.stringContaining('In settings.json, "lastTable.seats.0.tutor" must be true or false'),
  });
});
