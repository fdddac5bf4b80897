import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { firstTryPath } from '../../src/family/dailies.js';
import { Family } from '../../src/family/family.js';
import { dailyFor, dailyResult } from '../../src/modes/daily/results.js';
import { think } from '../../src/runtime/thinking.js';
import { streakOf } from '../../src/words/days.js';
import { call, callJson } from '../support/call.js';
import { setClock, storedDay } from '../support/daily.js';
import { fixture, newHome, readJson, run, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

const ALWAYS_FIRST = '1\n'.repeat(200);
const DAY = ['--date', '2024-02-29'];

test('quitting resumes it, by either command, and the cards are the same for everyone', async () => {
  const [home, other] = [newHome(), newHome()];
  await call(['daily', ...DAY], { home, input: '1\n1\n' });
  expect((await call(['resume'], { home, input: 'hint\n1\n' })).stdout).toContain('no hints');
  await call(['daily', ...DAY], { home, input: '1\n'.repeat(17) });
  await call(['daily', 'Bo', ...DAY], { home: other, input: '1\n'.repeat(20) });
  expect(readJson(savesIn(other)[0]).rounds.length).toBeGreaterThan(1);
  expect(savesIn(home).map((path) => readJson(path).rounds)).toEqual([readJson(savesIn(other)[0]).rounds]);
});

test('a finished deal opens at its result in both front ends, and can be practised from there', async () => {
  const home = newHome();
  const { stdout } = await call(['daily', ...DAY], { home, input: ALWAYS_FIRST });
  expect(stdout).toContain('Go Boom daily 2024-02-29');
  expect(stdout).not.toContain('npx');
  expect((await call(['daily', ...DAY], { home, input: 'r\n' })).stdout).toMatch(
    /Go Boom daily 2024-02-29[\s\S]*Practise \(r\)[\s\S]*as practice[\s\S]*Your turn/,
  );
  const game = open(['daily', ...DAY], { home });
  await game.waitFor(/good choices[\s\S]*r practise/);
  await game.press('r', 'This is practice');
});

test.each(['2999-01-01', '2025-02-29', '2025-13-01', '2025-1-1', 'today'])(
  '--date %s is refused',
  async (date) => {
    expect(await call(['daily', '--date', date])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/future|not a date/),
    });
  },
);

test('a streak runs over the ends of months and years, and is not hidden by a day far ahead', () => {
  expect(streakOf(['2024-02-28', '2024-02-29', '2024-03-01', '2030-01-01'], '2024-03-02')).toBe(3);
  expect(streakOf(['2024-12-31', '2025-01-01'], '2025-01-01')).toBe(2);
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])('today is the local date in %s', async (TZ) => {
  const today = () => new Date().toLocaleDateString('sv', { timeZone: TZ });
  const before = today();
  const [, date] = /daily deal of ([\d-]+)/.exec((await run(['daily'], { env: { TZ } })).stdout);
  expect([before, today()]).toContain(date);
});

test('a date in the place of the name is refused', async () => {
  expect(await call(['daily', '2024-02-29'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--date 2024-02-29'),
  });
});

test('progress from a newer game is left alone', () => {
  const home = newHome({ 'progress.json': '{"version": 2}' });
  expect(new Family().progress.change('Ann', ({ puzzles }) => puzzles.push('1')).notice).toContain(
    'newer go-boom',
  );
  expect([readdirSync(home), readJson(join(home, 'progress.json'))]).toEqual([
    ['progress.json'],
    { version: 2 },
  ]);
});

test('version 1 progress opens whole, and stays whole when it is added to', async () => {
  const stored = readJson(fixture('version-1/progress.json'));
  const home = newHome({ 'progress.json': stored });
  expect(new Family().progress.load()).toEqual({ people: stored.people });
  new Family().progress.change('Bo', () => {});
  expect(readJson(join(home, 'progress.json')).people.slice(0, -1)).toEqual(stored.people);
  expect((await call(['stats'], { home })).stdout).toMatch(
    /Ann\n +Solved 1 of .*Played 1 daily deal\. +Has had one match reviewed\.\n\n/,
  );
});

test('where nothing can be stored, the daily still ends with its result, and puzzles still move on', async () => {
  const home = newHome({ blocked: 'a file' });
  const env = { GO_BOOM_HOME: join(home, 'blocked') };
  expect(await call(['daily', ...DAY], { home, env, input: ALWAYS_FIRST })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Round 3: .*\n\d+ points?, .* par/),
    stderr: expect.stringContaining('Progress is not being kept'),
  });
  vi.stubEnv('GO_BOOM_HOME', env.GO_BOOM_HOME);
  const { progress } = new Family();
  for (const id of ['1', '2']) progress.change('Ann', ({ puzzles }) => puzzles.push(id));
  expect(progress.of('Ann').person.puzzles).toEqual(['1', '2']);
});

test('an earlier day has the streak that it had then, and keeps the result that an older game stored', async () => {
  const days = ['01', '02', '03', '05', '06'].map((day) => storedDay(`2025-03-${day}`));
  newHome({ 'progress.json': { people: [{ name: 'Ann', days }] } });
  setClock('2025-03-06');
  const results = [];
  for (const day of ['02', '03', '05', '06'])
    results.push(await dailyResult(new Family(), dailyFor(new Family(), 'Ann', `2025-03-${day}`)));
  expect(results.map(({ streak }) => streak)).toEqual([2, 3, 1, 2]);
  for (const result of results)
    expect(result).toMatchObject({ points: [1, 2, 3], choices: [], bestStreak: 3 });
});

test('Continue says that a match is a daily deal, and of which day', async () => {
  const home = newHome();
  await call(['daily', ...DAY], { home, input: '1\n' });
  expect(await open([], { home }).waitFor('Continue')).toMatch(
    /Continue +Daily, medium bots[\s\S]*The deal of 2024-02-29: You 0/,
  );
});

test('lost days are found again from their saves, with one write', async () => {
  const home = newHome();
  await call(['daily', 'Ann', ...DAY], { home, input: ALWAYS_FIRST });
  const saved = readJson(savesIn(home)[0]);
  for (const date of ['2024-02-26', '2024-02-27', '2024-02-28']) {
    const copy = { ...saved, daily: { date, onTime: true }, updated: `${date}T12:00` };
    writeFileSync(firstTryPath({ name: 'Ann', date }), JSON.stringify(copy));
  }
  rmSync(join(home, 'progress.json'));
  const family = new Family();
  const writes = vi.spyOn(family.progress, 'change');
  await think(family.dailies.catchUp('Ann'));
  expect([writes.mock.calls.length, family.progress.of('Ann').person.days.length]).toEqual([1, 4]);
  expect((await callJson(['daily', 'Ann', ...DAY], { home })).bestStreak).toBe(3);
});
