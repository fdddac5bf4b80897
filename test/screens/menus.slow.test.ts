import { test } from 'vitest';
import { openInPty } from '../support/program.js';

test('a name is typed in any script, and a long one shows its end', async () => {
  const game = openInPty([]);
  await game.waitFor('Quick game');
  await game.press('n李小', '李小');
  await game.press('Johannes Chrysostomus Wolfgang Amadeus ', /….*Wolfgang Amadeus/);
});
