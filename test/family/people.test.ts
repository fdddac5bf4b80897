import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { Family } from '../../src/family/family.js';
import { addMembers, letNameGo, removeMember, renameMember, wantName } from '../../src/family/members.js';
import { looseNameKey } from '../../src/match/names.js';
import { think } from '../../src/runtime/thinking.js';
import { dayAfter } from '../../src/words/days.js';
import { call, callJson } from '../support/call.js';
import { setClock } from '../support/daily.js';
import { Device, host, send } from '../support/host.js';
import { fixture, newHome, readJson, savesIn } from '../support/program.js';

const ALWAYS_FIRST = '1\n'.repeat(200);
const TODAY = '2025-06-14';
const ANN = { people: [{ name: 'Ann', colour: 'pink' }, { name: 'Bo' }] };
const humans = (...names) => names.map((name) => ({ name, kind: 'human' }));
const matchOf = (...names) => ({ ...readJson(fixture('refereed/2-seats.json')), seats: humans(...names) });
const day = (daysAgo, points = [1, 2, 3]) => ({ date: dayAfter(TODAY, -daysAgo), points, onTime: true });

beforeEach(() => setClock(TODAY));

const change = (work) => new Family().change(work);
const want = (...names) => think(wantName(new Family(), ...names));
const add = async (...names) => change(addMembers(await Promise.all(names.map((name) => want(name)))));
const remove = (name) => change(removeMember(name));

async function rename(from, to) {
  change(renameMember(from, await want(to, from)));
}

const homeOfAnn = (files) =>
  newHome({
    'household.json': ANN,
    'matches/m.json': matchOf('Ann', 'Bo'),
    'progress.json': { people: [{ name: 'Ann', puzzles: ['1'], days: [day(1)] }] },
    ...files,
  });

/** Each person's matches and solved puzzles. */
async function records(home) {
  const { people, progress, notices } = await callJson(['stats'], { home });
  expect(notices).toEqual([]);
  return [
    ...people.map(({ name, matches }) => `${name} played ${matches}`),
    ...progress.map(({ name, puzzlesSolved }) => `${name} solved ${puzzlesSolved}`),
  ];
}

test.each([['resume'], ['daily'], ['daily', 'Annie'], ['daily', 'Ann']])(
  'a daily deal that was begun before a rename goes on, and keeps the streak: %s %s',
  async (...args) => {
    const home = homeOfAnn({ 'settings.json': { player: 'Ann' } });
    await call(['daily'], { home, input: '1\n1\n' });
    const contents = () =>
      [...savesIn(home), join(home, 'progress.json'), join(home, 'settings.json')].map(readJson);
    const before = contents();
    await rename('Ann', 'Annie');
    expect(contents()).toEqual(before);

    const { stdout } = await call(args, { home, input: ALWAYS_FIRST });
    expect(stdout).not.toMatch(/\bAnn\b/);
    expect(await callJson(['daily'], { home })).toMatchObject({ finished: true, streak: 2 });
    expect(await records(home)).toEqual(['Annie played 2', 'Bo played 1', 'Annie solved 1']);
    expect(savesIn(home).map((path) => readJson(path).seats[0].name)).toEqual(['Ann', 'Ann']);
  },
);

test('a new name that has progress of its own gets both, and a write loses neither', async () => {
  const people = [
    { name: 'Ann', puzzles: ['1', '2'], days: [day(2), day(1)] },
    { name: 'Annie', puzzles: ['2', '3'], days: [day(1, [4, 5, 6]), day(0)] },
  ];
  const home = homeOfAnn({ 'progress.json': { people } });
  await rename('Ann', 'Annie');
  const both = [{ name: 'Annie', puzzlesSolved: 3, dailyDeals: 3, dailyStreak: 3 }];
  expect((await callJson(['stats'], { home })).progress).toMatchObject(both);
  new Family().progress.change('Ann', () => {});
  expect((await callJson(['stats'], { home })).progress).toMatchObject(both);
  expect(readJson(join(home, 'progress.json')).people).toMatchObject(people);
});

