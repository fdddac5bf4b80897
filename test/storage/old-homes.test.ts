/*
 * Home folders that releases wrote must open whole for ever. When this fails, mend the game: a home never changes.
 * Beside each, `expected.json` holds what the release ede7f5e printed for it on the following day.
 */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { call } from '../support/call.js';
import { host, send } from '../support/host.js';
import { oldHome } from '../support/old-home.js';
import { fixture, readJson, run } from '../support/program.js';

const HOMES = [
  { release: '2313bbb', nextDay: '2025-03-02', dailyPlayer: 'Ann', solver: 'Ann', clean: false },
  { release: '5717aee', nextDay: '2025-04-02', dailyPlayer: 'Ann', solver: 'Ann', clean: true },
  { release: 'ede7f5e', nextDay: '2025-05-02', dailyPlayer: 'D’Arcy', solver: 'Annie', clean: true },
];

const FIRST_CHOICES = '1\n'.repeat(300);

const expectedOf = (release) => readJson(fixture(`released-${release}/expected.json`));

function expectNothingSetAside(home) {
  expect(readdirSync(home, { recursive: true }).filter((name) => /\.(bak|damaged)/.test(name))).toEqual([]);
}

/** Every command must succeed, give no notice and set no file aside. */
function openHome({ release, nextDay }) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${nextDay}T12:00`) });
  onTestFinished(() => vi.useRealTimers());
  const home = oldHome(release);
  const game = async (args, input = '') => {
    const { status, stdout, stderr } = await call(args, { home, input });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expectNothingSetAside(home);
    return stdout;
  };
  return { home, game, json: async (...args) => JSON.parse(await game([...args, '--json'])) };
}

const isDArcy = ({ name }) => /^D['’]Arcy$/.test(name);
const onlyPeople = (stats, holds) => ({
  ...stats,
  people: stats.people.filter(holds),
  progress: stats.progress.filter(holds),
});

describe.each(HOMES)('the home of $release', (old) => {
  const expected = expectedOf(old.release);

  test('has its stats', async () => {
    const isOther = (person) => !isDArcy(person);
    const stats = await openHome(old).json('stats');
    expect(onlyPeople(stats, isOther)).toMatchObject(onlyPeople(expected.stats, isOther));
  });

  test('has every save', async () => {
    const { home, json } = openHome(old);
    const results = {};
    for (const name of readdirSync(join(home, 'matches')))
      results[name] = await json('replay', `matches/${name}`);
    expect(results).toEqual(expected.replays);
  });

  test('has its daily deal', async () => {
    const day = await openHome(old).json('daily', old.dailyPlayer, '--date', expected.daily.date);
    expect(day).toMatchObject(expected.daily);
  });

  test('has its solved puzzle', async () => {
    const { puzzles } = await openHome(old).json('puzzle', '--name', old.solver);
    expect(puzzles.filter(({ solved }) => solved)).toMatchObject([{ id: '1', clean: old.clean }]);
  });

  test('plays its unfinished match on, which then joins the stats', async () => {
    const { game, json } = openHome(old);
    await game(['resume'], FIRST_CHOICES);
    expect(await json('replay')).toEqual(expected.resumed);
    const { matches, unfinished } = expected.stats;
    expect(await json('stats')).toMatchObject({ matches: matches + 1, unfinished: unfinished - 1 });
  });

  test('keeps its progress when more is added', async () => {
    const { game, json } = openHome(old);
    await game(['puzzle', '1', '--name', 'Newcomer'], '6D\n2H\n');
    const { progress } = await json('stats');
    expect(progress.map(({ name }) => name)).toContain('Newcomer');
    for (const person of expected.stats.progress.filter((each) => !isDArcy(each)))
      expect(progress).toContainEqual(expect.objectContaining(person));
    expect(await json('daily', old.dailyPlayer, '--date', expected.daily.date)).toMatchObject(expected.daily);
  });
});

describe('the family of ede7f5e', () => {
  const old = HOMES[2];

  test.each([
    ['was renamed', 'Ann'],
    ['was renamed and then removed', 'Bob'],
    ['was removed', 'Robert'],
  ])('knows someone who %s as %s', async (_, name) => {
    const { puzzles } = await openHome(old).json('puzzle', '1', '--name', name);
    expect(puzzles).toMatchObject([{ id: '1', solved: true, clean: true }]);
  });

  test("has the records of D'Arcy and D’Arcy, who played each other", async () => {
    const stats = await openHome(old).json('stats');
    expect(onlyPeople(stats, isDArcy)).toMatchObject(onlyPeople(expectedOf(old.release).stats, isDArcy));
  });

  test('hosts at its old link, where an old token takes its seat', async () => {
    const home = oldHome(old.release);
    const { link, output } = await host(['host', 'Annie', 'Guest'], { home });
    expect(link).toMatch(/\/JYUTQ3WUPA$/);
    const [{ token }] = readJson(join(home, 'joined.json')).seats;
    expect((await send(`${link}/here`, { token })).status).toBe(204);
    expect((await send(`${link}/seats`)).body.taken).toMatchObject([
      { name: 'Annie', look: { colour: 'blue', face: 'round' } },
    ]);
    expect(output.stderr).toBe('');
    expectNothingSetAside(home);
  });

  test('comes back to the seat that it joined', async () => {
    const home = oldHome(old.release);
    const { link } = await host(['host', 'Annie', 'bot:easy'], { home });
    // The port that it had then may be in use now.
    const joined = readJson(join(home, 'joined.json'));
    writeFileSync(
      join(home, 'joined.json'),
      JSON.stringify({ ...joined, seats: [{ ...joined.seats[0], link }] }),
    );
    expect(await run(['join', link], { home })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Welcome back, Annie.'),
      stderr: '',
    });
    expectNothingSetAside(home);
  });
});
