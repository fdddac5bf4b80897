import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../support/call.js';
import { fixture, handOn, KEYS, newHome, readJson } from '../support/program.js';
import { open } from '../support/screen.js';

const ONE_ROUND = ['--seed', '3', '--rounds', '1', '--deal', '3'];

const chancesOn = (screen) => Array.from(screen.matchAll(/(\d+)% [■·]/g), ([, chance]) => Number(chance));

test('the fatal lead is told once, under the table, and the odds agree with the open hands', async () => {
  const game = open(['watch', '--seed', '5'], { columns: 120, rows: 30 });
  await game.waitFor('Fuse led 9♦ straight to Spark. 4♥ was safe.');
  await game.wait(3500);
  expect(game.screen.match(/4♥ was safe/g)).toHaveLength(1);
  expect(chancesOn(game.screen)[1]).toBe(99);
  await game.press(' o', (screen) => chancesOn(screen)[1] < 70 && !screen.includes('4♥'));
  await game.press(`o${KEYS.right}`, 'Fatal lead: Fuse');
  await game.press('b', '4♥ was safe');
  await game.press('b', 'It would let Spark out');
  await game.press('n', '4♥ was safe');
});

test('at 120x30 a watched match never has 85 words on the screen', async () => {
  const game = open(['watch', '--seed', '5', '--rounds', '4', '--speed', 'fast'], {
    columns: 120,
    rows: 30,
    home: newHome({ 'settings.json': { reducedMotion: true } }),
  });
  const counts = [];
  game.onFrame.add(
    () => game.screen.includes('Trick ') && counts.push(game.screen.match(/[A-Za-z']{2,}/g).length),
  );
  await game.waitFor('r rematch');
  expect(counts.length).toBeGreaterThan(100);
  expect(Math.max(...counts)).toBeLessThan(85);
});

test("the coach's reason is on i, only beside an open hand, and in good grammar", async () => {
  const match = readJson(fixture('refereed/2-seats.json'));
  match.seats[0].name = 'You';
  const game = open(['replay', 'm.json'], { home: newHome({ 'm.json': match }) });
  await game.waitFor('Round 1');
  await game.press(`${KEYS.right}i`, /Why did you play 9♣\? \w+/);
  await game.press(KEYS.right, "Player 2's hand is hidden");
  await game.press('o', /Why did Player 2 play/);
  expect(await game.press('i')).not.toContain('Why did');
});

test('e plays the rest of the round in a seat, says how it really went, and goes back with nothing saved', async () => {
  const home = newHome();
  const game = open(['watch', '--seed', '5'], { home });
  await game.waitFor('It would let Spark out');
  await game.press('e', /Practice in Fuse's seat[\s\S]*Enter play/);
  expect(handOn(game.lines).sort()).toEqual(['4H', '9D']);
  await game.press(`9d${KEYS.enter}`);
  await game.waitFor('Enter go back');
  expect(game.screen.replace(/\s+/g, ' ')).toContain(
    'Spark went out, and you were left with 4 points. In the real round, Spark went out, and Fuse was left with 4 points.',
  );
  await game.confirm(KEYS.enter, /It would let Spark out[\s\S]*behind/, 410);
  expect(readdirSync(home)).toEqual([]);
});

test('replay says which match it chose, and how to keep a watched one', async () => {
  const home = newHome();
  expect((await call(['replay'], { home })).stderr).toContain('--save FILE');
  await call(['watch', ...ONE_ROUND, '--save', 'matches/older.json'], { home });
  await call(['watch', ...ONE_ROUND], { home });
  const words = /last match that was saved\.\s+To keep a watched match/;
  expect((await call(['replay'], { home })).stdout).toMatch(words);
  expect((await call(['replay', 'matches/older.json'], { home })).stdout).not.toContain('last match');
  expect(await open(['replay'], { home }).waitFor(words)).toMatch(/press\s+s/);
});

test('no odds are worked out for cards that flash past at instant, and they come on a pause', async () => {
  const game = open(['watch', 'bot', 'bot', '--target', '10000', '--speed', 'instant']);
  await game.waitFor('Live · instant');
  await game.wait(200);
  expect(game.screen).not.toContain('%');
  await game.press(' [', 'dealt');
  await game.wait(2000);
  expect(game.screen).toMatch(/\d% ■/);
});

test("the menu's Watch remembers its bots and its length, for plain mode too", async () => {
  const home = newHome();
  const game = open(['--speed', 'instant'], { home });
  await game.waitFor('Quick game');
  await game.press('w', 'Watch them play');
  await game.press(KEYS.up + KEYS.right, /Length.*One round/);
  await game.press(KEYS.up + KEYS.left, /Fizz.*Easy/);
  await game.confirm(KEYS.enter, /Match over[\s\S]*easy/);
  expect(readJson(join(home, 'settings.json')).lastWatch).toMatchObject({ rules: { rounds: 1 } });
  const { stdout } = await call(['--plain'], { home, input: 'w\nwatch\n' });
  expect(stdout).toMatch(/Fizz \(easy[\s\S]*won the match/);
  expect(stdout).not.toContain('Round 2');
});
