import { fixture, KEYS, newHome, readJson } from '../support/program.js';
/* Plain mode and the full screen draw the same rows, and do the same thing for each. */

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../support/call.js';
import { open } from '../support/screen.js';

const { down, enter, backspace, escape: esc, home: top } = KEYS;
const matchOf = (...names) => ({
  ...readJson(fixture('refereed/2-seats.json')),
  seats: names.map((name) => ({ name, kind: 'human' })),
});
const peopleIn = (home) => readJson(join(home, 'household.json')).people;
const labelsIn = (text) =>
  Array.from(
    text
      .split('\n\n')
      .at(-1)
      .matchAll(/^ {2}\d+\) ([^:(\n]+)/gm),
    ([, label]) => label.trim(),
  );

const homeOfAnna = (files = {}) =>
  newHome({
    'household.json': { people: [{ name: 'Anna' }, { name: 'Bo' }] },
    'matches/a.json': matchOf('Anna', 'Bo'),
    'matches/b.json': matchOf('Ann', 'Bo'),
    ...files,
  });

async function editAnna(home) {
  const game = open([], { home });
  await game.waitFor('Quick game');
  await game.press(`n${top}e`, /Name +Anna/);
  await game.press(backspace, /Name +Ann\n/);
  return game;
}

test.each([
  ['', '', 12],
  ['n\n', 'n', 8],
  ['n\n1\ne\n', `n${top}e`, 6],
  ['w\n', 'w', 7],
  ['s\n', 's', 11],
  ['m\n1\n', 'm', 5],
])('after %j, the full screen has every row that plain mode has', async (input, keys, count) => {
  const home = homeOfAnna();
  const labels = labelsIn(
    (await call([], { home, input })).stdout.replace(/^.*\n(?=Anna\.\nType a number or a)/s, ''),
  ).filter((label) => label !== 'Back');
  expect(labels).toHaveLength(count);
  const game = open([], { home });
  await game.waitFor('Quick game');
  game.send(keys);
  if (keys === 'm') await game.waitFor('won: ').then(() => game.send(enter));
  await game.waitFor((screen) => labels.every((label) => screen.includes(label)));
});

test("plain mode's New game takes names with spaces in them, remembers them, and deals", async () => {
  const home = newHome();
  const { stdout } = await call([], { home, input: 'n\nMary Ann, Bo\nbo\nchange\n4\nhow\n2\ndeal\n' });
  expect(stdout).toMatch(/Go Boom: Mary Ann and Bo\.\n3 rounds.*\nBo has a head start of 3 cards/);
  expect(peopleIn(home).map(({ name }) => name)).toEqual(['Mary Ann', 'Bo']);
});

test("plain mode's Quick game is three rounds", async () => {
  expect((await call([], { input: 'p\n' })).stdout).toMatch(/Go Boom: You, .*\n3 rounds\./);
});

test('Esc calls an edit off', async () => {
  const home = homeOfAnna();
  const before = peopleIn(home);
  await (await editAnna(home)).press(esc, /Name +Anna/);
  expect(peopleIn(home)).toEqual(before);
});

test.each([enter, down])(
  'to take a name that has a record asks first, and it can be let go again (%j)',
  async (key) => {
    const home = homeOfAnna();
    const game = await editAnna(home);
    await game.press(key, 'Someone has already played as Ann');
    await game.press(enter, /Name +Anna/);
    expect(peopleIn(home)[0]).toEqual({ name: 'Anna' });
    await game.press(top + backspace + key, 'y join the records');
    await game.press('y', 'Once called Anna');
    await game.press(top + down.repeat(4) + enter, '▸ Be called Anna again');
    await game.press(enter, /▸ Once called Ann\n/);
    await game.press(enter + down + enter, 'will no longer count for Anna');
    expect(await game.press('y', 'Colour')).not.toContain('Once called');
    expect(peopleIn(home)[0].formerly).toBeUndefined();
  },
);

test('the name of someone who sat at the same table is refused, in both front ends', async () => {
  const home = homeOfAnna({ 'matches/c.json': matchOf('Ann', 'Anna') });
  const refusal = 'Anna and Ann have played at one table';
  expect((await call([], { home, input: 'n\nanna\ne\nname\nAnn\n' })).stdout).toContain(refusal);
  await (await editAnna(home)).press(enter, refusal);
  expect(peopleIn(home)[0]).toEqual({ name: 'Anna' });
});

test('a long list of matches scrolls on the full screen, and comes in parts in plain mode', async () => {
  const matches = Array.from({ length: 40 }, (_, place) => [
    `matches/${place}.json`,
    { ...matchOf(`No${place}.`, 'Bo'), updated: new Date(2025, 0, 40 - place).toISOString() },
  ]);
  const home = newHome(Object.fromEntries(matches));
  expect((await call([], { home, input: 'm\nmore\n' })).stdout).toMatch(
    /9\).*No8\..*\n.*More\n[\s\S]*1\).*No9\./,
  );
  const game = open([], { home });
  await game.waitFor('Quick game');
  expect(await game.press('m', 'No0.')).not.toContain('No39.');
  await game.press(KEYS.end + KEYS.up, /▸.*No39\./);
});

test('Matches is searched by name with /, and shows the level of the bots', async () => {
  const home = newHome();
  await call(['play', 'Zoë', 'bot:hard', '--seed', '1'], { home, input: '1\n' });
  await call(['play', 'Ann', 'bot:easy', '--seed', '1'], { home, input: '1\n' });
  const game = open([], { home });
  await game.waitFor('Quick game');
  await game.press('m', /easy[\s\S]*\/ search/);
  expect(await game.press('/ZO', (screen) => !screen.includes('Ann'))).toMatch(/hard bot.*Zoë/);
  await game.press('x', 'Nobody of that name');
  await game.press(KEYS.backspace + KEYS.enter, /▸.*Zoë/);
  await game.press(KEYS.enter, 'Replay');
  const { stdout } = await call([], { home, input: 'm\n/\nzo\n' });
  expect(stdout.slice(stdout.lastIndexOf('Matches'))).toMatch(/^(?![\s\S]*Ann)[\s\S]*1\).*Zoë/);
});

test('in a household the daily deal asks whose it is', async () => {
  const home = newHome({ 'household.json': { people: [{ name: 'Ann' }, { name: 'Bo' }] } });
  const game = open([], { home });
  await game.waitFor('Quick game');
  await game.press('d', /Whose deal is it\?[\s\S]*▸ Ann/);
  await game.press(KEYS.down + KEYS.enter, /Bo +Fuse/);
});
