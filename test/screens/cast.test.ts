import { expect, test } from 'vitest';
import { parseLineup } from '../../src/cli/seats.js';
import { PACK } from '../../src/engine/card.js';
import { Family } from '../../src/family/family.js';
import { People } from '../../src/family/people.js';
import { makeRecordText } from '../../src/match/format.js';
import { replayRecord } from '../../src/match/replay.js';
import { PALETTE } from '../../src/terminal/palette.js';
import { makeStyle } from '../../src/terminal/style.js';
import { widthOf } from '../../src/terminal/width.js';
import { characterArt, LARGE_PORTRAIT, SMALL_PORTRAIT } from '../../src/ui/art/characters.js';
import { fanArt } from '../../src/ui/art/fan.js';
import { paint } from '../../src/ui/art/paint.js';
import { SMALL_SUITS } from '../../src/ui/art/suits.js';
import { moodAtBoom } from '../../src/viewer/wording/faces.js';
import { BOT_CAST, FACE_NAMES } from '../../src/words/looks.js';
import { KEYS } from '../../tools/player.js';
import { recordedMatch } from '../../tools/records.js';
import { cardsOn, newHome } from '../support/program.js';
import { open } from '../support/screen.js';

const looksAt = (seats, people = []) => new People({ people, removed: [] }).looksAt(parseLineup(seats));

test('each named bot has its own character at any seat, and any other bot is the robot', () => {
  const looks = looksAt(['Flint=bot', 'Rex=bot', 'pop=bot:easy', 'Zap=bot:./mine.mjs', 'Fuse']);
  expect(looks.map(({ face }) => face)).toEqual(['flint', 'robot', 'pop', 'robot', 'round']);
  expect(new Set(looks.map(({ colour }) => colour)).size).toBe(5);
});

test("a bot's colour gives way to a person's, and its face never does", () => {
  const ann = { name: 'Ann', colour: 'blue', face: 'robot' };
  expect(looksAt(['bot', 'Bo'])[0]).toEqual({ colour: 'blue', face: 'fuse' });
  const [fuse, own] = looksAt(['bot', 'Ann'], [ann]);
  expect([fuse.face, fuse.colour === 'blue', own]).toEqual([
    'fuse',
    false,
    { colour: 'blue', face: 'robot' },
  ]);
});

test("no person can pick a bot's face, and a face is called by its animal", async () => {
  const home = newHome({
    'household.json': {
      version: 2,
      people: [
        { name: 'Ann', face: 'wings' },
        { name: 'Bo', face: 'fuse' },
      ],
    },
  });
  expect(new Family().household.people.map(({ face }) => face)).toEqual(['wings', 'square']);
  const game = open([], { home });
  await game.waitFor('New game');
  await game.press(`n${KEYS.home}e${KEYS.down}${KEYS.down}`, '◂ Rabbit ▸');
  for (const animal of ['Lion', 'Robot', 'Bear', 'Dog', 'Cat', 'Sheep', 'Rabbit'])
    await game.press(KEYS.right, `◂ ${animal} ▸`);
});

test.each([LARGE_PORTRAIT, SMALL_PORTRAIT])(
  'every character differs from the rest, and in each mood, at $width columns',
  (portrait) => {
    const moods = ['calm', 'ready', 'worried', 'excited', 'boom', 'caught', 'asleep'];
    const all = FACE_NAMES.flatMap((face) =>
      moods.map((mood) => characterArt({ face, colour: 'blue' }, mood, portrait)),
    );
    expect(new Set(all.map(String)).size).toBe(all.length);
    expect(new Set(all.map((lines) => `${lines.length} ${[...new Set(lines.map(widthOf))]}`))).toEqual(
      new Set([`${portrait.rows} ${portrait.width}`]),
    );
  },
);

test.each([
  [4, 80, 24, []],
  [4, 80, 24, ['--open']],
  [7, 120, 30, []],
  [7, 120, 30, ['--open']],
])('%i seats have their characters at %ix%i, with %j', async (count, columns, rows, flags) => {
  const game = open(
    ['play', 'Ann', ...Array(count - 1).fill('bot'), '--seed', '1', '--speed', 'instant', ...flags],
    { columns, rows },
  );
  await game.waitFor('Enter play');
  for (const bot of BOT_CAST.slice(0, count - 1))
    expect(game.showsPicture(characterArt(bot, 'calm', SMALL_PORTRAIT)), bot.name).toBe(true);
  if (flags.length > 0) expect(new Set(cardsOn(game.lines)).size).toBe(count * (count > 5 ? 5 : 7));
  expect(game.screen).not.toMatch(/Fuse +\w+[♠♥♣♦]/);
});

