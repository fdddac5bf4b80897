/* What carries over from one match to the next: the champion, the firsts and the family's record. */

import { beforeEach, expect, test } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { People } from '../../src/family/people.js';
import { makeRecordText } from '../../src/match/format.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { householdAt } from '../../src/storage/household-format.js';
import { call } from '../support/call.js';
import { setClock } from '../support/daily.js';
import { householdWith, KEYS, newHome, playUntil, readJson, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

const FAMILY = ['Ann', 'Bo', 'Cy', 'Di'];
const HOUR_MS = 3_600_000;
const NOW = new Date('2025-06-14T20:00');

beforeEach(() => setClock('2025-06-14', 20));

/** A match for one star, which the first seat wins with its only card. */
function matchOf(seats, { hoursAgo = 0, plays = '9H' } = {}) {
  const record = arrange({ hands: ['9H', '3S'], stock: '', leader: 0 });
  const stored = JSON.parse(
    makeRecordText({ ...record, rules: { ...record.rules, booms: 1 }, seats: parseLineup(seats) }),
  );
  const updated = new Date(NOW - hoursAgo * HOUR_MS).toISOString();
  return { ...stored, updated, rounds: [{ ...stored.rounds[0], plays }] };
}

const homeOf = (matches) =>
  newHome({
    'household.json': householdWith({ seats: FAMILY.map((name) => ({ name, kind: 'human' })), rules: {} }),
    ...Object.fromEntries(matches.map((match, place) => [`matches/${place}.json`, match])),
  });

const EARLIER = [
  matchOf(['Ann', 'Bo'], { hoursAgo: 100 }),
  matchOf(['Ann', 'Cy'], { hoursAgo: 75 }),
  matchOf(['Bo', 'Ann'], { hoursAgo: 50 }),
  matchOf(['bot', 'Ann'], { hoursAgo: 49 }),
];

test.each([
  [80, 24],
  [50, 16],
])(
  "at %ix%i the menu names the last of the family to win, over everyone's crowns and stars",
  async (columns, rows) => {
    const game = open([], { home: homeOf(EARLIER), columns, rows });
    await game.waitFor('Bo is the champion');
    expect(game.screen).toMatch(
      rows > 16 ? /Ann +Bo +Cy +Di\n +♛♛ ★★ +♛ ★\n/ : /Ann +♛♛ ★★\n.*Bo +♛ ★\n.*Cy\n.*Di\n/,
    );
    expect(game.screen).toMatch(/Same table again.*Daily deal.*Quick game.*Watch/s);
  },
);

test.each([
  ['Di', 'A first win!', undefined],
  ['Cy', 'Cy wins!', 'Cy ♛♛'],
])("the result marks %s's firsts, and counts only tonight's wins", async (winner, sentence, tonight) => {
  const home = homeOf([
    matchOf(['Cy', 'Bo'], { hoursAgo: 30 }),
    matchOf(['Cy', 'Bo']),
    matchOf([winner, 'Bo'], { plays: '' }),
  ]);
  const game = open(['resume', '--speed', 'instant'], { home });
  await playUntil(game, 'r rematch');
  await game.waitFor(sentence);
  expect(/Wins tonight: (.*)\./.exec(game.screen)?.[1]).toBe(tonight);
  expect(game.screen.includes('A first')).toBe(winner === 'Di');
});

test('the champion is crowned at the next table', async () => {
  const game = open(['play', 'Ann', 'Bo', '--seed', '1'], { home: homeOf(EARLIER) });
  await game.waitFor('♛');
  const crowned = game.lines.find((line) => line.includes('♛')).indexOf('♛');
  const names = game.lines.find((line) => line.includes('Ann') && line.includes('Bo'));
  expect(Math.abs(crowned - names.indexOf('Bo'))).toBeLessThan(Math.abs(crowned - names.indexOf('Ann')));
});

test('the stats show no points to someone who has played only for stars', async () => {
  const forPoints = { ...matchOf(['Di', 'Cy']), rules: { deal: 1, rounds: 1 } };
  const { stdout } = await call(['stats'], { home: homeOf([...EARLIER, forPoints]) });
  const hasPoints = (name) => /points? a round/.test(new RegExp(`^${name}\\n(.+\\n)+`, 'm').exec(stdout)[0]);
  expect(FAMILY.map(hasPoints)).toEqual([false, false, true, true]);
});

test('Quick game is three rounds on the full screen', async () => {
  const home = newHome();
  const game = open(['--speed', 'instant'], { home });
  await game.waitFor('Quick game');
  await game.press(KEYS.enter, 'Enter play');
  await game.goOn(() => savesIn(home).length > 0);
  expect(readJson(savesIn(home)[0]).rules.rounds).toBe(3);
});

test('a solo win is told as YOU WIN', async () => {
  const home = newHome({ 'matches/m.json': matchOf(['You', 'bot'], { plays: '' }) });
  const game = open(['resume', '--speed', 'fast'], { home });
  await game.waitFor('Enter play');
  await game.confirm(KEYS.enter, 'You win!', 410);
  await game.waitFor(() => game.showsLarge('YOU') && game.showsLarge('WIN!'));
});

test('a guest who won last is the champion', async () => {
  const game = open([], { home: homeOf([...EARLIER, matchOf(['Dad', 'Ann'])]) });
  await game.waitFor(/Dad is the champion\s[\s\S]*Dad/);
});

test('a guest is not given the face or the colour of someone who is not playing', () => {
  const household = householdAt({ seats: parseLineup(FAMILY), rules: {} });
  const people = new People(household);
  const [guest] = people.looksAt(parseLineup(['Dad', 'bot', 'Cy']));
  const taken = household.people.flatMap(({ colour, face }) => [colour, face]);
  expect(Object.values(guest).filter((part) => taken.includes(part))).toEqual([]);
  expect(people.looksAt(parseLineup(['Dad', 'bot', 'Cy', 'Ann']))[0]).toEqual(guest);
});

test("a person's win has a party over the whole result, which any key ends", async () => {
  const game = open(['resume'], { home: homeOf([matchOf(['Di', 'Bo'], { plays: '' })]) });
  await game.waitFor('Enter play');
  await game.confirm(KEYS.enter, 'r rematch', 410);
  await game.waitFor('Di wins! A first Boom');
  await game.waitFor(() => game.showsLarge('WINS!'));
  expect(game.screen).not.toContain('Total');
  expect(await game.press('x')).toMatch(/Di wins![\s\S]*Total/);
});
