import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { Family } from '../../src/family/family.js';
import { dailyStreak } from '../../src/family/progress.js';
import { daily, dailyMatch } from '../../src/modes/daily/daily.js';
import { dailyFor, dailyResult } from '../../src/modes/daily/results.js';
import { dayAfter, localDay } from '../../src/words/days.js';
import { call, callJson } from '../support/call.js';
import { finish, setClock, storedDay } from '../support/daily.js';
import { KEYS, newHome, playUntil, run, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

const ALWAYS_FIRST = '1\n'.repeat(200);
const DAY = ['--date', '2024-02-29'];

beforeEach(() => setClock('2025-06-14'));

const streak = () => dailyStreak(new Family().progress.of('Ann').person);

test('the first finished try counts, for its own name, and a later one is practice', async () => {
  const home = newHome();
  const first = await call(['daily', 'Ann', ...DAY], { home, input: `hint\nundo\n${ALWAYS_FIRST}` });
  expect(first.stdout.match(/has no hints and no undo/g)).toHaveLength(2);
  const result = await callJson(['daily', 'ann', ...DAY], { home });
  const three = Array(3).fill(expect.any(Number));
  expect(result).toEqual({
    date: DAY[1],
    finished: true,
    points: three,
    par: three,
    choices: expect.any(Array),
    streak: 0,
    bestStreak: 0,
    share: expect.stringContaining(DAY[1]),
  });
  expect(first.stdout).toContain(result.share);
  expect(result.share).not.toMatch(/[♠♥♣♦]|\b(10|[2-9JQKA])[SHCD]\b| of [a-z]/);
  expect(result.share.match(/[🟩🟨🟥]/gu)).toEqual(
    result.choices.map(({ loss }) => (loss < 1 ? '🟩' : loss < 4 ? '🟨' : '🟥')),
  );
  expect(result.share).toMatch(/^.*: \d+ of \d+ good choices\n[\s\S]* par\. Played late$/);
  const { decisions } = await callJson(['review'], { home });
  expect(result.choices).toEqual(decisions.map(({ round, loss }) => ({ round, loss })));
  expect(first.stdout.match(/(?<=par was )\d+/g).map(Number)).toEqual(result.par);
  expect(result.points).toEqual((await callJson(['replay'], { home })).rounds.map(({ points }) => points[0]));

  expect(
    (await call(['daily', 'Ann', ...DAY], { home, input: `r\n${'2\n1\n'.repeat(200)}` })).stdout,
  ).toContain('This practice');
  expect(await callJson(['daily', 'Ann', ...DAY], { home })).toEqual(result);
  expect(await callJson(['daily', 'Bo', ...DAY], { home })).toMatchObject({
    finished: false,
    points: [],
    par: result.par,
  });
});

test('a streak survives midnight and a clock set back, and an earlier day does not mend it', async () => {
  newHome();
  setClock('2025-03-29');
  await finish(dailyMatch(new Family(), dailyFor(new Family(), 'Ann')));
  setClock('2025-03-30', 23);
  const late = dailyMatch(new Family(), dailyFor(new Family(), 'Ann'));
  setClock('2025-03-31', 0);
  await finish(late);
  expect(streak()).toBe(2);
  setClock('2025-03-20');
  expect([
    streak(),
    new Family().dailies.finishedDay(dailyFor(new Family(), 'Ann', '2025-03-30')).onTime,
  ]).toEqual([2, true]);
  setClock('2025-04-01');
  expect(streak()).toBe(0);
  await finish(dailyMatch(new Family(), dailyFor(new Family(), 'Ann', '2025-03-31')));
  await finish(dailyMatch(new Family(), dailyFor(new Family(), 'Ann')));
  expect(streak()).toBe(1);
});

test('damaged progress is named and set aside, twice over, and a finished day is found again from its save', async () => {
  const home = newHome();
  const path = join(home, 'progress.json');
  await finish(dailyMatch(new Family(), dailyFor(new Family(), 'Ann')));
  const { points } = await dailyResult(new Family(), dailyFor(new Family(), 'Ann'));
  for (const [damage, aside] of [
    ['{"format"', 'progress.json.damaged'],
    ['{"people": 3}', 'progress.json.damaged-2'],
  ]) {
    writeFileSync(path, damage);
    expect(await dailyResult(new Family(), dailyFor(new Family(), 'Ann'))).toMatchObject({
      points,
      notice: expect.stringContaining(`kept as ${aside}:`),
    });
    expect(readFileSync(join(home, aside), 'utf8')).toBe(damage);
  }
});

test('a streak is found again from the saves when the progress file is lost', async () => {
  const home = newHome();
  for (const day of ['2025-03-29', '2025-03-30']) {
    setClock(day);
    await finish(dailyMatch(new Family(), dailyFor(new Family(), 'Ann')));
  }
  writeFileSync(join(home, 'progress.json'), '{x');
  expect((await dailyResult(new Family(), dailyFor(new Family(), 'Ann'))).streak).toBe(2);
});

test('games that finish at once lose nothing of one another', async () => {
  const home = newHome();
  const names = ['Ann', 'Bo', 'Cy', 'Di'];
  await Promise.all(names.map((name) => run(['daily', name, ...DAY], { home, input: ALWAYS_FIRST })));
  expect(names.map((name) => new Family().progress.of(name).person.days[0].par.length)).toEqual([3, 3, 3, 3]);
});

test('on the full screen it is one key from the menu, ends against par, and prints what to share on leaving', async () => {
  const game = open(['--speed', 'instant'], { columns: 50, rows: 16 });
  await game.waitFor('Quick game');
  await game.press('d', /Daily \d/);
  await playUntil(game, /Enter see your result/);
  await game.confirm(KEYS.enter, /good choices[\s\S]*Streak: 1 day[\s\S]*Round 3 .*\(par \d+\)/);
  expect(game.screen).not.toContain('Mon');
  game.send('q');
  await game.waitFor(() => game.hasExited);
  expect(game.printed.trim()).toMatch(/^Go Boom daily [\d-]+: .*\nRound 1: .*\n.*\n.*\n.*Streak: 1 day$/);
});

test('one deal in two windows is one try: the window that falls behind is practice', async () => {
  const home = newHome();
  const [first, second] = [
    dailyMatch(new Family(), dailyFor(new Family(), 'Ann')),
    dailyMatch(new Family(), dailyFor(new Family(), 'Ann')),
  ];
  const stop = new AbortController();
  await first.play({ person: {}, onStep: () => stop.abort(), signal: stop.signal }).catch(() => {});
  const behind = daily(new Family(), second, localDay());
  await finish(second, behind, 'random');
  expect([
    behind.terms.subject,
    behind.notice,
    new Family().dailies.finishedDay(dailyFor(new Family(), 'Ann')),
  ]).toEqual([`Practice ${localDay()}`, expect.stringContaining('another window'), undefined]);
  await finish(first);
  expect((await dailyResult(new Family(), dailyFor(new Family(), 'Ann'))).points).toEqual(
    first.state.results.map(({ points }) => points[0]),
  );
  expect(savesIn(home)).toHaveLength(1);
});

test("a copy of a day's save is practice once the day is finished, and no second match in the stats", async () => {
  const home = newHome();
  await call(['daily', ...DAY], { home });
  copyFileSync(savesIn(home)[0], join(home, 'matches/copy.json'));
  await call(['daily', ...DAY], { home, input: ALWAYS_FIRST });
  const stats = await callJson(['stats'], { home });
  const { stdout } = await call(['resume'], { home, input: '2\n1\n'.repeat(200) });
  expect(stdout).toContain('This practice');
  expect(await callJson(['stats'], { home })).toEqual({ ...stats, matches: 1, unfinished: 0 });
});

test("just after midnight, the new day's deal says that yesterday's can still save the streak", async () => {
  const home = newHome();
  setClock('2025-03-01', 23);
  await call(['daily', 'Ann'], { home, input: '1\n' });
  setClock('2025-03-02', 0);
  const reminder = 'still counts for your streak: go-boom daily Ann --date 2025-03-01';
  expect((await call(['daily', 'Ann'], { home })).stdout).toContain(reminder);
  await call(['daily', 'Ann', '--date', '2025-03-01'], { home, input: ALWAYS_FIRST });
  expect((await call(['daily', 'Ann'], { home })).stdout).not.toContain(reminder);
  expect((await callJson(['daily', 'Ann'], { home })).streak).toBe(1);
});

test('the result shows the month, copies its text, opens the review, and ticks the menu', async () => {
  const days = [6, 5, 4, 3, 2, 1].map((ago) => storedDay(dayAfter(localDay(), -ago)));
  const game = open(['daily', '--speed', 'instant'], {
    home: newHome({ 'progress.json': { people: [{ name: 'You', days }] } }),
  });
  await game.waitFor('the same cards for everyone');
  expect(await game.press('?', 'Keys')).not.toMatch(/hint|Undo/);
  await game.press('?', 'Enter play');
  await playUntil(game, /par was \d+[\s\S]*Enter see your result/);
  const [, good, all] = /(\d+) of (\d+) good choices/.exec(await game.goOn('c copy'));
  const share = `${good}/${all}`;
  expect(game.screen).toMatch(new RegExp(`Streak: 7 days[\\s\\S]*6pt\\s+${share}`));
  await game.press('c', 'if your terminal allows');
  expect(game.clipboard).toContain(`${good} of ${all}`);
  await game.press('v', 'were good');
  await game.press(KEYS.escape, 'c copy');
  await game.press(KEYS.escape, /Daily deal +✓ 7-day streak/);
});