test('a record stays in one piece through renames, a removal and a return', async () => {
  const home = homeOfAnn({ 'matches/n.json': matchOf('Annie', 'Bo') });
  const allUnder = (name) => [`${name} played 2`, 'Bo played 2', `${name} solved 1`];
  await rename('Ann', 'Annie');
  remove('Annie');
  expect(await records(home)).toEqual(allUnder('Annie'));
  expect(readJson(join(home, 'household.json')).removed).toEqual([{ name: 'Annie', formerly: ['Ann'] }]);
  await add('Ann');
  expect(await records(home)).toEqual(allUnder('Ann'));
  for (const [from, to] of [
    ['Ann', 'Nan'],
    ['Nan', 'Nana'],
    ['Nana', 'Ann'],
    ['Ann', 'Gran'],
  ]) {
    await rename(from, to);
    new Family().progress.change(to, () => {});
    expect(await records(home)).toEqual(allUnder(to));
  }
  remove('Gran');
  expect(await records(home)).toEqual(allUnder('Gran'));
});

test("someone else can take an old name, unless the first person's records are under it", async () => {
  const home = homeOfAnn();
  await rename('Ann', 'Nan');
  await rename('Nan', 'Annie');
  await expect(add('ann')).rejects.toThrow('Annie has played as "ann"');
  await expect(rename('Bo', 'Ann')).rejects.toThrow('Annie has played as "Ann"');
  await add('Nan');
  new Family().progress.change('Nan', ({ puzzles }) => puzzles.push('2', '3'));
  remove('Nan');
  expect(await records(home)).toEqual(['Annie played 1', 'Bo played 1', 'Annie solved 1', 'Nan solved 2']);
});

test('the menu, a replay and the looks follow a rename', async () => {
  const lastTable = { seats: humans('Ann', 'Bo'), rules: {} };
  const home = homeOfAnn();
  new Family().change(() => ({ lastTable }));
  await rename('Ann', 'Annie');
  expect(new Family().people.looksAt(lastTable.seats)[0].colour).toBe('pink');
  for (const [args, input] of [
    [['--plain'], 'same table again\n'],
    [['--plain'], 'matches\n'],
    [['replay'], ''],
  ]) {
    const { stdout } = await call(args, { home, input });
    expect(stdout).toContain('Annie');
    expect(stdout).not.toMatch(/\bAnn\b/);
  }
});

test('two seats of one match never get the same name', async () => {
  const home = homeOfAnn({ 'matches/m.json': matchOf('Ann', 'Annie') });
  change(renameMember('Ann', { name: 'Annie' }));
  expect((await call(['replay'], { home })).stdout).toContain('Ann and Annie');
});

test('a match that is reviewed before and after a rename counts once', async () => {
  const match = matchOf('Ann', 'Bo');
  const home = homeOfAnn({ 'matches/m.json': { ...match, rounds: match.rounds.slice(0, 1) } });
  await callJson(['review', '--jobs', '1'], { home });
  await rename('Ann', 'Annie');
  expect((await callJson(['review', '--jobs', '1'], { home })).people[0].name).toBe('Annie');
  const { progress } = await callJson(['stats'], { home });
  expect(progress.map(({ name, lossPerChoice }) => `${name} ${lossPerChoice.length}`)).toEqual([
    'Annie 1',
    'Bo 1',
  ]);
});

test('a home in which an earlier release left a second Ann opens whole', async () => {
  const home = homeOfAnn({
    'household.json': { people: [{ name: 'Annie', formerly: ['Ann'] }] },
    'progress.json': {
      people: [
        { name: 'Annie', puzzles: ['1'], days: [day(1)] },
        { name: 'Ann', days: [day(0)] },
      ],
    },
  });
  expect((await callJson(['stats'], { home })).progress).toMatchObject([
    { name: 'Annie', puzzlesSolved: 1, dailyStreak: 2 },
  ]);
  expect(readdirSync(home).filter((name) => /bak|damaged/.test(name))).toEqual([]);
});

test.each([
  ["D'Arcy", 'D’Arcy'],
  ['Mary Jo', 'Mary  Jo'],
  ['Mary Jo', 'mary\u00A0jo'],
  ['Ann', 'A\u200Dnn\uFE0F'],
  ['Zoë', 'Zoe\u200C\u0308'],
])('%j and %j are one person, with one record and one daily deal', async (one, other) => {
  const home = newHome({ 'matches/m.json': matchOf(one, 'Bo'), 'matches/n.json': matchOf(other, 'Bo') });
  expect((await callJson(['stats'], { home })).people.map(({ matches }) => matches)).toEqual([2, 2]);
  expect((await call(['play', one, other], { home })).stderr).toContain('used twice');
  await expect(add(one, other)).rejects.toThrow('used twice');
  await call(['daily', one], { home, input: '1\n' });
  await call(['daily', other], { home, input: '1\n' });
  expect(savesIn(home).filter((path) => path.includes('daily'))).toHaveLength(1);
});

