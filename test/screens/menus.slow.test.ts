import { expect, test } from 'vitest';
import { KEYS, openInPty } from '../support/program.js';

test('the real cursor is where a name is typed, and a long name shows its end', async () => {
  const game = openInPty([]);
  await game.waitFor('Quick game');
  for (const [keys, shown] of [
    ['n李小', '李小_'],
    ['Johannes Wolfgang Amadeus ', '…annes Wolfgang Amadeus _'],
  ]) {
    await game.press(keys, shown);
    const { active } = game.terminal.buffer;
    expect(active.getLine(active.cursorY).getCell(active.cursorX).getChars()).toBe('_');
  }
  const cursorModes = () => game.output.match(/\[\?25[hl]/g).at(-1);
  expect(cursorModes()).toBe('[?25h');
  await game.press(KEYS.end, '▸ Deal');
  expect(cursorModes()).toBe('[?25l');
});
