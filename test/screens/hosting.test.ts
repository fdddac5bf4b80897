import { existsSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { join } from 'node:path';
import { encode } from 'uqr';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { makeProgram } from '../../src/cli/program.js';
import { POSTS } from '../../src/net/routes.js';
import { Device, homeWithDeal, LINK, send } from '../support/host.js';
import {
  cardsOn,
  fixture,
  handOn,
  householdWith,
  KEYS,
  newHome,
  readJson,
  run,
  savesIn,
  WAITING,
} from '../support/program.js';
import { open } from '../support/screen.js';

const { enter, escape: esc, left, up, down, end } = KEYS;
const linkOn = async (game) => LINK.exec(await game.waitFor(LINK))[0];
const HOSTING = ['--port', '0', '--speed', 'instant'];

test.each([true, false])(
  'with felt %s, the invitation has a QR code of its link at 80x24 that line spacing cannot stripe',
  async (felt) => {
    const game = open(['host', 'Ann', 'Bo', ...HOSTING], { home: newHome({ 'settings.json': { felt } }) });
    const link = await linkOn(game);
    expect(link).toMatch(/\/[ACDEFHJKMNPQRTUWXY3479]{10}$/);
    const code = game.cells.filter(({ pen }) => /^48;5;(16|231)$/.test(pen.background));
    expect(new Set(code.map(({ text }) => text))).toEqual(new Set(' ▄'));
    const { data, size } = encode(link, { boostEcc: true, border: 3 });
    // A link of any home address makes a code of this size.
    expect(size).toBe(encode('http://192.168.100.200:65535/ACDEFHJKMN', { border: 3 }).size);
    const isDark = (x, y) => {
      const { text, pen } = code[Math.floor(y / 2) * size + x];
      return (y % 2 === 1 && text === '▄' ? pen.colour : pen.background).endsWith(';16');
    };
    expect(data.map((row, y) => row.map((_, x) => isDark(x, y)))).toEqual(data);
    await game.waitFor('Nobody yet?');
  },
);

test('New game can put the hands on their own screens, and those who do not join share the keyboard', async () => {
  const lastTable = { seats: ['Ann', 'Bo', 'Cy'].map((name) => ({ name, kind: 'human' })), rules: {} };
  const game = open(['--seed', '1', ...HOSTING], {
    home: newHome({ 'household.json': householdWith(lastTable) }),
  });
  await game.waitFor('Quick game');
  await game.press(`n${up}${up}${left}`, 'Phones');
  game.send(end + enter);
  const bo = await Device.join(await linkOn(game), 'Bo');
  await game.waitFor('✓ joined');
  await game.confirm(enter, 'Pass the keyboard to Ann');
  await game.confirm(' ', 'Enter play');
  await game.confirm(enter, 'Waiting for Bo.');
  expect(handOn(game.lines)).toEqual([]);
  bo.drop();
  await game.waitFor('Bo is away.');
});

test('the pause menu moves a hand from the keyboard to a device and back', async () => {
  const home = homeWithDeal(['Ann', 'bot'], ['9H KD 9D', '3H 4C 5D']);
  const game = open(['resume', ...HOSTING], { home });
  await game.waitFor('Enter play');
  await game.press(esc, 'Phones');
  game.send('o');
  const ann = await Device.join(await linkOn(game), 'Ann');
  await game.waitFor('✓ joined');
  await game.confirm(enter, 'Waiting for Ann.');
  expect(cardsOn(game.lines)).toEqual([]);
  await ann.answer('9H');
  await game.waitFor(
    () => readJson(savesIn(home)[0]).rounds[0].plays === '9H 3H' && game.screen.includes('Waiting for Ann.'),
  );

  await game.press(esc, 'open the invitation');
  await game.press('o', 'f free seat');
  await game.press('f', 'at the keyboard');
  await game.confirm(enter, 'Pass the keyboard to Ann');
  expect(handOn(game.lines)).toEqual([]);
  await game.confirm(' ', 'Enter play');
  expect(handOn(game.lines).sort()).toEqual(['9D', 'KD']);
  expect((await ann.act(1)).status).toBe(401);
});

async function dadAtTheKeyboard(size = {}) {
  const home = homeWithDeal(['Dad', 'Leo'], ['9H KD 9D 2S', '3H 4C 5D 6D']);
  const game = open(['resume', '--host', ...HOSTING], { home, ...size });
  const link = await linkOn(game);
  const leo = await Device.join(link, 'Leo');
  await game.waitFor('✓ joined');
  await game.confirm(enter, 'Pass the keyboard to Dad');
  return { game, link, leo };
}

test.each([24, 16])(
  'at %i rows, a lone hand at the keyboard is up only for its turn while someone is on a device',
  async (rows) => {
    const { game, leo } = await dadAtTheKeyboard({ rows });
    expect(cardsOn(game.lines)).toEqual([]);
    await game.confirm(' ', 'Enter play');
    await game.press(`9h${enter}`, 'Waiting for Leo.');
    expect(cardsOn(game.lines).filter((card) => card !== '9H')).toEqual([]);
    // The ordinary table counts the tricks in its title, and the big one does not.
    expect(game.lines[0].includes('Trick')).toBe(rows === 16);
    await leo.answer('3H');
    await game.waitFor('Dad, keep the keyboard, and press Space');
    expect(handOn(game.lines)).toEqual([]);
  },
);

test('one key leaves that hand up, and covers it again', async () => {
  const { game } = await dadAtTheKeyboard();
  await game.confirm(' ', 'v keep hand up');
  await game.press(`v9h${enter}`, 'Waiting for Leo.');
  expect(handOn(game.lines).sort()).toEqual(['2S', '9D', 'KD']);
  await game.press('v', (screen) => !screen.includes('cover hand'));
  expect(handOn(game.lines)).toEqual([]);
});

test('the host sees each claim to a hand, and f or Esc keeps that hand at the keyboard', async () => {
  const { game, link } = await dadAtTheKeyboard();
  await game.confirm(' ', 'Enter play');
  await game.press(esc, 'open the invitation');
  await game.press('o', 'Join at');
  await game.press(`${down}f`, /Leo +at the keyboard/);
  const { free } = (await send(`${link}/seats`)).body;
  expect(free.map(({ name, isAtKeyboard }) => [name, isAtKeyboard])).toEqual([
    ['Dad', true],
    ['Leo', undefined],
  ]);
  const [thief, leo] = [await Device.join(link, 'Dad'), await Device.join(link, 'Leo')];
  await game.waitFor(/Dad +✓ joined, wants cards[\s\S]*Leo +✓ joined, wants cards/);
  await game.press(`${up}f`, 'asks for the cards of Leo.');
  await game.confirm(enter, 'Pass the keyboard to Dad');
  expect((await leo.until(({ view }) => view)).view.hand).toContain('3H');

  await game.press(esc, 'open the invitation');
  await game.press('o', 'Join at');
  const another = await Device.join(link, 'Dad');
  await game.waitFor('asks for the cards of Dad.');
  await game.press(esc, 'Pass the keyboard to Dad');
  for (const device of [thief, another]) {
    await device.until(() => device.hasEnded);
    expect(device.snapshots.filter(({ view }) => view)).toEqual([]);
  }
});

test("a fault of the table's own is answered with 500, and named on the host's screen", async () => {
  const { game, link, leo } = await dadAtTheKeyboard();
  vi.spyOn(POSTS, 'undo').mockRejectedValue(new TypeError('a slip in the code'));
  expect((await send(`${link}/undo`, { token: leo.token })).status).toBe(500);
  await game.waitFor('could not be answered: a slip in the code');
  expect(JSON.stringify(leo.snapshots)).not.toContain('a slip');
});

const comeBack = (link, { token }) => Object.assign(new Device(), { link, token }).listen();

/** Ann and Bo join a match of one card each, and it is played to its result. */
async function annWinsOnHerPhone(game) {
  const link = await linkOn(game);
  const [ann, bo] = [await Device.join(link, 'Ann'), await Device.join(link, 'Bo')];
  await game.waitFor(/Bo +✓ joined/);
  await game.confirm(enter, 'Waiting for Ann');
  await ann.answer();
  await game.waitFor('r rematch');
  return { link, ann, bo };
}

/** Ann and Bo play one short match on devices, up to its result. */
async function firstEvening(home = newHome(), size = {}) {
  const game = open(['host', 'Ann', 'Bo', '--booms', '1', '--deal', '1', '--seed', '1', ...HOSTING], {
    home,
    ...size,
  });
  const { link, ann, bo } = await annWinsOnHerPhone(game);
  return { game, link, ann, bo, home };
}

/** Leo has played one card on his phone, and the host has been killed and has gone on with the match. */
async function continuedWithLeoAsleep(size = {}) {
  const home = homeWithDeal(['Leo', 'bot', 'bot'], ['9H KD 9D', '3H 4C 5D', '4H 6C 7D']);
  const first = open(['resume', '--host', ...HOSTING], { home });
  const leo = await Device.join(await linkOn(first), 'Leo');
  await first.waitFor('✓ joined');
  await first.confirm(enter, 'Waiting for Leo');
  await leo.answer('9H');
  await leo.until(({ view, request }) => request && view.hand.length === 2);
  await first.kill();
  const game = open(HOSTING, { home, ...size });
  await game.waitFor('Continue');
  game.send('c');
  const link = await linkOn(game);
  expect(game.screen).toMatch(/Waiting for Leo's phone\.[\s\S]*Leo +phone not back yet/);
  await game.confirm(enter, 'press Space');
  expect(game.screen).toContain("Waiting for Leo's phone.");
  return { game, link, leo };
}

test('a lone hand of a match on phones waits for Space, and goes back to its phone when that wakes', async () => {
  const { game, link, leo } = await continuedWithLeoAsleep();
  expect(handOn(game.lines)).toEqual([]);
  expect((await send(`${link}/join`, { name: 'Leo' })).status).toBe(409);
  const awake = await comeBack(link, leo);
  expect((await awake.until(({ request }) => request)).view.hand).toEqual(['KD', '9D']);
  await game.waitFor('Waiting for Leo.');
});

test('once that hand has been uncovered at the keyboard, its phone gets it only when the host says yes', async () => {
  const { game, link, leo } = await continuedWithLeoAsleep({ columns: 50, rows: 16 });
  await game.confirm(' ', 'Enter play');
  const awake = await comeBack(link, leo);
  await game.waitFor("Leo's phone is back");
  await game.confirm('n', (screen) => !screen.includes('phone is back'));
  expect(game.screen).toContain('Enter play');
  await send(`${link}/again`, { token: leo.token });
  await game.waitFor("Leo's phone is back");
  expect(awake.snapshots.filter(({ view }) => view)).toEqual([]);
  await game.confirm('y', 'now on their own phone');
  expect(game.screen).not.toMatch(/\bK\b/);
  await awake.until(({ request }) => request);
});

test("a phone's request for its hand is seen and answered while the host is paused", async () => {
  const { game, link, leo } = await continuedWithLeoAsleep();
  await game.confirm(' ', 'Enter play');
  await game.press(KEYS.escape, 'Paused');
  const awake = await comeBack(link, leo);
  await game.waitFor("Leo's phone is back");
  await game.confirm('y', (screen) => !screen.includes('phone is back'));
  await awake.until(({ view }) => view);
});

test("the host's screen names a latecomer, who is in the next match", async () => {
  const { game, link } = await dadAtTheKeyboard();
  await Device.join(link, 'Cousin');
  await game.waitFor('Cousin waits to play next');
});

test('on the second evening the host presses three keys, and the phones do nothing at all', async () => {
  const first = await firstEvening();
  await first.game.kill();
  const game = open(HOSTING, { home: first.home });
  await game.waitFor('Ann is the champion');
  await game.press(enter, 'Invite the players');
  game.send(enter);
  const link = await linkOn(game);
  expect(new URL(link).pathname).toBe(new URL(first.link).pathname);
  // The third key comes before the pages have found the table.
  await game.wait(500);
  game.send(enter);
  const ann = await comeBack(link, first.ann);
  await comeBack(link, first.bo);
  await game.waitFor('Waiting for Ann');
  await game.waitFor(() => ann.latest.crowns);
  expect(ann.latest.crowns).toMatchObject([{ isChampion: true, winsTonight: 1 }, { isChampion: false }]);
});

test.each([
  [80, 24],
  [50, 16],
])(
  'at %ix%i the result shows the invitation and who is ready, and the phones deal the next match',
  async (columns, rows) => {
    const { game, link, ann, bo } = await firstEvening(newHome(), { columns, rows });
    expect(game.screen).toContain(link);
    const cy = await Device.join(link, 'Cy');
    await game.press('b', /Cy +✓ ready[\s\S]*Fuse[\s\S]*r deals without Ann and Bo\./);
    await game.press(`${down}d`, 'Bo has joined. Drop that seat?');
    await game.press('y', /Bo .*has left/);
    await bo.until(({ isFreed }) => isFreed);
    await send(`${link}/again`, { token: ann.token });
    await game.waitFor('Waiting for Ann');
    expect((await cy.until(({ view }) => view)).names).toEqual(['Ann', 'Cy', 'Fuse']);
  },
);

test("the host's key deals for those who asked, and for anyone whom the host deals in", async () => {
  const { game, ann, bo } = await firstEvening();
  await game.waitFor('Nobody has asked to play again yet.');
  await game.press('i', 'It takes two.');
  await game.press('b', 'r deals without Bo.');
  await game.confirm('r', 'Fuse wins!');
  expect((await ann.until(({ names }) => names.includes('Fuse'))).names).toEqual(['Ann', 'Fuse']);
  await bo.until(({ view }) => view === null);
});

test('Tab shows the score sheet of a hosted match, and goes back', async () => {
  const { game } = await firstEvening();
  await game.press(KEYS.tab, /Round 1 +★ +·[\s\S]*Total/);
  await game.press(KEYS.tab, 'Join at');
});

test('Esc asks before it sends people home, and so does a new link', async () => {
  const { game, link, ann } = await firstEvening();
  await game.press(esc, 'send everyone home?');
  await game.press(esc, 'r rematch');
  await game.press('n', 'must then scan again');
  await game.press('y', (screen) => LINK.test(screen) && !screen.includes(link));
  await ann.until(({ isFreed }) => isFreed);
  expect((await send(`${link}/seats`)).status).toBe(404);
  expect((await send(`${await linkOn(game)}/here`, { token: ann.token })).status).toBe(401);
  await game.press(esc, 'Quick game');
});

test('Continue invites the phones again, and leaving names --host', async () => {
  const saved = { 'matches/m.json': readJson(fixture('hosted.json')) };
  const game = open(HOSTING, { home: newHome(saved) });
  await game.waitFor('Continue');
  await game.press('c', 'Join at');
  game.send('q');
  await game.waitFor(() => game.printed.includes('go-boom resume --host'));
});

test('a match stays one on phones when it goes on before any has come back', async () => {
  const home = newHome({ 'matches/m.json': readJson(fixture('hosted.json')) });
  const game = open(['resume', '--host', ...HOSTING], { home });
  await linkOn(game);
  await game.confirm(enter, 'Enter draw');
  expect(readJson(savesIn(home)[0]).hosted).toBe(true);
});

test('resume does what Continue does, and in a pipe plays on at the keyboard', async () => {
  const saved = () => newHome({ 'matches/m.json': readJson(fixture('hosted.json')) });
  const home = saved();
  const game = open(['resume', ...HOSTING], { home });
  await linkOn(game);
  expect(cardsOn(game.lines)).toEqual([]);
  await game.confirm(enter, WAITING);
  expect(readJson(savesIn(home)[0]).hosted).toBe(true);

  const piped = saved();
  expect((await run(['resume'], { home: piped })).stdout).toContain('Zoë');
  expect([existsSync(join(piped, 'link.json')), readJson(savesIn(piped)[0]).hosted]).toEqual([
    false,
    undefined,
  ]);
});

test("the host's pause reaches the phones, and someone who is away on their turn is not just waited for", async () => {
  const { game, leo } = await dadAtTheKeyboard();
  await game.confirm(' ', 'Enter play');
  await game.press(`9h${enter}`, 'Waiting for Leo.');
  await game.press(esc, 'Paused');
  expect(await leo.until(({ isPaused }) => isPaused)).toMatchObject({ request: null });
  await game.press(esc, 'Waiting for Leo.');
  await leo.until(({ request }) => request);
  leo.drop();
  await game.waitFor('Leo is away. Press Esc to let a bot play');
});

test("an open game does not lay a device's hand on the host's screen", async () => {
  const game = open(['host', 'Ann', 'bot', '--open', '--seed', '1', ...HOSTING], { rows: 16 });
  await Device.join(await linkOn(game), 'Ann');
  await game.waitFor('✓ joined');
  await game.confirm(enter, 'Waiting for Ann.');
  expect(cardsOn(game.lines)).toEqual([]);
});

describe.each([
  [50, 16, true],
  [80, 24, true],
  [80, 24, false],
  [136, 40, true],
])('at %ix%i, with felt %s', (columns, rows, felt) => {
  test.each([2, 7])('the invitation and the table of %i devices fit, and show no hand', async (count) => {
    const names = Array.from({ length: count }, (_, seat) => `${'W李'[seat % 2].repeat(30)}${seat}`);
    const game = open(['host', ...names, '--seed', '1', ...HOSTING], {
      columns,
      rows,
      home: newHome({ 'settings.json': { felt } }),
    });
    const link = await linkOn(game);
    const devices = [];
    for (const name of names) devices.push(await Device.join(link, name));
    await game.press(down);
    await game.confirm(enter, 'Waiting for');
    expect(cardsOn(game.lines)).toEqual([]);
    const [led] = (await devices[0].until(({ request }) => request)).view.legal;
    await devices[0].answer(led);
    await game.waitFor(/ fit( this)?( |$)/m);
    expect(cardsOn(game.lines).filter((card) => card !== led)).toEqual([]);
  });
});

test('the big table shows the race: a long draw and a last card, and none of the small print', async () => {
  const home = homeWithDeal(['Tom', 'Lily'], ['9H 2C', '3S 4S'], '5D 6D 7D 9C', { rounds: 3 });
  const game = open(['resume', '--host', ...HOSTING], { home });
  const link = await linkOn(game);
  const [tom, lily] = [await Device.join(link, 'Tom'), await Device.join(link, 'Lily')];
  await game.waitFor(/Lily +✓ joined/);
  const showsLarge = (text) => () => game.showsLarge(text);
  await game.confirm(enter, 'Round 1 of 3');
  await game.waitFor(showsLarge("Tom's go"));
  await tom.answer('9H');
  for (let draw = 0; draw < 3; draw++) await lily.answer();
  await game.waitFor(showsLarge('+3'));
  await game.waitFor(showsLarge('5'));
  await lily.answer();
  await game.waitFor(showsLarge('1 card!'));
  expect(game.screen).not.toMatch(/by rank|track|last trick|\bD\b/);
  expect(await game.press('?', "this round's tricks")).toContain('card tracker');
});

async function resultWithFiveBots() {
  const bots = Array(5).fill('bot');
  const game = open([
    'host',
    'Ann',
    'Bo',
    ...bots,
    '--rounds',
    '1',
    '--deal',
    '1',
    '--seed',
    '1',
    ...HOSTING,
  ]);
  const { link, ann, bo } = await annWinsOnHerPhone(game);
  await send(`${link}/leave`, { token: bo.token, isGoing: true });
  return { game, link, ann };
}

test('dealing someone in at a full table is refused, and says what to do', async () => {
  const { game, link, ann } = await resultWithFiveBots();
  await Device.join(link, 'Cy');
  await game.press('i', /Ann .*✓ ready/);
  await game.press(`${down}i`, 'The table is full. Drop a bot');
  expect(ann.hasEnded).toBe(false);
});

test("a newcomer who is named like a bot does not take that bot's score", async () => {
  const { game, link, ann } = await resultWithFiveBots();
  const score = ann.latest.view.scores[2];
  await Device.join(link, 'Fuse');
  await game.waitFor(new RegExp(`Ember +${score} +medium bot`));
  await game.press(end, /Fuse +✓ ready/);
});

test("a tablet that Dad once used does not get the hand that he holds at tonight's keyboard", async () => {
  const { game: first, home, ann: tablet, bo } = await firstEvening();
  await first.kill();
  const second = open(['host', 'Ann', 'Bo', '--seed', '1', ...HOSTING], { home });
  await comeBack(await linkOn(second), bo);
  await second.waitFor(/Bo +✓ joined/);
  await second.confirm(enter, 'Pass the keyboard to Ann');
  await second.kill();

  const game = open(['resume', ...HOSTING], { home });
  const link = await linkOn(game);
  expect(game.screen).toContain("Waiting for Bo's phone.");
  await game.confirm(enter, 'Pass the keyboard to Ann');
  const [old, own] = [await comeBack(link, tablet), await comeBack(link, bo)];
  await own.until(({ view }) => view);
  await game.waitFor("Ann's phone is back");
  expect(old.snapshots.filter(({ view }) => view)).toEqual([]);
});

test('with no network, a match that was on phones goes on at the keyboard, covered', async () => {
  const home = newHome({ 'matches/m.json': readJson(fixture('version-3/on-devices.json')) });
  const game = open(
    () => {
      vi.stubEnv('GO_BOOM_ADDRESS', undefined);
      vi.spyOn(os, 'networkInterfaces').mockReturnValue({});
      syncBuiltinESMExports();
      onTestFinished(() => {
        vi.restoreAllMocks();
        syncBuiltinESMExports();
      });
      return makeProgram().parseAsync(['resume'], { from: 'user' });
    },
    { home },
  );
  await game.waitFor(/no phone can join[\s\S]*press Space/);
  expect(handOn(game.lines)).toEqual([]);
});

test('a lost phone can be freed at the invitation of a continued match, which ends its token', async () => {
  const { game, link, leo } = await continuedWithLeoAsleep();
  await game.press(esc, 'open the invitation');
  await game.press('o', 'phone not back yet');
  await game.press('f', /Leo +at the keyboard/);
  expect((await send(`${link}/here`, { token: leo.token })).status).toBe(401);
});

test('"It takes two" goes as soon as there are two', async () => {
  const { game, ann, bo, link } = await firstEvening();
  await send(`${link}/leave`, { token: bo.token, isGoing: true });
  await send(`${link}/again`, { token: ann.token });
  await game.waitFor('It takes two');
  await game.wait(1000);
  game.send('r');
  await Device.join(link, 'Cy');
  expect(await game.waitFor(/Cy .*ready/)).not.toContain('It takes two');
});
