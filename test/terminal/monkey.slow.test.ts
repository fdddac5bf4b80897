import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { parseLineup } from '../../src/cli/seats.js';
import { openMatch } from '../../src/storage/matches.js';
import { burst, RARE, SIZES } from '../support/monkey.js';
import { fixture, householdWith, KEYS, newHome, openInPty, savesIn } from '../support/program.js';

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
    while (isWaiting) await sendEscape(game).then(() => game.send(KEYS.down));
  };
  await Promise.all([answered, knock()]);
}

async function sendEscape(game) {
  game.send(KEYS.escape);
  // Without a silence after it, it would be read as Alt with the next key.
  await sleep(70);
}

test('a monkey in a real terminal breaks nothing', async () => {
  const random = new Random(11);
  const lastTable = { seats: parseLineup(['Ann', 'Bo', 'bot']), rules: { rounds: 1 } };
  const home = newHome({
    'matches/old.json': readFileSync(fixture('version-1/mid-draw.json')),
    'household.json': householdWith(lastTable),
  });
  const launch = async () => {
    const fresh = openInPty(['--speed', 'instant'], { home });
    await fresh.waitFor('Go Boom');
    fresh.send('a');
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
