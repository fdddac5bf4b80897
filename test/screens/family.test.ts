import { expect, test } from 'vitest';
import { makeRecordText } from '../../src/match/format.js';
import { parseLineup } from '../../src/match/lineup.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { paletteParts } from '../../tools/svg.js';
import {
  clickOn,
  handOn,
  KEYS,
  newHome,
  openInPty,
  playUntil,
  readJson,
  savesIn,
} from '../support/program.js';
import { open } from '../support/screen.js';

const { enter, down, right, end } = KEYS;
const playsIn = (home) => readJson(savesIn(home)[0]).rounds[0].plays;

function resumed(seats, hands, { stock = '', settings = {}, speed = 'instant' } = {}) {
  const record = { ...arrange({ hands, stock, leader: 0 }), seats: parseLineup(seats) };
  const home = newHome({ 'matches/m.json': makeRecordText(record), 'settings.json': settings });
  return { home, game: open(['resume', '--speed', speed], { home }) };
}

test('a family types its names over the bots, starts on three rounds, and next time is back in one key', async () => {
  const home = newHome();
  const game = open([], { home });
  await game.waitFor('Quick game');
  await game.press(`n${down}Dad${down}M`, /M_ +◂ Person[\s\S]*3 rounds, \d+ min/);
  await game.press(KEYS.backspace, /Fuse_ +◂ Medium bot[\s\S]*To 250/);
  await game.press(`Mia${down.repeat(8)}${right.repeat(3)}`, /Head start: Mia +◂ 3 cards[\s\S]*small child/);
  await game.press(`${down}${down}${right}${end}${enter}`, /Pass the keyboard to Dad/);
  expect(game.screen).toContain('start 3');
  const table = {
    version: 2,
    rules: { rounds: 3, headStart: [0, 3, 0, 0] },
    seats: [{ name: 'Dad' }, { name: 'Mia', kind: 'human', tutor: true }, {}, {}],
  };
  expect(readJson(savesIn(home)[0])).toMatchObject(table);

  const next = open([], { home });
  await next.waitFor('Same table again');
  await next.press('a', 'Pass the keyboard to Dad');
  for (const path of savesIn(home)) expect(readJson(path)).toMatchObject(table);
  await next.press(KEYS.escape, 'Finish after this round');
  await next.press('f', 'This is the last round');
  expect(
    savesIn(home)
      .map((path) => readJson(path).rules.rounds)
      .sort(),
  ).toEqual([1, 3]);
});

test('cards drawn face down are marked when their owner looks, and Space hides the hand again', async () => {
  const { game } = resumed(['Ann', 'Bo'], ['2H 2C 3C', '3S 4S 5S'], { stock: '9D KH' });
  await game.waitFor('Pass the keyboard to Ann');
  await game.confirm(' ', 'Enter play');
  await game.confirm(enter, 'Enter draw');
  expect(await game.confirm(enter, 'drew 1')).not.toContain('9');
  await game.press(enter, /K♥[\s\S]*Pass the keyboard to Bo/);
  expect((await game.confirm(' ', 'Enter play')).match(/new/g)).toHaveLength(1);
  await game.confirm(' ', 'Pass the keyboard to Bo');
  expect(handOn(game.lines)).toEqual([]);
});

test('a name that the large letters lack is written plainly', async () => {
  expect(await open(['play', 'Mia', 'Bo']).waitFor('Pass the keyboard')).toContain('██');
  expect(await open(['play', '李小龍', 'Bo']).waitFor('Pass the keyboard')).toMatch(/\(\^_\^\) +李小龍/);
});

test("a person's last card waits for the shout, and gets the large Boom", async () => {
  const { game } = resumed(['Ann', 'bot'], ['2H', '3S'], { speed: 'fast' });
  expect(await game.waitFor('Shout "Boom!"')).not.toContain('BOOM');
  await game.confirm(enter, /██[\s\S]*BOOM! Ann went out[\s\S]*→ skip/, 410);
});

