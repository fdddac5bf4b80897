/* A room over several matches and several runs of the program, through the protocol. */

import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { parseLineup } from '../../src/cli/seats.js';
import { viewOf } from '../../src/engine/view.js';
import { Family } from '../../src/family/family.js';
import { replayRecord } from '../../src/match/replay.js';
import { newTable, tableFor } from '../../src/modes/open.js';
import { Hosting } from '../../src/net/hosting.js';
import { parseSnapshot } from '../../src/net/protocol.js';
import { openMatch } from '../../src/storage/matches.js';
import { newestAmong, newestFirst } from '../../src/storage/newest.js';
import { resumeMatch } from '../../src/table/start.js';
import { think } from '../../src/thinking.js';
import { until } from '../support/deadline.js';
import { Device, send } from '../support/host.js';
import { newHome, savesIn } from '../support/program.js';

const PACING = { settings: { speed: 'instant', tutor: false } };
const SHORT = { rounds: 1, deal: 2 };

/** A host with no screen, which plays each table that its room deals. */
async function openRoom(invitation) {
  const hosting = new Hosting({ address: '127.0.0.1', port: 0 }, new Family());
  const room = await hosting.invite(invitation);
  let playing = null;
  room.subscribe(() => {
    if (room.getSnapshot().phase !== 'playing' || room.table === playing) return;
    playing = room.table;
    queueMicrotask(() => playing.play(PACING));
  });
  /** Nobody is told anything. */
  const kill = () => {
    hosting.server?.http.closeAllConnections();
    playing?.leave();
    hosting.close();
  };
  onTestFinished(kill);
  const { link } = hosting;
  const post = async (route, body) => (await send(`${link}/${route}`, body)).status;
  const seats = async () => (await send(`${link}/seats`)).body;
  return {
    room,
    link,
    kill,
    post,
    seats,
    comeBack: ({ token }) => Object.assign(new Device(), { link, token }).listen(),
  };
}

const undealt = (names, setup = {}) => ({
  seats: parseLineup(names, 0),
  setup: { rules: SHORT, ...setup },
  deal: (...how) => newTable(new Family(), ...how),
});
const namesOf = (people) => people.map(({ name }) => name);

async function afterOneMatch(names = ['Ann', 'Bo'], setup = {}) {
  const table = await openRoom(undealt(names, setup));
  const devices = [];
  for (const name of names.filter((each) => !each.includes('bot')))
    devices.push(await Device.join(table.link, name));
  table.room.letPlayGoOn();
  await Promise.all(devices.map((device) => device.playToTheEnd()));
  return { ...table, devices };
}

