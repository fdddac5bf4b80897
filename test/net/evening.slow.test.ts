/* A room over several matches and several runs of the program, through the protocol. */

import { expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { parseLineup } from '../../src/cli/seats.js';
import { viewOf } from '../../src/engine/view.js';
import { Family } from '../../src/family/family.js';
import { addMembers, letNameGo, removeMember, renameMember, wantName } from '../../src/family/members.js';
import { replayRecord } from '../../src/match/replay.js';
import { tableFor } from '../../src/modes/open.js';
import { GRACE_MS } from '../../src/net/guest.js';
import { Hosting } from '../../src/net/hosting.js';
import { parseSnapshot } from '../../src/net/protocol.js';
import { obstacleToDeal } from '../../src/net/room/lineup.js';
import { attendeeNamed } from '../../src/net/room/state.js';
import { think } from '../../src/runtime/thinking.js';
import { openMatch } from '../../src/storage/matches.js';
import { newestAmong, newestFirst } from '../../src/storage/newest.js';
import { resumeMatch } from '../../src/table/start.js';
import { until } from '../support/deadline.js';
import { Device, send } from '../support/host.js';
import { newHome, savesIn } from '../support/program.js';

const PACING = { settings: { speed: 'instant', tutor: false } };
const SHORT = { rounds: 1, deal: 2 };

/** A host with no screen, which plays each table that its room deals. */
async function openHost(invitation) {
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
});
const namesOf = (people) => people.map(({ name }) => name);

async function afterOneMatch(names = ['Ann', 'Bo'], setup = {}) {
  const table = await openHost(undealt(names, setup));
  const devices = [];
  for (const name of names.filter((each) => !each.includes('bot')))
    devices.push(await Device.join(table.link, name));
  table.room.start();
  await Promise.all(devices.map((device) => device.playToTheEnd()));
  return { ...table, devices };
}

