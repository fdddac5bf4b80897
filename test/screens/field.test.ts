import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEYS, newHome, readJson } from '../support/program.js';
import { open } from '../support/screen.js';

const { left, right, home: start, end, enter, escape: esc } = KEYS;
const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const [DELETE, CTRL_U, CTRL_W, BACKSPACE] = ['\x1b[3~', '\x15', '\x17', '\x7f'];

async function atTheField() {
  const home = newHome({ 'household.json': { people: [] } });
  const game = open([], { home });
  await game.waitFor('Quick game');
  await game.press('n', '▸ Add a person');
  return { game, names: () => readJson(join(home, 'household.json')).people.map(({ name }) => name) };
}

test.each([
  [`Ana${left}n`, ['Anna']],
  [`nn${start}A${end}a`, ['Anna']],
  [`Axnn${start}${right}${DELETE}`, ['Ann']],
  [`Ann${paste(' Lee ')}Jo`, ['Ann Lee Jo']],
  [`Bo Peep${CTRL_W}Bell`, ['Bo Bell']],
  [`wrong Jo${left}${left}${CTRL_U}`, ['Jo']],
  [`Jo👩‍👩‍👧${BACKSPACE}y`, ['Joy']],
  [`A${paste('nn\r\nZoë\n\x1b[31mCy\n')}`, ['Ann', 'Zoë', 'Cy']],
])('%j gives %j, and nobody is added before Enter', async (keys, wanted) => {
  const { game, names } = await atTheField();
  await game.press(keys, wanted.join(', '));
  expect(names()).toEqual([]);
  await game.press(enter, `${wanted.length} at the table`);
  expect(names()).toEqual(wanted);
});

test('the real cursor is where the text goes, and Esc calls the name off', async () => {
  const { game, names } = await atTheField();
  await game.press(`Anna${left}`, 'Anna');
  await game.waitFor(() => game.lines[game.caret.y].slice(0, game.caret.x).endsWith(' Ann'));
  await game.press(esc, (screen) => screen.includes('Who is playing?') && !screen.includes('Anna'));
  await game.press(end, '▸ Deal');
  expect([names(), game.caret]).toEqual([[], undefined]);
});

test('a paste presses no key', async () => {
  const game = open([]);
  const menu = await game.waitFor('Quick game');
  game.send(paste('p\rq'));
  await game.wait(500);
  expect(game.screen).toBe(menu);
});

test('no letter is offered for a row while letters are typed into a field', async () => {
  const game = open([], { home: newHome({ 'household.json': { version: 2, people: [{ name: 'Ann' }] } }) });
  await game.waitFor('New game');
  await game.press(`n${KEYS.home}e`, 'Colour');
  expect(game.screen).toMatch(/^ +Done/m);
  await game.press(KEYS.down, /q +Done/);
});
