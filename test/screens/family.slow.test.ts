import { expect, test } from 'vitest';
import { openInPty, playUntil } from '../support/program.js';

test('the built game cuts a name that is too long, in the smallest window', async () => {
  const game = openInPty(
    [
      'play',
      'Dad',
      'Leonardo di ser Piero da Vinci',
      '--seed',
      '1',
      '--rounds',
      '1',
      '--deal',
      '1',
      '--speed',
      'instant',
    ],
    { columns: 50, rows: 16 },
  );
  await playUntil(game, /r rematch/);
  expect(game.screen).toMatch(/Leonardo(?! di ser Piero da Vinci)[\s\S]*Total/);
});
