import { expect, test } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { makeRecordText } from '../../src/match/format.js';
import { arrange } from '../../src/modes/lesson/lesson.js';
import { seatColour } from '../../src/terminal/palette.js';
import { solid } from '../../src/terminal/style.js';
import { PICTURE_CARD } from '../../src/ui/art/cards.js';
import { logo } from '../../src/ui/art/emblems.js';
import { banner } from '../../src/ui/art/letters.js';
import { paletteParts } from '../../tools/svg.js';
import { clickOn, fixture, handOn, KEYS, newHome, playUntil, readJson, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

const { enter, right } = KEYS;
const playsIn = (home) => readJson(savesIn(home)[0]).rounds[0].plays;

function resumed(seats, hands, { stock = '', settings = {}, speed = 'instant' } = {}) {
  const record = { ...arrange({ hands, stock, leader: 0 }), seats: parseLineup(seats) };
  const home = newHome({ 'matches/m.json': makeRecordText(record), 'settings.json': settings });
  return { home, game: open(['resume', '--speed', speed], { home }) };
}

test('cards drawn face down are marked when their owner looks, and Space hides the hand again', async () => {
  const { game } = resumed(['Ann', 'Bo'], ['2H 2C 3C', '3S 4S 5S'], { stock: '9D KH' });
  await game.waitFor('Pass the keyboard to Ann');
  await game.confirm(' ', 'Enter play');
  await game.confirm(enter, 'Enter draw');
  // The draw is called in large letters of its player's colour.
  expect(game.showsPicture(banner('Bo', 80).map((line) => solid(line, seatColour('orange'))))).toBe(true);
  expect(await game.confirm(enter, 'drew 1')).not.toContain('9');
  await game.press(enter, /K♥[\s\S]*Bo, keep the keyboard/);
  expect((await game.confirm(' ', 'Enter play')).match(/new/g)).toHaveLength(1);
  await game.confirm(' ', 'Bo, keep the keyboard');
  expect(handOn(game.lines)).toEqual([]);
});

test('a name that the large letters lack is written plainly', async () => {
  const game = open(['play', 'Mia', 'Bo']);
  await game.waitFor('Pass the keyboard');
  expect(game.showsLarge('Mia')).toBe(true);
  expect(await open(['play', '李小龍', 'Bo']).waitFor('Pass the keyboard')).toMatch(
    / {9}李小龍\n[\s\S]*Pass the keyboard/,
  );
});

test.each(['Zoë', 'José', 'Åsa', 'Łucja', 'Søren', 'Çağrı', 'O’Neil', 'Weiß'])(
  '%s gets large letters',
  (name) => {
    expect(banner(name, 70, 8).length).toBeGreaterThanOrEqual(5);
  },
);

test('an accent is left off a large letter', () => {
  expect(banner('Ë', 70, 7)).toEqual(banner('E', 70, 7));
});

test('the card to match has a frame in the colour of whoever must, and only the cursor is yellow', async () => {
  const { game } = resumed(['bot:easy', 'Rex=bot:easy', 'Ann'], ['9H 8H', 'KH 3S', '2H 4S']);
  const screen = await game.waitFor('Enter play');
  expect(screen).toMatch(/fit this .*▲ ahead/);
  const rowsWith = (code) =>
    new Set(
      game.cells.flatMap(({ pen }, at) => (pen.background === `48;5;${code}` ? [Math.floor(at / 80)] : [])),
    );
  const labelRow = game.lines.findIndex((line) => line.includes('fit this'));
  const frame = game.cells[labelRow * 80 + game.lines[labelRow].indexOf('fit this')].pen.background.slice(5);

  expect([frame, rowsWith(frame).size]).toEqual([String(seatColour('purple')), PICTURE_CARD.height + 1]);
  expect(Math.min(...rowsWith(228))).toBeGreaterThan(labelRow);
});

test('stars stand at each seat, and the result shows who took each', async () => {
  const match = readJson(fixture('refereed/booms-4-seats.json'));
  match.rounds.at(-1).plays = match.rounds.at(-1).plays.replace(/ \w+$/, '');
  const game = open(['resume', '--speed', 'instant'], { home: newHome({ 'matches/m.json': match }) });
  expect(await game.waitFor('First to 2 stars')).toMatch(/★ +☆ .*★ +☆ .*★ +☆ .*☆ +☆\n +3 fewer/);
  await playUntil(game, /r rematch/);
  expect(game.screen).toMatch(
    /Player 3 wins![\s\S]*Round 1 +· +· +★ +·[\s\S]*Round 4 +· +· +★ +·[\s\S]*Total +1 +1 +2 +0/,
  );
});

test("a person's last card waits for the shout, and gets the large Boom", async () => {
  const { game } = resumed(['Ann', 'bot'], ['2H', '3S'], { speed: 'fast' });
  expect(await game.waitFor('Shout "Boom!"')).not.toContain('BOOM');
  await game.confirm(enter, /BOOM! Ann went out[\s\S]*→ skip/, 410);
  await game.waitFor(() => game.showsPicture(logo('BOOM!', 80, 24)));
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

test('the handover and the stock take clicks, until the mouse is turned off', async () => {
  const { game } = resumed(['Ann', 'Bo'], ['2H 2C', '3S 4S'], { stock: '9D KH' });
  await game.waitFor('Pass the keyboard');
  await game.confirm(clickOn(game, 'Show my hand'), 'Enter play');
  await game.confirm(enter, 'Enter draw');
  const label = game.lines.findIndex((line) => line.includes('stock'));
  await game.confirm(`\x1b[<0;${game.lines[label].indexOf('stock') + 3};${label}M`, 'drew 1');
  await game.press(KEYS.escape, 'Paused');
  await game.press('s', 'Mouse');
  expect(game.hasMouse).toBe(true);
  await game.press(KEYS.end + KEYS.up + right, /Mouse +◂ off/);
  expect(game.hasMouse).toBe(false);
});

test('a click shouts for a last card that is covered', async () => {
  const { game } = resumed(['Ann', 'Bo'], ['2H', '3S']);
  await game.waitFor('Shout "Boom!"');
  await game.confirm(clickOn(game, 'Shout'), 'BOOM! Ann went out');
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
    else for (const key of ['p', 'v'.repeat(7), 'q', KEYS.escape]) await game.press(key);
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

test('without felt, no background is set', async () => {
  const game = open(['play'], { home: newHome({ 'settings.json': { felt: false } }) });
  expect(await game.waitFor('Enter play')).toMatch(/▲▲ +••/);
  expect(new Set(game.cells.map(({ pen }) => pen.background))).toEqual(new Set(['49']));
});
