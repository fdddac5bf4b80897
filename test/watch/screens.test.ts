import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../support/call.js';
import { KEYS, newHome, readJson } from '../support/program.js';
import { open } from '../support/screen.js';

const ONE_ROUND = ['--seed', '3', '--rounds', '1', '--deal', '3'];

test('the commentary says why a card was good and calls out a costly one, but only while the hands are open', async () => {
  const game = open(['watch', 'bot:random', 'bot:medium', '--seed', '2']);
  await game.waitFor(/Why \w+'s \w+[♠♥♣♦]\? (Block|Lead|Keep|Save|Fight|Shed)[^:]*: /);
  await game.waitFor(/Costly! \w+[♠♥♣♦] was about \d+ points better for Fuse/);
  expect(await game.press('o')).not.toContain('Costly');
  game.onFrame.add(() => expect(game.screen).not.toMatch(/Costly|Why/));
  await game.wait(20_000);
});

test("the odds are an onlooker's until the watcher asks for those that know the hands", async () => {
  const game = open(['watch', '--rounds', '1', '--seed', '7', '--speed', 'slow']);
  const best = (screen) =>
    Math.max(...Array.from(screen.matchAll(/(\d+)% ■/g), ([, chance]) => Number(chance)));
  await game.waitFor('Space pause');
  await game.press(' ', /Paused/);
  expect(best(await game.waitFor(/\d% ■/))).toBeLessThan(50);
  await game.press('a', (screen) => best(screen) > 90 && screen.includes('Odds with all hands known'));
  await game.press('a', (screen) => best(screen) > 0 && best(screen) < 50);
});

test('a watched round ends by naming a turning point that swung it', async () => {
  const game = open(['watch', '--rounds', '1', '--seed', '7', '--speed', 'fast']);
  await game.waitFor('End of round');
  await game.press(' ', 'Space play');
  const swing = /Turning point[\s\S]*from\s+(\d+)%\s+to\s+(\d+)%/;
  const [, from, to] = swing.exec(await game.waitFor(swing));
  expect(to - from).toBeGreaterThanOrEqual(10);
});

test('replay says which match it chose, and how to keep a watched one', async () => {
  const home = newHome();
  expect((await call(['replay'], { home })).stderr).toContain('--save FILE');
  await call(['watch', ...ONE_ROUND, '--save', 'matches/older.json'], { home });
  await call(['watch', ...ONE_ROUND], { home });
  const words = /newest save, older\.json\.\s+To keep a watched match/;
  expect((await call(['replay'], { home })).stdout).toMatch(words);
  expect((await call(['replay', 'matches/older.json'], { home })).stdout).not.toContain('newest');
  expect(await open(['replay'], { home }).waitFor(words)).toMatch(/--save\s+FILE/);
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