test("a token takes its owner's seat at a later table at any time, and stays good meanwhile", async () => {
  newHome();
  const first = await afterOneMatch(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = first.devices.map(({ token }) => ({ token }));
  first.kill();

  const second = await openHost(undealt(['Bo', 'Ann', 'bot']));
  expect([await second.post('here', ann), await second.post('here', cy)]).toEqual([204, 409]);
  expect(await second.seats()).toMatchObject({
    phase: 'seating',
    taken: [{ name: 'Ann' }],
    free: [{ name: 'Bo' }, { name: 'Cy' }],
  });
  second.room.start();
  expect([await second.post('here', bo), (await second.seats()).phase]).toEqual([204, 'playing']);
  second.kill();

  const third = await openHost(undealt(['Ann', 'Bo', 'Cy']));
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

test('the result keeps its seats while people come and go, and the last to leave deals the next match', async () => {
  newHome();
  const { link, post, devices } = await afterOneMatch(['Ann', 'Bo', 'Cy', 'Ed'], {
    rules: { ...SHORT, headStart: [0, 0, 1, 0] },
  });
  const [ann, bo, cy, ed] = devices;
  const di = await Device.join(link, 'Di');
  for (const { token } of [bo, cy]) expect(await post('again', { token })).toBe(204);
  expect([await post('leave', { token: ann.token }), di.latest.view]).toEqual([204, null]);
  const result = await cy.until(({ room }) => room.seats[0].status === 'gone');
  expect(result).toMatchObject({ seat: 2, names: ['Ann', 'Bo', 'Cy', 'Ed'], isOver: true });
  await post('leave', { token: ed.token, isGoing: true });
  expect(await cy.until(({ view, isOver }) => view && !isOver)).toMatchObject({
    seat: 1,
    names: ['Bo', 'Cy', 'Di'],
    view: { rules: { headStart: [0, 1, 0] } },
  });
});

test('the others play on when someone leaves, and the save says that a bot has that hand', async () => {
  const home = newHome();
  const { room, link, post } = await openHost(undealt(['Ann', 'Bo']));
  const [ann, bo] = [await Device.join(link, 'Ann'), await Device.join(link, 'Bo')];
  room.start();
  await bo.until(({ view }) => view);
  await post('leave', { token: bo.token, isGoing: true });
  expect(openMatch(savesIn(home)[0]).record.seats[1].resting).toBe(true);
  expect(await ann.playToTheEnd()).toMatchObject({ resting: [1] });
  await Device.join(link, 'Bo');
  await post('again', { token: ann.token });
  expect(await ann.until(({ isOver }) => !isOver)).toMatchObject({ names: ['Ann', 'Bo'], resting: [] });
});

test('the household gets the characters that its people had on their phones, and no name that was a slip', async () => {
  newHome();
  const { room, link, post } = await openHost(undealt([]));
  const [slip, ann] = [await Device.join(link, 'Bbo', 'key'), await Device.join(link, 'Ann')];
  await post('leave', { token: slip.token });
  const again = await Device.join(link, 'Boo', 'key');
  const looks = room.getSnapshot().seats.map(({ look }) => look);
  room.start();
  await Promise.all([ann.playToTheEnd(), again.playToTheEnd()]);
  await post('leave', { token: again.token });
  await Device.join(link, 'Bo', 'key');
  expect(new Family().household.people).toMatchObject([
    { name: 'Ann', ...looks[0] },
    { name: 'Bo', ...looks[1] },
  ]);
});

test("a bot from a file keeps its own seat when another is dropped, and a larger table's deal follows its size", async () => {
  newHome();
  const seatsAsked = new Set();
  const moduleBots = new Map([[2, { choose: (view) => seatsAsked.add(view.seat) && view.legal[0] }]]);
  const { room, link } = await openHost(
    undealt(['Ann', 'Bo', 'bot:./b.mjs'], { rules: { rounds: 1 }, moduleBots, seed: '1' }),
  );
  const bo = await Device.join(link, 'Bo');
  room.send({ type: 'drop', id: 0 });
  room.start();
  await bo.playToTheEnd();
  expect([...seatsAsked]).toEqual([1]);
  for (let count = 0; count < 4; count++) room.send({ type: 'add bot' });
  room.send({ type: 'deal in', id: 1 });
  room.start();
  expect((await bo.until(({ view, isOver }) => view && !isOver)).view.rules.deal).toBe(5);
});

test("the host's pause holds everyone, even a bot that takes a seat meanwhile", async () => {
  newHome();
  const { room, link } = await openHost(undealt(['Ann', 'Bo'], { rules: {} }));
  const [ann, bo] = [await Device.join(link, 'Ann'), await Device.join(link, 'Bo')];
  const table = room.start();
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

test('switching someone to Bedtime and straight back, during a pause, plays no card of theirs', async () => {
  newHome();
  const { room, link } = await openHost(undealt(['Ann', 'Bo'], { rules: {} }));
  const [ann] = [await Device.join(link, 'Ann'), await Device.join(link, 'Bo')];
  const table = room.start();
  await ann.until((now) => now.request);
  table.setPaused(true);
  for (const resting of [[0], []]) {
    table.toggleResting(0);
    await ann.until((now) => String(now.resting) === String(resting));
  }
  table.setPaused(false);
  expect((await ann.until((now) => now.request)).view.history).toEqual([]);
});

test('as people join, queue, leave, sleep and come back, each match has those who asked, and each hand only its owner', async () => {
  const home = newHome();
  const random = new Random(1);
  const pick = (items) => items[random.below(items.length)];
  const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
  const devices = new Map();
  const everyDevice = [];
  // What people have said and done, kept apart from the room's own account.
  const [asked, asleep] = [new Set(), new Set()];
  let table = await openHost(undealt([]));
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
      const { token } = devices.get(name);
      for (const each of [devices, asked, asleep]) each.delete(name);
      expect(await table.post('leave', { token, isGoing: true })).toBe(204);
    },
    async sleep() {
      const name = pick([...devices.keys()].filter((each) => seatOf(each)?.status === 'joined'));
      if (!name || attendeeNamed(table.room.room, name).state === 'invited') return;
      asleep.add(name);
      devices.get(name).drop();
      await until(
        () => !table.room.admit(devices.get(name).token).isConnected,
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
    invite: () => table.room.getSnapshot().phase === 'playing' && table.room.send({ type: 'invite' }),
    async kill() {
      table.kill();
      const saved = newestAmong(await think(newestFirst()), [
        ({ finished }, place) => !finished && place === 0,
      ]);
      table = await openHost(saved ? tableFor(new Family(), resumeMatch(new Family(), saved)) : undealt([]));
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
    if (
      phase() !== 'playing' &&
      ((phase() === 'seating' && room.getSnapshot().isUnderWay) || !obstacleToDeal(room.room))
    )
      await checking(true, () => room.start());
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
    () => {
      const mishap = random.below(3) === 0 && pick(Object.values(mishaps));
      return mishap ? checking(mishap === mishaps.leave, mishap) : playOn();
    },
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
});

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

  const without = await openHost(undealt(['Mia', 'Bo']));
  expect(await send(`${without.link}/here`, { token })).toMatchObject({ status: 409, body: { name: 'Mum' } });
  without.kill();
  const both = await openHost(undealt(['Mia', 'Mum']));
  expect((await both.comeBack({ token })).latest.seat).toBe(1);
});

test("a removed person's token ends, and their name is given only to someone who says that it was them", async () => {
  newHome();
  const first = await afterOneMatch(['Mia', 'Bo']);
  first.kill();
  new Family().change(removeMember('Mia'));
  expect(new Family().household.lastTable).toBeUndefined();
  const { link, post, seats } = await openHost(undealt(['Bo']));
  expect(await post('here', { token: first.devices[0].token })).toBe(401);
  expect(await send(`${link}/join`, { name: 'mia' })).toMatchObject({
    status: 409,
    body: { isInDoubt: true },
  });
  expect((await seats()).taken).toEqual([]);
  expect(await post('join', { name: 'mia', isSamePerson: true })).toBe(200);
});
