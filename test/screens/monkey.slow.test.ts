import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { parseLineup } from '../../src/cli/seats.js';
import { replayRecord } from '../../src/match/replay.js';
import { openMatch } from '../../src/storage/matches.js';
import { burst, RARE, SIZES } from '../support/monkey.js';
import { cardsOn, fixture, handOn, KEYS, newHome, savesIn } from '../support/program.js';
import { open } from '../support/screen.js';

/** Escape changes every screen but the menu, and Down changes that. */
async function expectKeysHeard(game) {
  game.resize(80, 24);
  await game.wait(1100);
  const before = game.screen;
  let hasChanged = false;
  game.onFrame.add(() => {
    hasChanged ||= game.screen !== before;
  });
  game.send(KEYS.escape);
  await game.wait(250);
  game.send(KEYS.down);
  await game.waitFor(() => hasChanged || game.hasExited);
}

test.each([
  ['the menu', [], ''],
  ['a new game', [], 'n'],
  ["a person's page", [], `n${KEYS.home}e`],
  ['the stats', [], 't'],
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
  let game = { hasExited: true };
  for (let sent = 0; sent < 500; ) {
    if (game.hasExited) {
      // The monkey may choose Quit. A crash is thrown here.
      await game.exited;
      game = open(['--seed', name, ...args, '--speed', 'instant'], { home });
      await game.waitFor('Go Boom');
      game.send(opening);
    }
    const keys = burst(random, RARE);
    sent += keys.length;
    game.send(keys.join('') + (random.below(6) === 0 ? KEYS.escape : ''));
    await game.wait(random.below(3) === 0 ? 210 : 0);
    if (random.below(4) === 0) game.resize(...SIZES[random.below(SIZES.length)]);
    else if (random.below(8) === 0) await expectKeysHeard(game);
  }
  await game.kill();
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
  await game.waitFor('Space show');
  let called = 'Ann';
  let handsSeen = 0;
  game.onFrame.add(() => {
    const { round } = replayRecord(openMatch(savesIn(home)[0]).record);
    if (round.turn === null) return;
    called = /(?<=Pass the keyboard to )\w+|\w+(?=, keep the keyboard)/.exec(game.screen)?.[0] ?? called;
    const isUp = game.screen.includes('Space hide');
    const secret = [...round.hands.filter((_, seat) => !isUp || seat !== round.turn).flat(), ...round.stock];
    if (game.screen.includes('Trick'))
      expect(
        cardsOn(game.lines).filter((card) => secret.includes(card)),
        game.screen,
      ).toEqual([]);
    if (!isUp) return;
    expect([called, handOn(game.lines).sort()]).toEqual([
      names[round.turn],
      round.hands[round.turn].toSorted(),
    ]);
    handsSeen++;
  });
  // Without a hint or a card's name, the only cards that the screen has cause to name are those played.
  const keys = [...RARE.filter((key) => !/^[i123tjkashcd]$/.test(key)), 'u', 'u'];
  for (let bursts = 0; bursts < 350; bursts++) {
    game.send(burst(random, keys).join(''));
    await game.wait(160);
  }
  expect(handsSeen).toBeGreaterThan(30);
});
