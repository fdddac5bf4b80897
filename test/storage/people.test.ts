import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dayAfter, localDay } from '../../src/days.js';
import { changeHousehold, loadHousehold, looksAt } from '../../src/storage/household.js';
import { memberNamed } from '../../src/storage/people.js';
import { changePerson } from '../../src/storage/progress.js';
import { addMember, removeMember, renameMember } from '../../src/viewer/controls/household.js';
import { call, callJson } from '../support/call.js';
import { fixture, newHome, readJson, savesIn } from '../support/program.js';

const ALWAYS_FIRST = '1\n'.repeat(200);
const ANN = { people: [{ name: 'Ann', colour: 'pink' }, { name: 'Bo' }] };
const humans = (...names) => names.map((name) => ({ name, kind: 'human' }));
const matchOf = (...names) => ({ ...readJson(fixture('refereed/2-seats.json')), seats: humans(...names) });
const day = (daysAgo, points = [1, 2, 3]) => ({ date: dayAfter(localDay(), -daysAgo), points, onTime: true });

const form = { change: (change) => changeHousehold(change, loadHousehold().household) };
const member = (name) => memberNamed(loadHousehold().household, name);
const rename = (from, to) => renameMember(form, member(from), to);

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
    rename('Ann', 'Annie');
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
  rename('Ann', 'Annie');
  const both = [{ name: 'Annie', puzzlesSolved: 3, dailyDeals: 3, dailyStreak: 3 }];
  expect((await callJson(['stats'], { home })).progress).toMatchObject(both);
  changePerson('Ann', () => {});
  expect((await callJson(['stats'], { home })).progress).toMatchObject(both);
  expect(readJson(join(home, 'progress.json')).people[0].days).toEqual(people.flatMap(({ days }) => days));
});

test('a record stays in one piece through renames, a removal and a return', async () => {
  const home = homeOfAnn({ 'matches/n.json': matchOf('Annie', 'Bo') });
  const allUnder = (name) => [`${name} played 2`, 'Bo played 2', `${name} solved 1`];
  rename('Ann', 'Annie');
  removeMember(form, member('Annie'));
  expect(await records(home)).toEqual(allUnder('Annie'));
  expect(readFileSync(join(home, 'removed-people.json'), 'utf8')).toBe(
    readFileSync(fixture('version-1/removed-people.json'), 'utf8'),
  );
  addMember(form, 'Ann');
  expect(await records(home)).toEqual(allUnder('Ann'));
  for (const [from, to] of [
    ['Ann', 'Nan'],
    ['Nan', 'Nana'],
    ['Nana', 'Ann'],
    ['Ann', 'Gran'],
  ]) {
    rename(from, to);
    changePerson(to, () => {});
    expect(await records(home)).toEqual(allUnder(to));
  }
  removeMember(form, member('Gran'));
  expect(await records(home)).toEqual(allUnder('Gran'));
});

test("someone else can take an old name, unless the first person's records are under it", async () => {
  const home = homeOfAnn();
  rename('Ann', 'Nan');
  rename('Nan', 'Annie');
  expect(() => addMember(form, 'ann')).toThrow('Annie has played as "ann"');
  expect(() => rename('Bo', 'Ann')).toThrow('Annie has played as "Ann"');
  addMember(form, 'Nan');
  changePerson('Nan', ({ puzzles }) => puzzles.push('2', '3'));
  removeMember(form, member('Nan'));
  expect(await records(home)).toEqual(['Annie played 1', 'Bo played 1', 'Annie solved 1', 'Nan solved 2']);
});

test('the menu, a replay and the looks follow a rename', async () => {
  const lastTable = { seats: humans('Ann', 'Bo'), rules: {} };
  const home = homeOfAnn({ 'settings.json': { lastTable } });
  rename('Ann', 'Annie');
  expect(looksAt(lastTable.seats)[0].colour).toBe('pink');
  for (const [args, input] of [
    [['--plain'], 'same table again\n'],
    [['--plain'], 'saved matches\n'],
    [['replay'], ''],
  ]) {
    const { stdout } = await call(args, { home, input });
    expect(stdout).toContain('Annie');
    expect(stdout).not.toMatch(/\bAnn\b/);
  }
});

test('two seats of one match never get the same name', async () => {
  const home = homeOfAnn({ 'matches/m.json': matchOf('Ann', 'Annie') });
  rename('Ann', 'Annie');
  expect((await call(['replay'], { home })).stdout).toContain('Ann and Annie');
});

test('a match that is reviewed before and after a rename counts once', async () => {
  const match = matchOf('Ann', 'Bo');
  const home = homeOfAnn({ 'matches/m.json': { ...match, rounds: match.rounds.slice(0, 1) } });
  await callJson(['review', '--jobs', '1'], { home });
  rename('Ann', 'Annie');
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