test("a token takes its owner's seat at a later table only while that is open and free, and stays good meanwhile", async () => {
  newHome();
  const first = await afterOneMatch(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = first.devices.map(({ token }) => ({ token }));
  first.kill();

  const second = await openRoom(undealt(['Bo', 'Ann', 'bot']));
  expect([await second.post('here', ann), await second.post('here', cy)]).toEqual([204, 409]);
  expect(await second.seats()).toMatchObject({
    phase: 'seating',
    taken: [{ name: 'Ann' }],
    free: [{ name: 'Bo' }, { name: 'Cy' }],
  });
  second.room.letPlayGoOn();
  expect([await second.post('here', bo), (await second.seats()).phase]).toEqual([409, 'playing']);
  second.kill();

  const third = await openRoom(undealt(['Ann', 'Bo', 'Cy']));
  // Ann's token has not been used tonight, so her name still gets the seat.
  expect([await third.post('join', { name: 'Ann' }), await third.post('here', ann)]).toEqual([200, 401]);
  expect([await third.post('here', bo), await third.post('leave', bo), await third.post('here', bo)]).toEqual(
    [204, 204, 401],
  );
  expect([
    await third.post('leave', cy),
    await third.post('here', cy),
    await third.post('leave', cy),
  ]).toEqual([204, 401, 401]);
  expect(namesOf((await third.seats()).free)).toEqual(['Bo', 'Cy']);
});

test('people come and go while the result is up, and the next match is dealt when all who are here have asked', async () => {
  newHome();
  const { link, post, seats, devices } = await afterOneMatch(['Ann', 'Bo', 'Cy'], {
    rules: { ...SHORT, headStart: [0, 0, 1] },
  });
  const [ann, bo, cy] = devices;
  const di = await Device.join(link, 'Di');
  expect([await post('leave', { token: ann.token }), await post('again', { token: bo.token })]).toEqual([
    204, 204,
  ]);
  expect(await post('again', { token: cy.token })).toBe(204);
  expect([(await seats()).phase, di.latest.view]).toEqual(['over', null]);
  // The result keeps the seats that it was played in.
  expect(await cy.until(({ room }) => room.seats[1].isReady)).toMatchObject({
    seat: 2,
    names: ['Ann', 'Bo', 'Cy'],
    isOver: true,
  });
  await post('again', { token: di.token });
  expect(await cy.until(({ view, isOver }) => view && !isOver)).toMatchObject({
    seat: 1,
    names: ['Bo', 'Cy', 'Di'],
    view: { rules: { headStart: [0, 1, 0] } },
  });
  expect(await post('again', { token: di.token })).toBe(409);
});

test('the phones do not deal while someone plays at the keyboard, and whoever is in bed stays there', async () => {
  newHome();
  const { room, link, post, seats } = await openRoom(undealt(['Ann', 'Bo', 'Cy']));
  const ann = await Device.join(link, 'Ann');
  const table = room.letPlayGoOn();
  await ann.until(({ view }) => view);
  table.toggleResting(2);
  const bo = table.sit(1);
  bo.subscribe(() => queueMicrotask(() => bo.act(bo.snapshot().request?.id, bo.snapshot().view.legal[0])));
  await ann.playToTheEnd();
  await post('again', { token: ann.token });
  expect((await seats()).phase).toBe('over');
  room.drop(room.places.named('Bo'));
  expect(await ann.until(({ view, isOver }) => view && !isOver)).toMatchObject({
    names: ['Ann', 'Cy'],
    resting: [1],
  });
});

test("a bot from a file keeps its own seat when another is dropped, and a larger table's deal follows its size", async () => {
  newHome();
  const seatsAsked = new Set();
  const moduleBots = new Map([[2, { choose: (view) => seatsAsked.add(view.seat) && view.legal[0] }]]);
  const { room, link } = await openRoom(
    undealt(['Ann', 'Bo', 'bot:./b.mjs'], { rules: { rounds: 1 }, moduleBots, seed: '1' }),
  );
  const bo = await Device.join(link, 'Bo');
  room.drop(room.places.named('Ann'));
  room.letPlayGoOn();
  await bo.playToTheEnd();
  expect([...seatsAsked]).toEqual([1]);
  for (let count = 0; count < 4; count++) room.addBot();
  room.letPlayGoOn();
  expect((await bo.until(({ view, isOver }) => view && !isOver)).view.rules.deal).toBe(5);
});

test("the host's pause holds everyone, even a bot that takes a seat meanwhile", async () => {
  newHome();
  const { room, link } = await openRoom(undealt(['Ann', 'Bo'], { rules: {} }));
  const [ann, bo] = [await Device.join(link, 'Ann'), await Device.join(link, 'Bo')];
  const table = room.letPlayGoOn();
  const { request, view } = await ann.until((now) => now.request);
  table.setPaused(true);
  expect(await ann.until(({ isPaused }) => isPaused)).toMatchObject({ request: null });
  expect((await ann.act(request.id, view.legal[0])).status).toBe(409);
  table.toggleResting(0);
  table.toggleLastRound();
  await bo.until(({ isLastRound }) => isLastRound);
  await send(`${link}/seats`);
  expect(table.onlooker.snapshot().view.history).toEqual([]);
  table.setPaused(false);
  expect((await bo.until((now) => now.request)).view.history).toHaveLength(1);
});

test.each([1, 2, 3])(
  'through joins, leaves, invitations and kills, no card reaches the wrong seat (%i)',
  async (seed) => {
    const home = newHome();
    const random = new Random(seed);
    const pick = (items) => items[random.below(items.length)];
    const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
    const devices = new Map();
    const everyDevice = [];
    let table = await openRoom(undealt([]));
    const seat = async (name, device) => everyDevice.push([name, devices.set(name, await device).get(name)]);
    const mishaps = {
      async join() {
        const name = pick(NAMES);
        const { isOpen, hasRoom, free, taken } = await table.seats();
        const canSit = namesOf(free).includes(name) || (hasRoom && !namesOf(taken).includes(name));
        if (isOpen && canSit) await seat(name, Device.join(table.link, name));
      },
      async leave() {
        const name = pick(NAMES);
        if (devices.has(name))
          expect(await table.post('leave', { token: devices.get(name).token })).toBe(204);
        devices.delete(name);
      },
      invite: () => table.room.getSnapshot().phase === 'playing' && table.room.reopen(new Family()),
      async kill() {
        const names = table.room.places.all.flatMap(({ entry }) =>
          entry.kind === 'human' ? entry.name : [],
        );
        table.kill();
        const saved = newestAmong(await think(newestFirst()), [
          ({ finished }, place) => !finished && place === 0,
        ]);
        table = await openRoom(
          saved ? tableFor(new Family(), resumeMatch(new Family(), saved)) : undealt(names.toReversed()),
        );
        for (const [name, device] of devices) {
          if ((await table.post('here', { token: device.token })) === 204)
            await seat(name, table.comeBack(device));
          else devices.delete(name);
        }
      },
    };
    const playOn = async () => {
      const { room } = table;
      const { phase } = room.getSnapshot();
      if (phase !== 'playing') for (let times = 0; times < 2; times++) await mishaps.join();
      if (phase === 'over') await mishaps.leave();
      if (phase === 'over') for (const { token } of devices.values()) await table.post('again', { token });
      if (room.getSnapshot().phase !== 'playing' && !room.places.obstacle) room.letPlayGoOn();
      for (const handle of room.table?.handles() ?? [])
        await handle.act(handle.snapshot().request?.id, handle.snapshot().view.legal[0]);
      for (const device of devices.values())
        if (device.latest.request) await device.act(device.latest.request.id, device.latest.view.legal[0]);
      await table.seats();
    };
    const dealt = new Set();
    await until(
      () => dealt.size >= 12,
      () => `Only ${dealt.size} matches were dealt.`,
      async () => {
        await (random.below(5) === 0 ? pick(Object.values(mishaps)) : playOn)();
        if (table.room.table) dealt.add(table.room.table.game.match.seed);
      },
    );

    // Each view that was sent must be one that its person really had, in some match.
    const views = new Set();
    for (const path of savesIn(home)) {
      const { record } = openMatch(path);
      replayRecord(record, ({ state }) => {
        for (const [place, { name }] of record.seats.entries())
          views.add(JSON.stringify([name, viewOf(state, place)]));
      });
    }
    const sent = everyDevice.flatMap(([name, { snapshots }]) =>
      snapshots.map((snapshot) => ({ name, snapshot })),
    );
    expect(sent.filter(({ snapshot }) => snapshot.view).length).toBeGreaterThan(100);
    for (const { name, snapshot } of sent) {
      const { view, ended, ...rest } = snapshot;
      expect(snapshot.names[snapshot.seat]).toBe(name);
      expect(!view || views.has(JSON.stringify([name, view]))).toBe(true);
      expect(JSON.stringify(rest)).not.toMatch(/"(10|[2-9JQKA])[SHCD]"/);
      expect(ended === undefined || snapshot.turn === null).toBe(true);
      expect(parseSnapshot(snapshot)).toEqual(snapshot);
    }
  },
);
