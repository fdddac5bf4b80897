import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { namesOf } from '../../src/match/lineup.js';
import { isPersonName } from '../../src/match/names.js';
import { StoredHousehold } from '../../src/storage/household.js';
import { call } from '../support/call.js';
import { newHome } from '../support/program.js';

test.each([
  'class/ben.py',
  'ben.py',
  'ben.sh',
  'BEN.EXE',
  'my class\\ben.rb',
  'class/ben.scm',
  './ben',
  '/opt/ben',
  'C:\\bots\\ben',
])('%s is a program, and no person', (path) => {
  expect(() => parseLineup(['Ann', path])).toThrow(`For a bot, write bot:${path}.`);
  expect(() => parseLineup(['Ann', `Rex=${path}`])).toThrow(`For a bot, write Rex=bot:${path}.`);
});

test.each(['J.R.', 'J.R', 'Dr.Who', 'Mr.Bat', 'will.i.am', 'Mum/Dad', 'Mum/Dr.Who', '\\o/'])(
  '%s is a person',
  (name) => expect(isPersonName(name)).toBe(true),
);

test('a program with no ending is known by its file, and nothing is stored', async () => {
  const home = newHome({ 'class/ben': '#!/bin/sh\n' });
  expect(await call(['play', 'Ann', 'class/ben'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('write bot:class/ben.'),
  });
  expect(readdirSync(home)).toEqual(['class']);
});

test.each(['class/ben.py', '\u3164'])('%j still opens where an earlier release stored it', async (name) => {
  const home = newHome({ 'household.json': { people: [{ name }] }, 'settings.json': { player: name } });
  const { household, notice } = new StoredHousehold();
  expect([household.people[0].name, notice]).toEqual([name, undefined]);
  for (const command of ['daily', 'puzzle', 'resume'])
    expect(await call([command], { home })).toMatchObject({ status: 0, stderr: '' });
});

test.each(['\u3164', '\u115F\u1160', '\uFFA0', '\u2800 \u2800', '\u3164\u0301', '\u2800\u200D', '\u{1D159}'])(
  'a name that cannot be seen is refused, and a stored one is shown as its seat (%#)',
  (name) => {
    expect(() => parseLineup([name, 'bot'])).toThrow('name is empty');
    expect(() => parseLineup(['Ann', `${name}=bot`])).toThrow('name is empty');
    expect(namesOf([{ name, kind: 'human' }])).toEqual(['Seat 1']);
  },
);

test.each(['민준', '👩‍👧', '❤️', '⠁⠝⠝', '_'])('%s can be seen', (name) =>
  expect(isPersonName(name)).toBe(true),
);
