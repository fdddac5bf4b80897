import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Family } from '../../src/family/family.js';
import { askForSeats } from '../../src/net/requests.js';
import { StoredHousehold } from '../../src/storage/household.js';
import { makeHouseholdText } from '../../src/storage/household-format.js';
import { characterArt, LARGE_PORTRAIT } from '../../src/ui/art/characters.js';
import { call, callJson } from '../support/call.js';
import { Device, LINK } from '../support/host.js';
import { fixture, KEYS, newHome, readJson, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

const { up, down, left, right, enter, end, home: top, backspace, escape: esc } = KEYS;
const STORED = readJson(fixture('version-1/household.json'));
const householdIn = (home) => readJson(join(home, 'household.json'));
const namesIn = (home) => householdIn(home).people.map(({ name }) => name);

async function newGame(home, ...flags) {
  const game = open(['--speed', 'instant', ...flags], { home });
  await game.waitFor('Quick game');
  await game.press('n', 'How long');
  return game;
}

test('a new family types its names, is offered two stars, and next time deals with Enter twice', async () => {
  const home = newHome();
  const game = await newGame(home);
  await game.press(end + enter, 'Nobody is playing yet');
  await game.press(`${top}Dad${enter}dad${enter}`, 'used twice');
  await game.press(`${backspace.repeat(3)}hard${enter}`, 'will not do');
  // The last name is taken without Enter.
  await game.press(
    `${backspace.repeat(4)}Jo Ann${down}${enter}`,
    /Medium bot[\s\S]*First to 2 stars, \d+ min/,
  );
  await game.press(`${up}${up}${right}${up}${right.repeat(3)}`, /Head start 3[\s\S]*Hard bot/);
  await game.press(`e${down.repeat(3)}${right}`, /Tutor +◂ on/);
  await game.press(esc, 'How long');
  await game.press(`${end}${up}${enter}${down}${right}`, /Aces +◂ Low/);
  await game.press(esc, 'How long');
  expect(await game.press(end + enter, 'Pass the keyboard to Dad')).toMatch(/☆ +☆.*\n +3 fewer/);
  await game.press(esc, 'Finish after this round');
  await game.press('f', 'This is the last round');
  await game.kill();

  const next = open([], { home });
  await next.waitFor(/Continue +Dad, Jo Ann/);
  await next.press(enter, '▸ Deal');
  await next.press(enter, 'Pass the keyboard to Dad');
  const saves = savesIn(home).map(readJson);
  expect(saves.map(({ rules }) => rules.rounds).sort()).toEqual([1, null]);
  for (const save of saves)
    expect(save).toMatchObject({
      version: 3,
      rules: { booms: 2, aces: 'low', headStart: [0, 3, 0] },
      seats: [{ name: 'Dad' }, { name: 'Jo Ann', tutor: true }, { level: 'hard' }],
    });
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).not.toContain('booms');
});

test('someone who is not ticked sits out, and the others keep their colours and faces at any table', async () => {
  const home = newHome({ 'household.json': STORED });
  const game = await newGame(home);
  await game.press(`${top}${enter}${end}${enter}`, 'Enter play');
  expect(readJson(savesIn(home)[0]).seats.map(({ name }) => name)).toEqual(['Zoë', 'Fuse']);
  await game.kill();
  const other = open(['play', 'zoë', 'Guest', '--seed', '1'], { home });
  await other.waitFor('Pass the keyboard');
  expect(
    other.showsPicture(characterArt({ face: 'whiskers', colour: 'pink' }, 'ready', LARGE_PORTRAIT)),
  ).toBe(true);
  expect(other.cells.filter(({ pen }) => pen.background === '48;5;218').length).toBeGreaterThan(400);
  expect(other.screen).not.toContain('start');
});

test('the household starts from the last table of an older game, and a game with other people does not erase it', async () => {
  const home = newHome({ 'settings.json': readJson(fixture('released-2313bbb/home/settings.json')) });
  await call(['play', 'Xi', 'Yan', '--rounds', '1'], { home, input: '1\n'.repeat(60) });
  expect(householdIn(home).lastTable.seats[0].name).toBe('Xi');
  expect(householdIn(home)).toMatchObject({
    people: [
      { name: 'Ann', headStart: 0 },
      { name: 'Mia', headStart: 1, isPlaying: true },
    ],
    rules: { rounds: 1, deal: 4 },
  });
  await call(['play', 'Zed', 'Yan', '--booms', '1'], { home, input: '1\n'.repeat(60) });
  expect(namesIn(home)).toEqual(['Ann', 'Mia']);
});

test('a new name keeps the record of the old one, and a person is removed only after a yes', async () => {
  const match = readJson(fixture('version-3/booms.json'));
  const home = newHome({
    'household.json': STORED,
    'matches/m.json': match,
    'settings.json': { player: 'Dad' },
    'progress.json': { people: [{ name: 'Dad', puzzles: ['1'] }] },
  });
  const game = await newGame(home);
  await game.press(`${top}edy${enter}`, '▸ Colour');
  await game.press(esc, 'How long');
  await game.press(`${down}e${up}${up}${enter}`, 'Remove Zoë');
  await game.press(enter, 'Done');
  expect(namesIn(home)).toEqual(['Daddy', 'Zoë', 'Gran']);
  await game.press(`${enter}y`, 'How long');
  expect(namesIn(home)).toEqual(['Daddy', 'Gran']);
  await game.press(esc, 'Quick game');
  await game.press('s', /Solo player +Daddy/);
  await game.press(esc, 'Quick game');
  // Mia is no longer of the household, so she is listed after it, with no place.
  expect(await game.press('t', 'Played')).toMatch(/1st +Daddy +0 +1 +0\s+Mia +1 +1 +2[\s\S]*Solved 1 of/);
  expect(game.screen).not.toMatch(/Gran/);
  expect(await game.waitFor('finished match')).not.toMatch(/streak|daily|in a row|review|█/);
  await game.kill();
  expect(await callJson(['stats'], { home })).toMatchObject({
    people: [{ name: 'Mia' }, { name: 'Daddy' }],
    progress: [{ name: 'Daddy', puzzlesSolved: 1 }],
  });
});