test.each([
  ['Ann A', 'Anna'],
  ['Zoë', 'Zoe'],
  ['🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}', '🏴'],
])('%j and %j are two', (one, other) => expect(looseNameKey(one)).not.toBe(looseNameKey(other)));

test('two of the household whose names differ only so keep their own records, through a rename too', async () => {
  const home = newHome({
    'household.json': { people: [{ name: "D'Arcy" }, { name: 'D’Arcy' }] },
    'matches/m.json': matchOf("D'Arcy", 'D’Arcy'),
    'matches/n.json': matchOf('D’Arcy', 'Bo'),
  });
  expect(await records(home)).toEqual(['D’Arcy played 2', "D'Arcy played 1", 'Bo played 1']);
  await rename('D’Arcy', 'Darcy B');
  expect(await records(home)).toEqual(['Darcy B played 2', "D'Arcy played 1", 'Bo played 1']);
});

test("a new person gets a removed person's record only under a name that was played, and only when asked", async () => {
  const home = newHome({
    'household.json': { version: 2, people: [{ name: 'Bo' }], removed: [{ name: 'Mia', formerly: ['Sam'] }] },
    'matches/m.json': matchOf('Mia', 'Bo'),
  });
  const { stdout } = await call([], { home, input: 'n\nadd\nSam\nadd\nYou\nadd\nMia\nno\n' });
  expect(stdout).toMatch(/"You" is for someone[\s\S]*already played as Mia/);
  expect(new Family().household.people.map(({ name }) => name)).toEqual(['Bo', 'Sam']);
  await call([], { home, input: 'n\nadd\nMia\nyes\n' });
  expect([new Family().household.people.length, await records(home)]).toEqual([
    3,
    ['Mia played 1', 'Bo played 1'],
  ]);
});

test('the solo player stays themselves when an earlier name is let go', async () => {
  const home = homeOfAnn({ 'settings.json': { player: 'Ann' } });
  await call([], { home, input: 'n\nann\ne\nname\nAnne\nonce\nlet\nyes\n' });
  expect([new Family().people.member('Ann'), readJson(join(home, 'settings.json')).player]).toEqual([
    undefined,
    'Anne',
  ]);
});

test('two guests who sat at one table under both spellings stay two at every table', async () => {
  const home = newHome({
    'matches/m.json': matchOf("D'Arcy", 'D’Arcy'),
    'matches/n.json': matchOf('D’Arcy', 'Bo'),
  });
  expect(await records(home)).toEqual(['D’Arcy played 2', "D'Arcy played 1", 'Bo played 1']);
});

test('an earlier name that is let go takes its matches and its progress with it', async () => {
  const home = homeOfAnn({
    'household.json': { people: [{ name: 'Anna', formerly: ['Ann'] }, { name: 'Bo' }] },
    'matches/n.json': matchOf('Anna', 'Bo'),
  });
  new Family().progress.change('Anna', ({ puzzles }) => puzzles.push('2', '3'));
  expect(await records(home)).toEqual(['Anna played 2', 'Bo played 2', 'Anna solved 3']);
  change(letNameGo('Anna', 'Ann'));
  expect((await records(home)).sort()).toEqual([
    'Ann played 1',
    'Ann solved 1',
    'Anna played 1',
    'Anna solved 2',
    'Bo played 2',
  ]);
});

test('nobody is seated twice under an earlier name, and a guest who types it gets neither her seat nor her token', async () => {
  const home = newHome({ 'household.json': { people: [{ name: 'Mia', formerly: ['Sam'] }] } });
  expect(await call(['play', 'Sam', 'Mia'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"Sam" and "Mia" are one person'),
  });
  const { link } = await host(['host', 'Mia', 'Bo'], { home });
  const { token } = (await send(`${link}/join`, { name: 'Mia' })).body;
  expect(await send(`${link}/join`, { name: 'sam' })).toMatchObject({
    status: 409,
    body: { error: expect.stringContaining('an earlier name of Mia') },
  });
  expect((await send(`${link}/here`, { token })).status).toBe(204);
});

test("a token from before a rename takes its owner's seat", async () => {
  const home = newHome({
    'household.json': { people: [{ name: 'Annie', formerly: ['Ann'] }] },
    'link.json': readFileSync(fixture('version-1/link.json')),
  });
  const { link } = await host(['host', 'Bo', 'Annie'], { home });
  const device = await Object.assign(new Device(), {
    link,
    token: '0123456789abcdef0123456789abcdef',
  }).listen();
  expect(device.latest.seat).toBe(1);
});
