import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { parseLineup } from '../../src/cli/seats.js';
import { replayRecord } from '../../src/match/replay.js';
import { openMatch } from '../../src/storage/matches.js';
import { Device, LINK, send } from '../support/host.js';
import { burst, RARE, SIZES } from '../support/monkey.js';
import { cardsOn, fixture, handOn, householdWith, KEYS, newHome, savesIn } from '../support/program.js';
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
    'household.json': householdWith(lastTable),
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

test.each([1, 2, 3])(
  'a monkey in the hosting room breaks nothing, while guests come and go (%i)',
  async (seed) => {
    const random = new Random(seed);
    const pick = (items) => items[random.below(items.length)];
    const bots = Array(2 * seed - 1).fill('bot');
    const args = [
      'host',
      'Ann',
      'Bo',
      ...bots,
      '--rounds',
      '1',
      '--deal',
      '1',
      '--port',
      '0',
      '--speed',
      'instant',
    ];
    const home = newHome();
    const devices = [];
    let game = { hasExited: true };
    let link = '';
    const post = async (route, body) => {
      // The monkey may have just closed the table.
      const answer = await send(`${link}/${route}`, body).catch(() => undefined);
      expect(answer?.status).not.toBe(500);
      return answer;
    };
    const listen = (device) => Object.assign(device, { link }).listen();
    const arrive = async () => {
      const answer = await post('join', { name: pick(['Ann', 'Bo', 'Cy', 'Di', 'Fuse']) });
      if (answer?.status === 200) devices.push(await listen(Object.assign(new Device(), answer.body)));
    };
    const deeds = [
      ({ token }) => post('again', { token }),
      ({ token }) => post('leave', { token, isGoing: random.below(2) === 0 }),
      (device) => device.drop(),
      async (device) => (await post('here', { token: device.token }))?.status === 204 && listen(device),
    ];
    let results = 0;
    for (let turn = 0; turn < 250; turn++) {
      if (game.hasExited || game.screen.includes('Quick game')) {
        await game.kill?.();
        game = open(args, { home });
        await game.waitFor(LINK);
      }
      link = LINK.exec(game.screen)?.[0] ?? link;
      if (game.screen.includes('r rematch')) results++;
      if (devices.length === 0 || random.below(3) === 0) await arrive();
      else await pick(deeds)(pick(devices.slice(-6)));
      for (const { token, latest, hasEnded } of devices)
        if (!hasEnded && latest.request)
          await post('act', { token, id: latest.request.id, card: latest.view.legal[0] });
      game.send(
        pick([
          KEYS.enter,
          KEYS.enter,
          KEYS.enter,
          KEYS.down,
          KEYS.down,
          KEYS.up,
          KEYS.escape,
          KEYS.tab,
          ...' iiirrfdbyyno',
        ]),
      );
      await game.wait(240);
    }
    expect(results).toBeGreaterThan(10);
  },
);
