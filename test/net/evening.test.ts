/* A room over several matches and several runs of the program, through the protocol. */

import { expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { parseLineup } from '../../src/cli/seats.js';
import { viewOf } from '../../src/engine/view.js';
import { Family } from '../../src/family/family.js';
import { addMembers, letNameGo, removeMember, renameMember, wantName } from '../../src/family/members.js';
import { replayRecord } from '../../src/match/replay.js';
import { newTable, tableFor } from '../../src/modes/open.js';
import { GRACE_MS } from '../../src/net/guest.js';
import { Hosting } from '../../src/net/hosting.js';
import { askersAmong, nextMatchFor } from '../../src/net/next-match.js';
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

test("a token takes its owner's seat at a later table at any time, and stays good meanwhile", async () => {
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
  expect([await second.post('here', bo), (await second.seats()).phase]).toEqual([204, 'playing']);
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
  expect([await post('again', { token: bo.token }), await post('again', { token: cy.token })]).toEqual([
    204, 204,
  ]);
  // The last one who was waited for leaves, which deals nothing.
  expect(await post('leave', { token: ann.token })).toBe(204);
  expect([(await seats()).phase, di.latest.view]).toEqual(['over', null]);
  // The result keeps the seats that it was played in.
  const result = await cy.until(({ room }) => room.seats[0].status === 'gone');
  expect(result).toMatchObject({ seat: 2, names: ['Ann', 'Bo', 'Cy'], isOver: true });
  expect(nextMatchFor(result.room, ['Cy'])).toEqual({ canAsk: true, text: 'Ann would be left out.' });
  await post('again', { token: cy.token });
  expect(await cy.until(({ view, isOver }) => view && !isOver)).toMatchObject({
    seat: 1,
    names: ['Bo', 'Cy', 'Di'],
    view: { rules: { headStart: [0, 1, 0] } },
  });
  expect(await post('again', { token: di.token })).toBe(409);
});

test('the phones do not deal while someone plays at the keyboard, and whoever is in bed is left out', async () => {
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
  room.addBot();
  room.drop(room.places.named('Bo'));
  expect((await seats()).phase).toBe('over');
  await post('again', { token: ann.token });
  expect(await ann.until(({ view, isOver }) => view && !isOver)).toMatchObject({
    names: ['Ann', 'Fuse'],
    resting: [],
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
  room.dealIn(room.places.named('Bo'));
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

test("on a shared phone, one person's Play again does not speak for another who sat the match out", async () => {
  newHome();
  const { room, link, post } = await openRoom(undealt(['Leo', 'Mia', 'bot']));
  const [leo] = [await Device.join(link, 'Leo'), await Device.join(link, 'Mia')];
  room.letPlayGoOn().toggleResting(1);
  for (const isFirst of [true, false]) {
    const result = await leo.playToTheEnd();
    const own = result.room.seats.filter(({ status }) => status !== 'bot');
    expect([namesOf(own), namesOf(askersAmong(own))]).toEqual([['Leo', 'Mia'], ['Leo']]);
    if (isFirst) await post('again', { token: leo.token }).then(() => leo.until(({ isOver }) => !isOver));
  }
});

test('a latecomer is refused at once or waits in the room, through a reload and a sleep', async () => {
  newHome();
  const { room, link, post, comeBack } = await openRoom(undealt(['Ann', 'bot']));
  const ann = await Device.join(link, 'Ann');
  room.letPlayGoOn();
  for (const name of ['Fuse', 'ann', 'Rex=bot']) expect(await post('join', { name })).toBeGreaterThan(400);
  const cy = await Device.join(link, 'Cy');
  cy.drop();
  await ann.until(({ room: { seats } }) => seats[2]?.status === 'away');
  await ann.playToTheEnd();
  const awake = await comeBack(cy);
  await post('again', { token: ann.token });
  expect((await awake.until(({ view }) => view)).names).toEqual(['Ann', 'Fuse', 'Cy']);
});

test('before the deal a bot gives its name up, a mistyped name leaves nothing, and a guest keeps their look', async () => {
  newHome();
  const { room, link, post, seats } = await openRoom(undealt(['bot']));
  const [typo, fuse] = [await Device.join(link, 'Bbo'), await Device.join(link, 'Fuse')];
  const lookOf = (name) => room.getSnapshot().seats.find((seat) => seat.name === name).look;
  const look = lookOf('Fuse');
  for (const { token } of [typo, fuse]) await post('leave', { token });
  expect(await seats()).toMatchObject({ free: [], taken: [] });
  await Device.join(link, 'Fuse');
  expect(lookOf('Fuse')).toEqual(look);
  expect(room.getSnapshot().seats.map(({ name, status }) => [name === 'Fuse', status])).toEqual([
    [false, 'bot'],
    [true, 'joined'],
  ]);
});

test('switching someone to Bedtime and straight back, during a pause, plays no card of theirs', async () => {
  newHome();
  const { room, link } = await openRoom(undealt(['Ann', 'Bo'], { rules: {} }));
  const [ann] = [await Device.join(link, 'Ann'), await Device.join(link, 'Bo')];
  const table = room.letPlayGoOn();
  await ann.until((now) => now.request);
  table.setPaused(true);
  for (const resting of [[0], []]) {
    table.toggleResting(0);
    await ann.until((now) => String(now.resting) === String(resting));
  }
  table.setPaused(false);
  expect((await ann.until((now) => now.request)).view.history).toEqual([]);
});

test.each([1, 2, 3])(
  'as people join, queue, leave, sleep and come back, each match has those who asked, and each hand only its owner (%i)',
  async (seed) => {
    const home = newHome();
    const random = new Random(seed);
    const pick = (items) => items[random.below(items.length)];
    const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
    const devices = new Map();
    const everyDevice = [];
    // What people have said and done, kept apart from the room's own account.
    const [asked, asleep] = [new Set(), new Set()];
    let table = await openRoom(undealt([]));
    let dealtLast = null;
    const seat = async (name, device) => everyDevice.push([name, devices.set(name, await device).get(name)]);
    const seatOf = (name) => table.room.getSnapshot().seats.find((each) => each.name === name);
    const hasCards = (name) => seatOf(name)?.hasHand === true;
    const deals = [];
    /** Runs something, and checks any match that it deals. */
    const checking = async (mayDeal, run) => {
      const atKeyboard = NAMES.filter((name) => seatOf(name)?.next === 'keyboard');
      await run();
      if (table.room.table === dealtLast || !table.room.table) return;
      dealtLast = table.room.table;
      expect(mayDeal).toBe(true);
      const wanted = NAMES.filter(
        (name) => (asked.has(name) && !asleep.has(name)) || atKeyboard.includes(name),
      );
      deals.push(namesOf(dealtLast.host.setup.seats).sort());
      expect(deals.at(-1)).toEqual(wanted);
      for (const name of wanted) asked.delete(name);
    };
    const mishaps = {
      async join() {
        const name = pick(NAMES.filter((each) => !devices.has(each)));
        if (!name) return;
        const isRefused = hasCards(name) && table.room.getSnapshot().phase !== 'seating';
        if (isRefused) return expect(await table.post('join', { name })).toBe(409);
        if (!hasCards(name)) asked.add(name);
        await seat(name, Device.join(table.link, name));
      },
      async leave() {
        const name = pick([...devices.keys()]);
        if (!name) return;
        expect(await table.post('leave', { token: devices.get(name).token, isGoing: true })).toBe(204);
        for (const each of [devices, asked, asleep]) each.delete(name);
      },
      async sleep() {
        const name = pick([...devices.keys()].filter((each) => seatOf(each)?.status === 'joined'));
        if (!name || table.room.places.named(name).isNamed) return;
        asleep.add(name);
        devices.get(name).drop();
        await until(
          () => !table.room.places.named(name).guest.isConnected,
          () => `${name} never fell asleep.`,
          table.seats,
        );
        // The room gives a device a moment to come back.
        vi.advanceTimersByTime(GRACE_MS);
      },
      async wake() {
        for (const name of asleep) {
          asleep.delete(name);
          if ((await table.post('here', { token: devices.get(name).token })) === 204)
            await seat(name, table.comeBack(devices.get(name)));
          else devices.delete(name);
        }
      },
      invite: () => table.room.getSnapshot().phase === 'playing' && table.room.reopen(),
      async kill() {
        table.kill();
        const saved = newestAmong(await think(newestFirst()), [
          ({ finished }, place) => !finished && place === 0,
        ]);
        table = await openRoom(
          saved ? tableFor(new Family(), resumeMatch(new Family(), saved)) : undealt([]),
        );
        dealtLast = table.room.table;
        asked.clear();
        for (const name of devices.keys()) asleep.add(name);
        await mishaps.wake();
      },
    };
    const playOn = async () => {
      const { room } = table;
      const phase = () => room.getSnapshot().phase;
      if (phase() !== 'playing') await checking(false, mishaps.join);
      for (const [name, { token }] of devices) {
        if (phase() !== 'over' || asleep.has(name) || random.below(4) === 0) continue;
        asked.add(name);
        await checking(true, () => table.post('again', { token }));
      }
      if (phase() !== 'playing' && !room.obstacle) await checking(true, () => room.letPlayGoOn());
      for (const handle of room.table?.handles() ?? [])
        await handle.act(handle.snapshot().request?.id, handle.snapshot().view.legal[0]);
      for (const [name, device] of devices)
        if (device.latest.request && !asleep.has(name))
          await device.act(device.latest.request.id, device.latest.view.legal[0]);
      await table.seats();
    };
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    await until(
      () => deals.length >= 12,
      () => `Only ${deals.length} matches were dealt.`,
      () => (random.below(3) === 0 ? checking(false, pick(Object.values(mishaps))) : playOn()),
    );
    expect(new Set(deals.map(String)).size).toBeGreaterThan(2);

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

async function renameIn(family, from, to) {
  family.change(renameMember(from, await think(wantName(family, to, from))));
}

test('a token and the last table stay with a person whose old name goes to someone else', async () => {
  newHome();
  const first = await afterOneMatch(['Mia', 'Bo']);
  const [{ token }] = first.devices;
  first.kill();
  const family = new Family();
  await renameIn(family, 'Mia', 'Mum');
  family.change(letNameGo('Mum', 'Mia'));
  expect(family.people.wasRemoved('Mia')).toBe(true);
  family.change(addMembers([{ name: 'Mia' }]));
  expect(namesOf(new Family().household.lastTable.seats)).toEqual(['Mum', 'Bo']);

  const without = await openRoom(undealt(['Mia', 'Bo']));
  expect(await send(`${without.link}/here`, { token })).toMatchObject({ status: 409, body: { name: 'Mum' } });
  without.kill();
  const both = await openRoom(undealt(['Mia', 'Mum']));
  expect((await both.comeBack({ token })).latest.seat).toBe(1);
});

test("a removed person's token ends, and their name is given only to someone who says that it was them", async () => {
  newHome();
  const first = await afterOneMatch(['Mia', 'Bo']);
  first.kill();
  new Family().change(removeMember('Mia'));
  expect(new Family().household.lastTable).toBeUndefined();
  const { link, post, seats } = await openRoom(undealt(['Bo']));
  expect(await post('here', { token: first.devices[0].token })).toBe(401);
  expect(await send(`${link}/join`, { name: 'mia' })).toMatchObject({
    status: 409,
    body: { isInDoubt: true },
  });
  expect((await seats()).taken).toEqual([]);
  expect(await post('join', { name: 'mia', isSamePerson: true })).toBe(200);
});