test('an eighth seat is refused, and a length given as a flag takes the place of the stars', async () => {
  const home = newHome({ 'household.json': STORED });
  const game = await newGame(home, '--rounds', '3');
  await game.press(`${up.repeat(4)}${enter.repeat(5)}`, 'The table is full');
  await game.press(`${down}${left}${right}${end}${enter}`, 'Space show');
  const { rules, seats } = readJson(savesIn(home)[0]);
  expect([rules.rounds, rules.booms, seats.length]).toEqual([3, null, 7]);
});

test("a phone is offered the household's names, and whoever takes one brings their head start and colour", async () => {
  const home = newHome({ 'household.json': STORED });
  const game = open(['host', 'Dad', 'bot', '--port', '0', '--speed', 'instant'], { home });
  const [link] = LINK.exec(await game.waitFor(LINK));
  expect((await askForSeats(link)).free.map(({ name }) => name)).toEqual(['Dad', 'Zoë', 'Gran']);
  const device = await Device.join(link, 'ZOË');
  await game.waitFor('✓ joined');
  await game.confirm(enter, 'Round 1');
  expect(await device.until(({ view }) => view)).toMatchObject({
    names: ['Dad', 'Fuse', 'Zoë'],
    looks: [{}, {}, { colour: 'pink' }],
    view: { handSizes: [7, 7, 4] },
  });
});

test('version 1 of the file opens whole, with the files that went beside it', () => {
  const { people: removed } = readJson(fixture('version-1/removed-people.json'));
  const settings = readJson(fixture('released-2313bbb/home/settings.json'));
  const home = newHome({
    'household.json': STORED,
    'removed-people.json': readFileSync(fixture('version-1/removed-people.json')),
    'settings.json': settings,
  });
  const family = new Family();
  expect(family.notice).toBeUndefined();
  family.change(() => ({}));
  expect(householdIn(home)).toEqual({ ...STORED, version: 2, removed, lastTable: settings.lastTable });
});

test('version 2 of the file opens whole', () => {
  const stored = readFileSync(fixture('version-2/household.json'), 'utf8');
  newHome({ 'household.json': stored });
  const { household, notice } = new StoredHousehold();
  expect([makeHouseholdText(household), notice]).toEqual([stored, undefined]);
});

test('a bad value costs only itself and is named, and the file is copied before it is next written', async () => {
  const text = JSON.stringify(STORED).replace('"pink"', '"puce"');
  const home = newHome({ 'household.json': text });
  const game = await newGame(home);
  expect(game.screen).toMatch(/Zoë +Head start 3 \(4 cards\)[\s\S]*"colour" of "Zoë" must be blue or/);
  expect(existsSync(join(home, 'household.json.bak'))).toBe(false);
  await game.press(top + enter, 'kept as household.json.bak');
  expect(readFileSync(join(home, 'household.json.bak'), 'utf8')).toBe(text);
});

test("plain mode's menu names a household that it cannot read", async () => {
  const { stderr } = await call(['--plain'], { home: newHome({ 'household.json': 'Dad, Zoë' }) });
  expect(stderr).toContain('In household.json, line 1');
});

test('a slip of the fingers in the file is named on the menu, and costs nobody else', async () => {
  const text = JSON.stringify(STORED, null, 2).replace('"Zoë"', '"Zoë');
  const game = open([], { home: newHome({ 'household.json': text }) });
  expect(await game.waitFor('Quick game')).toMatch(
    /In household.json, line \d+[\s\S]*Same table again +Dad and Zoë/,
  );
});

test('a file from a newer game is left alone, and New game still works', async () => {
  const home = newHome({ 'household.json': { version: 3 } });
  const game = await newGame(home);
  await game.press(`Ann${enter}Bo${enter}${end}`, /Ann[\s\S]*Bo[\s\S]*not being kept/);
  await game.press(enter, 'Pass the keyboard to Ann');
  expect(householdIn(home)).toEqual({ version: 3 });
});

test('two windows in New game lose nothing of each other, and the second is refused what no longer fits', async () => {
  const home = newHome({ 'household.json': STORED });
  const [one, other] = [await newGame(home), await newGame(home)];
  await one.press(`${up}${enter}${down}${right}`, /Aces +◂ High/);
  await one.press(esc, 'How long');
  await one.press(`${up.repeat(3)}${enter}`, 'Spark');
  await other.press(`${up.repeat(5)}Mia${enter}`, /Mia[\s\S]*Spark/);
  await one.press(`${up}mia${enter}`, 'used twice');
  await one.press(`${backspace.repeat(3)}${down}${enter}`, 'Pop');
  await other.press(`${top}edy${enter}`, '▸ Colour');
  await one.press(enter, 'Fizz');
  await other.press(esc, 'How long');
  await other.press(`${down.repeat(2)}${enter}`, 'The table is full');
  expect(namesIn(home)).toEqual(['Daddy', 'Zoë', 'Gran', 'Mia']);
  expect(householdIn(home).bots.map(({ name }) => name)).toEqual(['Fuse', 'Spark', 'Pop', 'Fizz']);
  expect(householdIn(home).rules).toEqual({ booms: 2 });
});
