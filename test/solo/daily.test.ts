import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { createBot } from '../../src/bots/levels.js';
import { daily, dailyMatch } from '../../src/modes/daily/daily.js';
import { dailyFor, dailyResult, finishedDay } from '../../src/modes/daily/results.js';
import { dayAfter, localDay, streakOf } from '../../src/storage/days.js';
import { changePerson, dailyStreak, loadProgress, personIn } from '../../src/storage/progress.js';
import { call, callJson } from '../support/call.js';
import { fixture, KEYS, newHome, playUntil, readJson, run, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

const ALWAYS_FIRST = '1\n'.repeat(200);
const DAY = ['--date', '2024-02-29'];

afterEach(() => vi.useRealTimers());

const setClock = (day, hour = 12) =>
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T${String(hour).padStart(2, '0')}:00`) });
/** Plays a try to its end, as the table would. */
async function finish(match, mode = daily(match, match.record.daily.date), level = 'easy') {
  await match.play({ person: createBot(level, { seed: 1 }), onStep() {} });
  mode.onFinish();
}
const streak = () => dailyStreak(personIn(loadProgress(), 'Ann'));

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
  expect(result.share).toMatch(/^.*: \d+ of \d+ good choices\n[\s\S]*\nnpx go-boom daily --date 2024-02-29$/);
  const { decisions } = await callJson(['review'], { home });
  expect(result.choices).toEqual(decisions.map(({ round, loss }) => ({ round, loss })));
  expect(first.stdout.match(/(?<=par was )\d+/g).map(Number)).toEqual(result.par);
  expect(result.points).toEqual((await callJson(['replay'], { home })).rounds.map(({ points }) => points[0]));

  expect((await call(['daily', 'Ann', ...DAY], { home, input: '2\n1\n'.repeat(200) })).stdout).toContain(
    'This practice',
  );
  expect(await callJson(['daily', 'Ann', ...DAY], { home })).toEqual(result);
  expect(await callJson(['daily', 'Bo', ...DAY], { home })).toMatchObject({
    finished: false,
    points: [],
    par: result.par,
  });
});

test('quitting resumes it, by either command, and the cards are the same for everyone', async () => {
  const [home, other] = [newHome(), newHome()];
  await call(['daily', ...DAY], { home, input: '1\n1\n' });
  expect((await call(['resume'], { home, input: 'hint\n1\n' })).stdout).toContain('no hints');
  await call(['daily', ...DAY], { home, input: '1\n'.repeat(17) });
  await call(['daily', 'Bo', ...DAY], { home: other, input: '1\n'.repeat(20) });
  expect(readJson(savesIn(other)[0]).rounds.length).toBeGreaterThan(1);
  expect(savesIn(home).map((path) => readJson(path).rounds)).toEqual([readJson(savesIn(other)[0]).rounds]);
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

test('a streak survives midnight and a clock set back, and an earlier day does not mend it', async () => {
  newHome();
  setClock('2025-03-29');
  await finish(dailyMatch(dailyFor('Ann')));
  setClock('2025-03-30', 23);
  const late = dailyMatch(dailyFor('Ann'));
  setClock('2025-03-31', 0);
  await finish(late);
  expect(streak()).toBe(2);
  setClock('2025-03-20');
  expect([streak(), finishedDay(dailyFor('Ann', '2025-03-30')).onTime]).toEqual([2, true]);
  setClock('2025-04-01');
  expect(streak()).toBe(0);
  await finish(dailyMatch(dailyFor('Ann', '2025-03-31')));
  await finish(dailyMatch(dailyFor('Ann')));
  expect(streak()).toBe(1);
});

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

test('damaged progress is named and set aside, twice over, and a finished day is found again from its save', async () => {
  const home = newHome();
  const path = join(home, 'progress.json');
  await finish(dailyMatch(dailyFor('Ann')));
  const { points } = await dailyResult(dailyFor('Ann'));
  for (const [damage, aside] of [
    ['{"format"', 'progress.json.damaged'],
    ['{"people": 3}', 'progress.json.damaged-2'],
  ]) {
    writeFileSync(path, damage);
    expect(await dailyResult(dailyFor('Ann'))).toMatchObject({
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
    await finish(dailyMatch(dailyFor('Ann')));
  }
  writeFileSync(join(home, 'progress.json'), '{x');
  expect((await dailyResult(dailyFor('Ann'))).streak).toBe(2);
});

test('a date in the place of the name is refused', async () => {
  expect(await call(['daily', '2024-02-29'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--date 2024-02-29'),
  });
});

test('progress from a newer game is left alone', () => {
  const home = newHome({ 'progress.json': '{"version": 2}' });
  expect(changePerson('Ann', ({ puzzles }) => puzzles.push('1')).notice).toContain('newer go-boom');
  expect([readdirSync(home), readJson(join(home, 'progress.json'))]).toEqual([
    ['progress.json'],
    { version: 2 },
  ]);
});

test('version 1 progress opens whole, and stays whole when it is added to', async () => {
  const stored = readJson(fixture('version-1/progress.json'));
  const home = newHome({ 'progress.json': stored });
  expect(loadProgress()).toEqual({ people: stored.people });
  changePerson('Bo', () => {});
  expect(readJson(join(home, 'progress.json')).people.slice(0, -1)).toEqual(stored.people);
  expect((await call(['stats'], { home })).stdout).toMatch(
    /Ann\nPuzzles +1 of[\s\S]*Points lost a choice: \d\.\d\d\. Lower is better\.\n\n/,
  );
});

test('games that finish at once lose nothing of one another', async () => {
  const home = newHome();
  const names = ['Ann', 'Bo', 'Cy', 'Di'];
  await Promise.all(names.map((name) => run(['daily', name, ...DAY], { home, input: ALWAYS_FIRST })));
  expect(names.map((name) => personIn(loadProgress(), name).days[0].par.length)).toEqual([3, 3, 3, 3]);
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
  expect(game.printed.trim()).toMatch(
    /^Go Boom daily [\d-]+: .*\nRound 1: .*\n.*\n.*\n.*Streak: 1 day\nnpx go-boom daily .*$/,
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
  for (const id of ['1', '2']) changePerson('Ann', ({ puzzles }) => puzzles.push(id));
  expect(personIn(loadProgress(), 'Ann').puzzles).toEqual(['1', '2']);
});

test('one deal in two windows is one try: the window that falls behind is practice', async () => {
  const home = newHome();
  const [first, second] = [dailyMatch(dailyFor('Ann')), dailyMatch(dailyFor('Ann'))];
  const stop = new AbortController();
  await first.play({ person: {}, onStep: () => stop.abort(), signal: stop.signal }).catch(() => {});
  const behind = daily(second, localDay());
  await finish(second, behind, 'random');
  expect([behind.terms.subject, behind.notice, finishedDay(dailyFor('Ann'))]).toEqual([
    `Practice ${localDay()}`,
    expect.stringContaining('another window'),
    undefined,
  ]);
  await finish(first);
  expect((await dailyResult(dailyFor('Ann'))).points).toEqual(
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

const storedDay = (date, onTime = true) => ({ date, points: [1, 2, 3], par: [0, 0, 0], onTime });

test('an earlier day has the streak that it had then, and keeps the result that an older game stored', async () => {
  const days = ['01', '02', '03', '05', '06'].map((day) => storedDay(`2025-03-${day}`));
  newHome({ 'progress.json': { people: [{ name: 'Ann', days }] } });
  setClock('2025-03-06');
  const results = [];
  for (const day of ['02', '03', '05', '06'])
    results.push(await dailyResult(dailyFor('Ann', `2025-03-${day}`)));
  expect(results.map(({ streak }) => streak)).toEqual([2, 3, 1, 2]);
  for (const result of results)
    expect(result).toMatchObject({ points: [1, 2, 3], choices: [], bestStreak: 3 });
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
  const share = `${((100 * good) / all).toFixed(0)}%`;
  expect(game.screen).toMatch(new RegExp(`Streak: 7 days[\\s\\S]*6pt\\s+${share}`));
  await game.press('c', 'if your terminal allows');
  expect(game.clipboard).toContain(`${good} of ${all}`);
  await game.press('v', 'choices were good');
  await game.press(KEYS.escape, 'c copy');
  await game.press(KEYS.escape, new RegExp(`Daily deal +✓ ${share}`));
});
