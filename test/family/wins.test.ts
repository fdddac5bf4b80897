/* Every win goes to the right person, and the menu says what the stats say. */
import { cpSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { Family } from '../../src/family/family.js';
import { makeRecordText } from '../../src/match/format.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { call, callJson } from '../support/call.js';
import { setClock } from '../support/daily.js';
import { fixture, newHome, playUntil, readJson, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

const ALWAYS_FIRST = '1\n'.repeat(300);
/** The first seat leads its only card, and wins. */
const SHORT = ['--deal', '1', '--booms', '1'];
const householdOf = (...names) => ({ 'household.json': { people: names.map((name) => ({ name })) } });

const win = (home, ...seats) => call(['play', ...seats, ...SHORT], { home, input: '1\n' });
const menuOf = async (home) => (await call(['--plain'], { home })).stdout;
const championIn = async (home) => /(\w+) is the champion/.exec(await menuOf(home))?.[1];
const statsOf = async (home, name) =>
  (await callJson(['stats'], { home })).people.find((each) => each.name === name);

beforeEach(() => setClock('2025-06-14', 18));

test("a bot's wins are no person's, whatever it was called", async () => {
  const match = readJson(fixture('refereed/2-seats.json'));
  const seats = [
    { name: 'Pop', kind: 'bot', level: 'easy' },
    { name: 'Mia', kind: 'human' },
  ];
  const home = newHome({ ...householdOf('Pop', 'Mia'), 'matches/m.json': { ...match, seats } });
  expect(await menuOf(home)).toMatch(/^Go Boom\.\nMia: 0 wins, 9 Booms\.\nPop: 0 wins, 0 Booms\./);
});

test.each([
  [['play'], ''],
  [['play', 'Ann', 'Pop=bot', 'Sparky=bot'], ''],
  [['watch', '--rounds', '1'], ''],
  [['daily', 'Ann'], ''],
  [['puzzle', '100', '--name', 'Ann'], ''],
  [['learn'], 'kh\n1\n1\n'],
  [['--rounds', '1'], 'w\nwatch\n'],
])('no bot takes a name of the household in %j', async (args, input) => {
  const people = [{ name: 'Pop' }, { name: 'Fuse', formerly: ['spark'] }];
  const { stdout, status } = await call(args, { home: newHome({ 'household.json': { people } }), input });
  expect([status, stdout]).toEqual([0, expect.stringContaining('Fizz')]);
  expect(stdout.replace(/^.*New game.*$|^.*Same table.*$/gm, '')).not.toMatch(/\b(Pop|Fuse|Spark)\b/);
});

test('a win or a Boom counts only for someone who chose at least half of their cards in it', async () => {
  const withStandIn = (cardsByBot) => {
    const record = arrange({ hands: ['AH KH QH JH', '2H 3H 4H 5H'], stock: '', leader: 0 });
    Object.assign(record.rounds[0], { plays: ['AH', '2H', 'KH', '3H', 'QH', '4H', 'JH'], byBot: cardsByBot });
    const match = { ...record, rules: { ...record.rules, booms: 1 }, seats: parseLineup(['Mia', 'Bo']) };
    return newHome({ ...householdOf('Mia', 'Bo'), 'matches/m.json': makeRecordText(match) });
  };
  const [half, most] = [withStandIn(['AH', 'KH']), withStandIn(['AH', 'KH', 'JH'])];
  expect([await statsOf(half, 'Mia'), await championIn(half)]).toMatchObject([{ wins: 1, booms: 1 }, 'Mia']);
  expect([await statsOf(most, 'Mia'), await championIn(most)]).toMatchObject([
    { matches: 1, wins: 0, booms: 0 },
    undefined,
  ]);
});

test('the result gives no crown for a win by a stand-in, and says why', async () => {
  const record = arrange({ hands: ['AH KH', '2H 3H'], stock: '', leader: 0 });
  const seats = [
    { name: 'Mia', kind: 'human', resting: true },
    { name: 'Bo', kind: 'human' },
  ];
  const home = newHome({
    'matches/m.json': makeRecordText({ ...record, rules: { ...record.rules, booms: 1 }, seats }),
  });
  cpSync(join(home, 'matches/m.json'), join(home, 'copy.json'));
  expect((await call(['resume', 'copy.json'], { home, input: '1\n' })).stdout).toContain('no crown');
  const game = open(['resume', 'matches/m.json', '--speed', 'instant'], { home });
  await playUntil(game, 'r rematch');
  expect(await game.waitFor("A bot played most of Mia's cards")).not.toMatch(/tonight|first/);
});

test("a match that is saved outside the game's folder counts nowhere", async () => {
  const home = newHome(householdOf('Ann', 'Bo'));
  await win(home, 'Ann', 'Bo');
  expect((await win(home, 'Bo', 'Ann', '--save', 'ours.json')).stdout).toContain('the stats leave it out');
  expect([await championIn(home), (await statsOf(home, 'Bo')).wins]).toEqual(['Ann', 0]);
  const game = open(['play', 'Bo', 'Ann', ...SHORT, '--save', 'more.json', '--speed', 'instant'], { home });
  await playUntil(game, 'r rematch');
  expect(await game.waitFor('the stats leave it out')).not.toMatch(/Bo ♛|first/);
});

test("the menu's crowns and stars are the stats' wins and Booms", async () => {
  const home = newHome(householdOf('Ann', 'Bo'));
  await win(home, 'Ann', 'Bo');
  await call(['daily', 'Ann'], { home, input: ALWAYS_FIRST });
  await call(['play', 'Ann', 'Bo', '--deal', '1', '--booms', '9'], { home, input: '1\n1\n1\n' });
  const { wins, booms, matches } = await statsOf(home, 'Ann');
  expect(matches).toBe(2);
  expect(await menuOf(home)).toMatch(new RegExp(`Ann: ${wins} wins?, ${booms} Booms?\\.`));
});

test('a save from a clock that was ahead gives way to the next match, and does not come back when its day does', async () => {
  const home = newHome();
  setClock('2025-06-17');
  await win(home, 'Ann', 'Bo');
  setClock('2025-06-14');
  expect(await championIn(home)).toBe('Ann');
  await win(home, 'Bo', 'Ann');
  await call(['play', 'Cy', 'Di'], { home, input: '1\n' });
  expect(await championIn(home)).toBe('Bo');
  setClock('2025-06-18');
  expect(await championIn(home)).toBe('Bo');
  await win(home, 'Di', 'Ann');
  expect(await championIn(home)).toBe('Di');
});

test('a save from the future that was never played here comes before all the rest', async () => {
  const home = newHome();
  await win(home, 'Ann', 'Bo');
  const ahead = join(home, 'matches/ahead.json');
  writeFileSync(
    ahead,
    JSON.stringify({ ...readJson(savesIn(home)[0]), updated: '2025-06-17T12:00:00Z' }).replace('Ann', 'Eve'),
  );
  utimesSync(ahead, new Date('2025-06-17'), new Date('2025-06-17'));
  expect(await championIn(home)).toBe('Ann');
});

test('Same table again is the last table at which people played, whatever its length', async () => {
  const home = newHome();
  await call(['play', 'Ann', 'Bo', '--rounds', '1'], { home, input: ALWAYS_FIRST });
  await win(home, 'Cy', 'Di');
  await call(['play', 'Eve', 'Fay'], { home });
  await call(['play'], { home, input: '1\n' });
  expect((await call([], { home, input: 'a\n' })).stdout).toMatch(/Go Boom: Cy and Di\.\nFirst to 1 star/);
  expect(new Family().household.people.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
});

test.each(['p', 'd', 'a'])(
  'a game from %s in which nobody played takes the place of no other',
  async (key) => {
    const home = newHome();
    await call(['play', 'Ann', 'Bo'], { home, input: '1\n' });
    setClock('2025-06-14', 19);
    expect((await call([], { home, input: key === 'd' ? 'd\n1\n' : `${key}\n` })).stdout).toMatch(
      /go-boom (resume \S+\.json|daily)/,
    );
    expect(savesIn(home)).toHaveLength(2);
    expect(await menuOf(home)).toContain('Continue (c): Ann, Bo, round 1');
    expect((await callJson(['stats'], { home })).unfinished).toBe(1);
    rmSync(join(home, 'last-played'));
    expect(await menuOf(home)).toContain('Continue (c): Ann, Bo, round 1');
    expect((await call(['resume'], { home })).stdout).toMatch(/^Go Boom: Ann and Bo[\s\S]*Ann led/);
  },
);

test('to look at an older match is not to play it, and Continue is found behind any number of newer saves', async () => {
  const home = newHome();
  await call(['play', 'Old', 'bot', '--save', 'matches/old.json', '--seed', '1'], { home, input: '1\n' });
  await call(['play', 'Ann', 'bot', '--seed', '1'], { home, input: '1\n' });
  setClock('2025-06-14', 19);
  await call(['resume', 'matches/old.json'], { home, input: 'hint\nfinish\n' });
  for (let match = 0; match < 25; match++) await win(home, 'Cy', 'Di');
  expect(await menuOf(home)).toMatch(/Continue \(c\): Ann, round 1/);
});
