import { expect, test } from 'vitest';
import { KEYS } from '../../tools/player.js';
import { newHome, openInPty } from '../support/program.js';

const AS_WINDOWS = "Object.defineProperty(process, 'platform', { value: 'win32' });";

test.each([
  ['The Windows console is sent no glyph that its fonts lack', undefined, /√.*Ann/],
  ['Windows Terminal has them all', 'a session', /✓.*Ann/],
])('%s', async (_, session, tick) => {
  const home = newHome({
    'windows.cjs': AS_WINDOWS,
    'household.json': { version: 2, people: [{ name: 'Ann' }, { name: 'Bo' }] },
  });
  const game = openInPty([], {
    home,
    env: { NODE_OPTIONS: '-r ./windows.cjs', TERM: undefined, WT_SESSION: session },
  });
  await game.waitFor('New game');
  await game.press('n', tick);
  await game.press(KEYS.enter, 'Pass the keyboard to');
  expect(/[★☆✓♛▸◂]/.test(game.output)).toBe(session !== undefined);
});
