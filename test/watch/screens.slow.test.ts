import { expect, test } from 'vitest';
import { KEYS, newHome, openInPty, readJson, repeatUntil, savesIn } from '../support/program.js';

const FIRST = 'export default { choose: (view) => view.legal[0] };';
const ONE_ROUND = ['--seed', '3', '--rounds', '1', '--deal', '3'];

test('a watched round has levels, odds and hands, and is then saved, replayed and reviewed', async () => {
  const home = newHome({ 'my.mjs': FIRST });
  // A module's process keeps real time, and would be late by a fake clock.
  const game = openInPty(['watch', 'bot:hard', 'bot:./my.mjs', 'bot:easy', ...ONE_ROUND, '--speed', 'slow'], {
    home,
  });
  await game.waitFor(/hard.*my\.mjs.*easy[\s\S]*\d+% [■·].*\d+% [■·].*\d+% [■·]/);
  await game.press(' ', 'Paused');
  expect(game.screen).toMatch(/Fuse.*Spark.*Pop[\s\S]*stock \d+/);
  await repeatUntil(game, 's save', () => game.press(KEYS.right, /./));
  await game.confirm('s', /Saved as .*\.json/);
  expect(readJson(savesIn(home)[0]).seats[1].level).toBe('./my.mjs');
  await game.press('p', /Replay[\s\S]*Round 1 of 1/);
  await game.press(KEYS.escape, 'Match over');
  await game.confirm('v', /Fuse .*were good[\s\S]*↑↓ player/);
});

test.each([
  [']', ']'],
  ['Right', KEYS.right],
  ['Down', KEYS.down],
  ['Enter', KEYS.enter],
  ['The wheel', '\x1b[<65;10;10M'],
])('%s holds up no other key while a bot is thinking', async (_, key) => {
  const home = newHome({
    'slow.mjs': 'export default { choose: () => new Promise(() => setInterval(() => {}, 1000)) };',
  });
  const game = openInPty(['watch', 'bot:./slow.mjs', 'bot', ...ONE_ROUND], { home });
  await game.waitFor('Round 1');
  await game.press(`${key}?`, 'Help');
});