test('a click picks a card and a second plays it, but not a double click that came too soon', async () => {
  const { game, home } = resumed(['Ann', 'bot:easy'], ['AH KC 9C', '3H 4S 5S'], { stock: '2C' });
  await game.waitFor('Enter play');
  const king = clickOn(game, 'K');
  await game.confirm(king, /▲/);
  expect([handOn(game.lines)[0], playsIn(home)]).toEqual(['KC', '']);
  await game.press(`${king}${clickOn(game, '♣').repeat(6)}`, 'No hurry');
  expect(playsIn(home)).toBe('KC 2C');
});

test('the handover, the stock, the legend and menu rows take clicks, and the wheel scrolls', async () => {
  const { game } = resumed(['Ann', 'Bo'], ['2H 2C', '3S 4S'], { stock: '9D KH' });
  await game.waitFor('Pass the keyboard');
  await game.confirm(clickOn(game, 'Show my hand'), 'Enter play');
  await game.confirm(clickOn(game, 'Enter play'), 'Enter draw');
  await game.confirm(`\x1b[<0;${game.lines[7].indexOf('░') + 1};8M`, 'drew 1');
  await game.press(clickOn(game, '? help'), 'Keys');
  expect(await game.press('\x1b[<65;9;9M')).not.toContain('Keys');
  await game.confirm(clickOn(game, 'Esc back'), 'Enter draw');
  await game.confirm(clickOn(game, 'Esc menu'), 'Paused');
  await game.confirm(clickOn(game, 'Settings'), 'Mouse');
  expect(game.hasMouse).toBe(true);
  const mouseRow = game.lines.find((line) => line.includes('Mouse'));
  await game.confirm(
    `\x1b[<0;${mouseRow.indexOf('on') + 1};${game.lines.indexOf(mouseRow) + 1}M`,
    /Mouse +◂ off/,
  );
  expect(game.hasMouse).toBe(false);
});

test('a hand can be sorted by rank', async () => {
  const { game } = resumed(['Ann', 'bot'], ['KS 2D 9H', '3H 4S 5S'], { settings: { sortByRank: true } });
  await game.waitFor('Enter play');
  expect(handOn(game.lines)).toEqual(['2D', '9H', 'KS']);
});

function luminance(code) {
  const linear = paletteParts(code).map((part) =>
    part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

test.each([false, true])(
  'all text has a contrast of 4.5 to 1 on what is painted, with four colours %s',
  async (fourColour) => {
    const home = newHome({ 'settings.json': { fourColour } });
    const seats = ['Ann', 'bot', 'bot', 'bot', 'bot', 'bot', 'bot'];
    const game = open(
      [
        'play',
        ...(fourColour ? ['Ann', 'Bo', '--deal', '24'] : seats),
        '--seed',
        '2',
        '--rounds',
        '1',
        '--speed',
        'instant',
      ],
      { home },
    );
    const pairs = new Set();
    game.onFrame.add(() => {
      for (const { text, pen } of game.cells)
        if (/[^\s▀▄▌█░]/.test(text)) pairs.add(`${pen.colour.slice(5)} on ${pen.background.slice(5)}`);
    });
    await playUntil(game, fourColour ? /Trick 3/ : /r rematch/);
    if (fourColour) await game.press(KEYS.escape, 'Paused');
    else for (const key of ['p', 'o', 'q', KEYS.escape]) await game.press(key);
    const contrast = (pair) => {
      const [dark, light] = pair
        .split(' on ')
        .map((code) => luminance(Number(code)))
        .sort((a, b) => a - b);
      return (light + 0.05) / (dark + 0.05);
    };
    expect(pairs.size).toBeGreaterThan(14);
    expect([...pairs].filter((pair) => !(contrast(pair) >= 4.5))).toEqual([]);
  },
);

test('the built game cuts a line that is too long, in the smallest window', async () => {
  const game = openInPty(
    [
      'play',
      'Dad',
      'Mia',
      'Leo',
      '--seed',
      'x'.repeat(60),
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
  expect(game.screen).toMatch(/Seed x+…/);
});

test('without felt, no background is set', async () => {
  const game = open(['play'], { home: newHome({ 'settings.json': { felt: false } }) });
  expect(await game.waitFor('Enter play')).toMatch(/▲▲ +••/);
  expect(new Set(game.cells.map(({ pen }) => pen.background))).toEqual(new Set(['49']));
});
