import { expect, test } from 'vitest';
import { KEYS, openInPty, playUntil } from '../support/program.js';

test('the built game cuts a line that is too long, in the smallest window', async () => {
  const game = openInPty(
    ['play', 'Dad', 'Mia', 'Leonardo', '--seed', '1', '--rounds', '1', '--deal', '1', '--speed', 'instant'],
    { columns: 50, rows: 16 },
  );
  await playUntil(game, /r rematch/);
  await game.press(KEYS.escape, 'Quick game');
  expect(await game.press('m', 'finished')).toMatch(/finished +Dad 0, .*…/);
});
