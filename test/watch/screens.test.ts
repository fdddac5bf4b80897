import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sum } from '../../src/engine/lists.js';
import { call } from '../support/call.js';
import { KEYS, newHome, openInPty, readJson, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

const FIRST = 'export default { choose: (view) => view.legal[0] };';
const ONE_ROUND = ['--seed', '3', '--rounds', '1', '--deal', '3'];

test('a watched round has levels, odds, the coach and a turning point, and is then saved, replayed and reviewed', async () => {
  const home = newHome({ 'my.mjs': FIRST });
  // A module's process keeps real time, and would be late by a fake clock.
  const game = openInPty(['watch', 'bot:hard', 'bot:./my.mjs', 'bot:easy', ...ONE_ROUND, '--speed', 'slow'], {
    home,
  });
  await game.waitFor(/hard.*my\.mjs.*easy[\s\S]*\d+% ■.*\d+% ■.*\d+% ■/);
  await game.press(' ', 'Paused');
  await game.press('c', /Goes out first|Nothing to rank/);
  expect(game.screen).toMatch(/Fuse.*Spark.*Pop[\s\S]*stock \d+/);
  while (!game.screen.includes('End of round')) await game.press(KEYS.right, /./);
  await game.waitFor(/my\.mjs[\s\S]*Turning point, in trick \d/);
  await game.press(KEYS.right, 's save');
  await game.confirm('s', /Saved as .*\.json/);
  expect(readJson(savesIn(home)[0]).seats[1].level).toBe('./my.mjs');
  await game.press('p', /Replay[\s\S]*\d+% ■/);
  await game.press('t', 'Turning point');
  await game.press(KEYS.escape, 'Match over');
  await game.confirm('v', /Player 1 of 3/);
});

test('the commentary says why a card was good and calls out a costly one, but only while the hands are open', async () => {
  const game = open(['watch', 'bot:random', 'bot:medium', '--seed', '2']);
  await game.waitFor(/Why \w+'s \w+[♠♥♣♦]\? (Lead|Keep|Save|Fight|Shed)[^:]*: /);
  await game.waitFor(/Costly! \w+[♠♥♣♦] was about \d+ points better for Fuse/);
  expect(await game.press('o')).not.toContain('Costly');
  game.onFrame.add(() => expect(game.screen).not.toMatch(/Costly|Why/));
  await game.wait(20_000);
});

test('one key keeps matches coming, with a tally, and the same key stops them', async () => {
  const game = open(['watch', 'bot', 'bot', ...ONE_ROUND, '--speed', 'fast']);
  const played = (screen) =>
    sum((/Matches won: \w+ (\d+), \w+ (\d+)/.exec(screen) ?? []).slice(1).map(Number));
  await game.waitFor('Space pause');
  await game.press('k', 'Matches won: Fuse 0, Spark 0');
  await game.waitFor((screen) => played(screen) === 3 && screen.includes('dealt.'));
  expect(played(await game.press('k', 'Match over'))).toBe(4);
  expect(played(await game.confirm('k', 'Trick', 410))).toBe(4);
});

test('there are no odds at instant', async () => {
  const game = open(['watch', 'bot', 'bot', '--target', '10000', '--speed', 'instant']);
  await game.waitFor('Speed: instant');
  await game.press(' ', 'go on');
  await game.wait(2000);
  expect(game.screen).not.toContain('%');
  // At any other speed they have come by then.
  game.send('-');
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
  const { stdout } = await call(['--plain'], { home, input: '4\n' });
  expect(stdout).toMatch(/Fizz \(easy[\s\S]*won the match/);
  expect(stdout).not.toContain('Round 2');
});