test('a puzzle fans the other hands under their owners, and a club is a picture', async () => {
  const game = open(['puzzle', '60']);
  await game.waitFor('Enter play');
  expect(game.screen).toMatch(
    /Fuse +Spark[\s\S]*\n +5 +Q +6 +2 +8 +3 +7 +Q +9 +J\n +♠ +♠ +♣ +♦ +♦ +♥ +♥ +♥ +♣ +♣\n/,
  );
  expect(
    game.showsPicture(paint(['.'.repeat(7), ...SMALL_SUITS.C], { '#': PALETTE.black }).slice(1, -1)),
  ).toBe(true);
});

test('with no colour, each player has a named strip of the odds, and the card that won is marked', async () => {
  const game = open(['watch', '--seed', '5', '--no-color'], { columns: 120, rows: 30 });
  await game.waitFor('Space pause');
  await game.press(
    ` ${KEYS.down}`,
    /goes out first[\s\S]*Fuse +[▁-▇ ]+ \d+%[\s\S]*Fizz +[▁-▇ ]+ \d+%[\s\S]*2♦ +3♦ +6♦ +▸J♦/,
  );
});

test.each([true, false])('an open hand of any size is all there, or else is no fan (solid: %s)', (felt) => {
  const style = makeStyle({ colour: true, felt }, 2);
  for (const count of [1, 5, 9, 17, 30])
    for (const room of [
      { width: 9, rows: 4 },
      { width: 9, rows: 9 },
      { width: 18, rows: 3 },
      { width: 37, rows: 10 },
    ]) {
      const lines = fanArt(PACK.slice(0, count), [], room, style);
      if (room.width === 37) expect(lines).toBeDefined();
      if (!lines) continue;
      expect(lines.join('').match(/[♠♥♣♦]/g)).toHaveLength(count);
      expect([lines.length <= room.rows, lines.every((line) => widthOf(line) <= room.width)]).toEqual([
        true,
        true,
      ]);
    }
});

test.each([
  [4, 80, 24],
  [7, 120, 30],
])(
  'when a round of %i ends at %ix%i, each character stands over the cards that it was left with',
  async (count, columns, rows) => {
    const record = await recordedMatch(Array(count).fill('medium'), 'left', { rounds: 1 });
    const { hands } = replayRecord(record).round;
    const seats = parseLineup(Array(count).fill('bot'));
    const home = newHome({ 'm.json': makeRecordText({ ...record, seats }) });
    const game = open(['replay', 'm.json'], { home, columns, rows });
    await game.waitFor('Replay');
    await game.press(KEYS.end, 'End of round 1');
    for (const [seat, { length }] of hands.entries()) {
      const looks = [LARGE_PORTRAIT, SMALL_PORTRAIT].map((size) =>
        characterArt(BOT_CAST[seat], moodAtBoom(length), size),
      );
      expect(
        looks.some((art) => game.showsPicture(art)),
        BOT_CAST[seat].name,
      ).toBe(true);
    }
    expect(cardsOn(game.lines)).toEqual(expect.arrayContaining(hands.flat()));
    expect(game.screen).toMatch(/1st: .*\n.*BOOM /);
    expect(game.screen).not.toContain('Cards left');
  },
);

test('the smallest window has all seven open hands, parted from the cards that were played', async () => {
  const game = open(['watch', ...Array(7).fill('bot'), '--seed', '3', '--open'], { columns: 50, rows: 16 });
  await game.waitFor('Space pause');
  await game.press(` ${KEYS.right}`, /Fuse +7♣ .*│/);
  expect(game.screen.match(/│.*[♠♥♣♦]/g)).toHaveLength(7);
});

test('an ordinary open hand is one line of cards wherever one line fits', () => {
  const lines = fanArt(
    PACK.slice(0, 7),
    [],
    { width: 18, rows: 9 },
    makeStyle({ colour: true, felt: true }, 2),
  );
  expect(lines.filter((line) => /[♠♥♣♦]/.test(line))).toHaveLength(1);
});
