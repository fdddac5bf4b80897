import { expect, test } from 'vitest';
import { homeWithDeal, LINK } from '../support/host.js';
import { handOn, KEYS, newHome } from '../support/program.js';
import { open } from '../support/screen.js';

const WHEEL_DOWN = '\x1b[<65;10;10M';

/** Clicks after a pause, as someone does who has looked first. */
async function clickFor(game, target, wanted, offset = 0) {
  await game.wait(600);
  game.click(target, offset);
  return game.waitFor(wanted);
}

test('the mouse works the rows of a menu, their values, the legend and a page that scrolls', async () => {
  const game = open([], { rows: 18 });
  await game.waitFor('Quick game');
  await clickFor(game, 'Settings', 'Four-colour');
  await clickFor(game, 'Bell', /Bell +◂ on/);
  await clickFor(game, 'normal', '◂ fast');
  await clickFor(game, '◂ fast', '◂ normal');
  await clickFor(game, 'Esc back', 'Quick game');
  const top = await clickFor(game, 'Rules', 'Goal');
  expect(await game.press(WHEEL_DOWN)).not.toBe(top);
  await clickFor(game, '↑↓ scroll', (screen) => !screen.includes('Goal'), 1);
});

test('a double click does not carry into the next page, and the click that gives focus does nothing', async () => {
  const game = open([], {
    home: newHome({ 'household.json': { people: [{ name: 'Ann' }, { name: 'Bo' }] } }),
  });
  await game.waitFor('Quick game');
  await game.press(KEYS.right + KEYS.down.repeat(5), '▸ s  Settings');
  // In Settings, this is where the legend has "change".
  const click = `\x1b[<0;${game.lines[23].indexOf('choose') + 1};24M`;
  for (const focusing of [`\x1b[O${click}\x1b[I`, `\x1b[O\x1b[I${click}`]) {
    game.send(focusing);
    await game.wait(600);
    expect(game.screen).toContain('Quick game');
  }
  game.send(click);
  const settings = await game.waitFor('Four-colour');
  await game.wait(200);
  game.send(click);
  await game.wait(600);
  expect(game.screen).toBe(settings);
  await game.press(click);
});

test('the legend draws and plays, and only points to the button that shows a hand', async () => {
  const game = open(['resume', '--speed', 'instant'], {
    home: homeWithDeal(['Ann', 'Bo'], ['9H KD', 'AH 4H']),
  });
  await game.waitFor('Space show');
  await clickFor(game, 'Space show', 'the button at the top');
  expect(handOn(game.lines)).toEqual([]);
  await clickFor(game, 'Show my hand', 'Enter play');
  await clickFor(game, 'Enter play', 'Pass the keyboard to Bo');
  await clickFor(game, 'Space show', 'the button at the top');
  expect(handOn(game.lines)).toEqual([]);
});

test('a pause covers a hand that was up, so a click on Resume shows none', async () => {
  const game = open(['resume', '--speed', 'instant'], {
    home: homeWithDeal(['Ann', 'Bo'], ['9H KD', 'AH 4H']),
  });
  await game.waitFor('Space show');
  await game.confirm(' ', 'Enter play');
  await game.press(KEYS.escape, 'Resume');
  await clickFor(game, 'Resume', 'Pass the keyboard to Ann');
  expect(handOn(game.lines)).toEqual([]);
});

test('a double click turns a switch once', async () => {
  const game = open([]);
  await game.waitFor('Quick game');
  await game.press('s', 'Bell');
  await clickFor(game, 'Bell', /Bell +◂ on/);
  game.click('Bell');
  await game.wait(300);
  expect(game.screen).toMatch(/Bell +◂ on/);
});

test('on a score sheet the wheel and a click choose a round, and a second click opens it', async () => {
  const game = open(['watch', '--seed', '1', '--rounds', '3', '--speed', 'instant']);
  await game.waitFor(/Round 3 .*\n.*Total/);
  await clickFor(game, 'Round 1', '▸ Round 1');
  await game.press(WHEEL_DOWN, '▸ Round 2');
  await clickFor(game, 'Round 2', 'Replay · Round 2');
  await clickFor(game, 'Esc back', 'r rematch');
  await clickFor(game, 'r rematch', 'match 2');
});

test("a click on the invitation's link copies it, and leaves the mouse to the terminal until the next key", async () => {
  const game = open(['host', 'Ann', 'Bo', '--port', '0']);
  const [link] = LINK.exec(await game.waitFor(LINK));
  await clickFor(game, 'http', 'Copied');
  expect([game.clipboard, game.hasMouse]).toEqual([link, false]);
  await game.press(KEYS.down);
  expect(game.hasMouse).toBe(true);
});
