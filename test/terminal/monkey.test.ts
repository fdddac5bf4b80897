import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { parseLineup } from '../../src/match/lineup.js';
import { replayRecord } from '../../src/match/replay.js';
import { Random } from '../../src/search/random.js';
import { openMatch } from '../../src/storage/matches.js';
import { fixture, handOn, KEYS, newHome, open, savesIn } from '../support/program.js';

const { enter, up, down, left, right, tab, backspace } = KEYS;
const COMMON = [enter, enter, enter, enter, ' ', ' ', up, down, left, right, tab, backspace];
const RARE = [
  ...'123tjkashcdimuvponlwr?+-[]é李',
  '\x00',
  '\x0c',
  '\x1b[5~',
  '\x1bOP',
  '\x1bx',
  '\x1b[<0;3;4M',
  '\x1b[200~q\r \x1b[2J\x1b[201~',
];
const SIZES = [
  [50, 16],
  [80, 24],
  [80, 24],
  [132, 43],
  [64, 30],
  [20, 5],
  [2, 1],
];

const burst = (random, keys) =>
  Array.from({ length: 1 + random.below(12) }, () =>
    random.below(6) === 0
      ? `\x1b[<${[0, 0, 0, 64, 65][random.below(5)]};${1 + random.below(80)};${1 + random.below(24)}M`
      : random.below(3) > 0
        ? COMMON[random.below(COMMON.length)]
        : keys[random.below(keys.length)],
  );

/** The window is made too small and then large again. Each is answered, so the keys before it did not hang the game. */
async function expectAlive(game) {
  game.resize(45, 14);
  await game.waitFor('45x14');
  game.resize(80, 24);
  await game.waitFor((screen) => screen.includes('Go Boom') && !screen.includes('enlarge'));
}

/** Escape changes every screen but the menu, and Down changes that. */
async function expectKeysHeard(game) {
  await expectAlive(game);
  const before = game.screen;
  let isWaiting = true;
  const answered = game
    .waitFor((screen) => screen !== before)
    .finally(() => {
      isWaiting = false;
    });
  // A busy machine may hand the game both keys as one, so they are sent until they are answered.
  const knock = async () => {
    while (isWaiting) await sendEscape(game).then(() => game.send(down));
  };
  await Promise.all([answered, knock()]);
}

async function sendEscape(game) {
  game.send(KEYS.escape);
  // Without a silence after it, it would be read as Alt with the next key.
  await sleep(70);
}

test.each([
  ['the menu', [], ''],
  ['a new game', [], 'n'],
  ['the saves', [], 'm'],
  ['the settings', [], 's'],
  ['the lesson', ['learn'], ''],
  ['a table', ['play', 'Ann', 'bot', 'bot:hard', '--rounds', '1'], ''],
  ['watching', ['watch', '--rounds', '2'], ''],
  ['a replay', ['replay'], ''],
  ['a review', ['review'], ''],
])('a monkey let loose on %s breaks nothing', async (name, args, opening) => {
  const random = new Random(name.length * 31 + args.length);
  const lastTable = { seats: parseLineup(['Ann', 'Bo', 'bot']), rules: { rounds: 1 } };
  const home = newHome({
    'matches/old.json': readFileSync(fixture('version-1/mid-draw.json')),
    'settings.json': { lastTable },
  });
  const launch = async () => {
    const fresh = open([...args, '--speed', 'instant'], { home });
    await fresh.waitFor('Go Boom');
    fresh.send(opening);
    return fresh;
  };

  let game = await launch();
  for (let sent = 0; sent < 500; ) {
    const keys = burst(random, RARE);
    sent += keys.length;
    game.send(keys.join(''));
    if (random.below(6) === 0) await sendEscape(game);
    try {
      if (random.below(4) === 0) game.resize(...SIZES[random.below(SIZES.length)]);
      else await (random.below(8) === 0 ? expectKeysHeard(game) : expectAlive(game));
    } catch (error) {
      // The monkey may choose Quit. Anything else is a crash, or with no exit at all a hang.
      if (!game.hasExited && !/EBADF/.test(error.message)) throw error;
      expect(await game.exited, game.history).toMatchObject({ exitCode: 0, signal: 0 });
      game = await launch();
    }
  }
  const { exitCode } = await game.kill('SIGTERM');
  expect(exitCode, game.history).toBe(0);
  for (const path of savesIn(home)) expect(openMatch(path).record.seats.length).toBeGreaterThan(1);
});

test('a monkey at a shared keyboard never sees a hand before its owner has been called', async () => {
  const random = new Random(7);
  const home = newHome();
  const names = ['Ann', 'Bo', 'Cy'];
  const game = open(
    ['play', ...names, 'bot', '--seed', 'monkey', '--target', '10000', '--speed', 'instant'],
    { home },
  );
  const shown = [];
  game.onFrame.add(() => {
    const hand = handOn(game.lines);
    const [, round] = /Round (\d+) /.exec(game.lines[0]) ?? [];
    const seat = Math.floor(game.lines[10].indexOf('your turn') / 16);
    if (hand.length > 0 && round)
      shown.push({ hand, round: round - 1, seat, isCovered: game.screen.includes('Pass the keyboard') });
  });
  await game.waitFor('Space show');
  for (let bursts = 0; bursts < 250; bursts++) {
    const painted = game.output.length;
    // Ctrl+L asks for a whole frame, so there is always one to wait for.
    game.send(`${burst(random, [...RARE.filter((key) => key !== 'i'), 'u', 'u']).join('')}\x0c`);
    await game.waitFor(() => game.output.length > painted);
    if (/Space show|Enter next|Shout/.test(game.screen)) await sleep(155);
  }
  await game.kill();

  expect(shown.length).toBeGreaterThan(30);
  const held = new Set();
  replayRecord(openMatch(savesIn(home)[0]).record, ({ state: { round, results } }) => {
    if (round.turn !== null)
      held.add(`${results.length} ${round.turn} ${round.hands[round.turn].toSorted()}`);
  });
  for (const { hand, round, seat, isCovered } of shown) {
    expect(isCovered).toBe(false);
    expect(held).toContain(`${round} ${seat} ${hand.toSorted()}`);
  }
});
