import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { viewOf } from '../../src/engine/view.js';
import { replayRecord } from '../../src/match/replay.js';
import { parseSnapshot } from '../../src/net/protocol.js';
import { openMatch } from '../../src/storage/matches.js';
import { Device, homeWithDeal, host, send } from '../support/host.js';
import { readJson, run, savesIn } from '../support/program.js';

const HANDS = ['9H KD 9D', '3H 4C 5D'];
const statusOf = async (answer) => (await answer).status;
const playsIn = (home) => readJson(savesIn(home)[0]).rounds[0].plays;

async function twoAtATable(hands = HANDS, rules = {}) {
  const table = await host(['resume', '--host'], { home: homeWithDeal(['Ann', 'Bo'], hands, '', rules) });
  const [ann, bo] = [await Device.join(table.link, 'Ann'), await Device.join(table.link, 'Bo')];
  await ann.until(({ request }) => request);
  return { ...table, ann, bo };
}

test('a whole match survives dropped, repeated and stale requests, and no seat is sent a card that it may not see', async () => {
  const table = await host(['host', 'Ann', 'Bo', 'bot', 'Cy', '--seed', 'the secret seed', '--rounds', '2']);
  table.child.stdin.end();
  const random = new Random(1);
  const devices = [];
  for (const name of ['ann', 'BO', 'Cy']) devices.push(await Device.join(table.link, name));
  expect(devices.map(({ seat }) => seat)).toEqual([0, 1, 3]);
  expect(devices[0].snapshots[0]).toEqual({
    seat: 0,
    names: ['Ann', 'Bo', 'Fuse', 'Cy'],
    looks: [
      { face: 'round' },
      { face: 'square' },
      { face: 'fuse', colour: 'blue' },
      { face: 'whiskers' },
    ].map((look) => expect.objectContaining(look)),
    view: null,
    request: null,
    isOver: false,
    isPaused: false,
    room: expect.objectContaining({ phase: 'seating', isUnderWay: false }),
  });

  await Promise.all(
    devices.map(async (device) => {
      for (let last = 0; ; ) {
        const { request, view, isOver, result } = await device.until(
          (now) => now.isOver || now.request?.id > last,
        );
        if (isOver) return;
        const card = view.legal[random.below(view.legal.length || 1)];
        const mishap = request.kind === 'go-on' || result ? -1 : random.below(5);
        if (mishap === 0) {
          device.drop();
          await device.listen();
          expect(device.latest.request).toEqual(request);
        }
        if (mishap === 1) expect(await statusOf(device.act(last, card))).toBe(409);
        const sent = Array.from({ length: mishap === 2 ? 2 : 1 }, () =>
          statusOf(device.act(request.id, card)),
        );
        expect((await Promise.all(sent)).sort()).toEqual(mishap === 2 ? [204, 409] : [204]);
        last = request.id;
      }
    }),
  );
  const { status, stdout } = await table.done;
  expect([status, stdout]).toEqual([0, expect.stringContaining('won the match')]);
  expect(stdout).not.toContain('Your hand');

  const states = [];
  replayRecord(openMatch(savesIn(table.home)[0]).record, ({ state }) => states.push(state));
  for (const { seat, snapshots } of devices) {
    expect(snapshots.length).toBeGreaterThan(50);
    for (const snapshot of snapshots.filter(({ view }) => view)) {
      const state = states[snapshot.steps - 1];
      const { hands, stock, turn } = state.round;
      const text = JSON.stringify(snapshot);
      const secrets = [...stock, ...(turn === null ? [] : hands.filter((_, each) => each !== seat).flat())];
      expect(
        [...secrets.map((card) => `"${card}"`), 'secret seed'].filter((secret) => text.includes(secret)),
      ).toEqual([]);
      expect(snapshot.view).toEqual(viewOf(state, seat));
      expect(parseSnapshot(snapshot)).toEqual(snapshot);
    }
  }
});

test('a table with no seats named fills as people join, and waits for the word start', async () => {
  const { link, say, waitFor, home } = await host(['host', '--rounds', '1']);
  const join = (name) => send(`${link}/join`, { name });
  const ann = await Device.join(link, ' Ann\x1b[2J ');
  say('start');
  await waitFor('stdout', 'It takes two');
  for (const name of ['bot:./evil.mjs', 'Rex=bot', '', 'x'.repeat(41), 'you'])
    expect(await statusOf(join(name))).toBe(422);
  expect(await join('ANN')).toEqual({
    status: 409,
    body: { error: expect.stringContaining('already playing') },
  });
  const typo = await Device.join(link, 'Bbo');
  const cy = await Device.join(link, 'Cy');
  say('free bbo');
  await typo.until(() => typo.hasEnded);
  await cy.until(({ seat }) => seat === 1);
  expect(await statusOf(send(`${link}/events?token=${typo.token}`))).toBe(401);
  for (const name of 'DEFGH') expect(await statusOf(join(name))).toBe(200);
  expect(await join('Eighth')).toEqual({ status: 409, body: { error: 'The table is full.' } });
  expect(ann.snapshots.filter(({ view }) => view)).toEqual([]);

  say('start');
  expect((await ann.until(({ view }) => view)).view.hand).toHaveLength(5);
  expect(await statusOf(join('D'))).toBe(409);
  expect(readJson(savesIn(home)[0]).seats.map(({ name }) => name)).toEqual(['Ann', 'Cy', ...'DEFGH']);
});

test('a guest acts only for their own seat, and a play is saved before it is acknowledged', async () => {
  const { link, home, ann, bo } = await twoAtATable();
  const { id } = ann.latest.request;
  const refusals = [
    bo.act(id, '9H'),
    bo.act(undefined),
    ann.act(id + 1, '9H'),
    ann.act(id, '3H'),
    ann.act(id, { card: 1 }),
    ann.act(id),
    send(`${link}/act`, { token: 'guess', id, card: '9H' }),
    send(`${link}/act`, 'not JSON'),
    send(`${link}/undo`, { token: bo.token }),
    send(`${link}/act`, { token: ann.token, id, card: '9H', more: 'x'.repeat(4096) }),
    send(`${link}X/act`, { token: ann.token, id, card: '9H' }),
    send(link.slice(0, -1)),
  ];
  expect(await Promise.all(refusals)).toEqual(
    [409, 409, 409, 422, 422, 422, 401, 401, 409, 413, 404, 404].map((status) => ({
      status,
      body: { error: expect.stringMatching(/\.$/) },
    })),
  );
  expect([await statusOf(ann.act(id, '9H')), playsIn(home)]).toEqual([204, '9H']);
  expect(ann.token).toMatch(/^[\da-f]{32}$/);
});

test('a hint comes in words, and marks its taker as helped', async () => {
  const { link, home, ann } = await twoAtATable();
  const { body } = await send(`${link}/hint`, { token: ann.token, id: ann.latest.request.id });
  expect(body).toEqual({
    card: expect.stringMatching(/9H|KD|9D/),
    text: expect.stringMatching(/^Lead the \w+ of/),
    marks: [
      { card: body.card, mark: 'best' },
      ...Array(2).fill({ card: expect.any(String), mark: expect.toBeOneOf(['good', 'fair', 'poor']) }),
    ],
    template: expect.stringContaining(`Lead {${body.card}}.`),
    ranking: {
      note: expect.any(String),
      rows: [expect.objectContaining({ card: body.card }), expect.anything(), expect.anything()],
    },
  });
  expect(readJson(savesIn(home)[0]).seats.map(({ helped }) => helped)).toEqual([true, undefined]);
});

test('a question about a card that cannot be read is refused, and is no hint', async () => {
  const { link, home, ann } = await twoAtATable();
  for (const card of ['11H', '', 9, {}])
    expect(await statusOf(send(`${link}/hint`, { token: ann.token, id: ann.latest.request.id, card }))).toBe(
      422,
    );
  expect(readJson(savesIn(home)[0]).seats[0].helped).toBeUndefined();
});

test('random bytes, idle connections and wrong codes neither end the table nor lock out a token', async () => {
  const { link, ann, bo } = await twoAtATable();
  const { port, pathname } = new URL(link);
  const random = new Random(2);
  const bytes = (count) => Buffer.from(Array.from({ length: count }, () => random.below(256)));
  const opened = async () => {
    const socket = connect(Number(port), '127.0.0.1')
      .on('error', () => {})
      .resume();
    onTestFinished(() => socket.destroy());
    await once(socket, 'connect');
    return socket;
  };
  for (let round = 0; round < 30; round++) {
    expect(
      await statusOf(send(`${link}/${['join', 'act', 'hint', 'undo'][round % 4]}`, bytes(200))),
    ).toBeOneOf([400, 401]);
    const head = ['', `GET ${pathname}/events?token=${bo.token} HTTP/1.1\r\nHost: [\r\n\r\n`, 'POST /%'][
      round % 3
    ];
    (await opened()).end(Buffer.concat([Buffer.from(head), bytes(300)]));
  }
  const idle = [];
  for (let count = 0; count < 80; count++) idle.push(await opened());
  await ann.until(() => idle[0].closed);
  // The count starts afresh now and then, so the guesses go on until they are noticed.
  while (!/Too many/.test((await send(`${link}X`)).body.error));
  expect(await statusOf(ann.answer('9H'))).toBe(204);
  await bo.listen();
  expect(await statusOf(bo.answer())).toBe(204);
});

test('a fifth connection to one seat closes the oldest', async () => {
  const { ann } = await twoAtATable();
  const tabs = [];
  for (let tab = 0; tab < 4; tab++)
    tabs.push(await Object.assign(new Device(), { link: ann.link, token: ann.token }).listen());
  await ann.until(() => ann.hasEnded);
  expect(tabs.map(({ hasEnded, latest }) => [hasEnded, latest.view.hand])).toEqual(
    Array(4).fill([false, ['9H', 'KD', '9D']]),
  );
});

test('the next round waits for everyone who is connected, not for one who is away, and the host can start it', async () => {
  const { ann, bo, say, waitFor } = await twoAtATable(['9H', '3H'], { deal: 1 });
  await ann.answer();
  await ann.answer();
  expect(await bo.until(({ waitingFor }) => waitingFor.length === 1)).toMatchObject({
    round: 1,
    waitingFor: [1],
  });
  bo.drop();
  expect(await ann.until(({ round }) => round === 2)).toMatchObject({ away: [1] });
  await waitFor('stdout', 'Bo is away.');
  await bo.listen();
  await bo.answer();
  await ann.until(({ request }) => request?.kind === 'go-on');
  say('next');
  await ann.until(({ round }) => round === 3);
});

test('in the middle of a match the host can free a seat, whose token dies, and no hand is sent meanwhile', async () => {
  const { link, ann, bo, say } = await twoAtATable();
  const { id } = ann.latest.request;
  say('invite');
  await ann.until(({ view }) => view === null);
  expect([await statusOf(ann.act(id, '9H')), await statusOf(send(`${link}/join`, { name: 'Cy' }))]).toEqual([
    409, 409,
  ]);
  say('address');
  say('free Ann');
  await ann.until(() => ann.hasEnded);
  expect(ann.latest.isFreed).toBe(true);
  const found = await Device.join(link, 'ann');
  expect([found.latest.view, bo.latest.view]).toEqual([null, null]);
  say('start');
  await found.until(({ request }) => request);
  expect([await statusOf(ann.act(id, '9H')), await statusOf(found.act(id, '9H'))]).toEqual([401, 204]);
});

test('after the host is killed, resume --host goes on from the same turn, and one that quits says so', async () => {
  const first = await twoAtATable();
  await first.ann.answer('9H');
  const { view } = await first.bo.until(({ request }) => request);
  first.child.kill('SIGKILL');
  await first.done;

  const second = await host(['resume', '--host'], { home: first.home });
  expect(new URL(second.link).pathname).toBe(new URL(first.link).pathname);
  await Device.join(second.link, 'Ann');
  const bo = await Object.assign(new Device(), { link: second.link, token: first.bo.token }).listen();
  expect((await bo.until(({ request }) => request)).view).toEqual(view);
  second.say('quit');
  await bo.until(({ isClosed }) => isClosed);
  expect(await second.done).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('go-boom resume --host'),
  });
});

test('--new-link makes another code, and ends every token', async () => {
  const first = await twoAtATable();
  first.child.kill('SIGKILL');
  await first.done;
  const { link } = await host(['resume', '--host', '--new-link'], { home: first.home });
  expect(new URL(link).pathname).not.toBe(new URL(first.link).pathname);
  expect(await statusOf(send(`${link}/here`, { token: first.bo.token }))).toBe(401);
  expect(await run(['resume', '--new-link'], { home: first.home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Add --host'),
  });
});

test('a plain host drops a seat whose owner is not coming, and does not wait for someone in bed', async () => {
  const first = await host(['host', 'Ann', 'Bo', 'Cy', '--seed', '1']);
  const ann = await Device.join(first.link, 'Ann');
  await Device.join(first.link, 'Cy');
  first.say('drop bo');
  expect((await ann.until(({ view }) => view)).names).toEqual(['Ann', 'Cy']);
  first.say('bedtime cy');
  await ann.until(({ resting }) => resting.length > 0);
  first.say('quit');
  await first.done;
  const second = await host(['resume', '--host'], { home: first.home });
  await (await Device.join(second.link, 'Ann')).until(({ view }) => view);
  expect(second.output.stdout).toContain("Waiting for Ann's phone.");
});

test('a person who does not join plays at the keyboard', async () => {
  const { link, say, waitFor, output, child, done } = await host([
    'host',
    'Ann',
    'Bo',
    '--seed',
    '1',
    '--rounds',
    '1',
  ]);
  const bo = await Device.join(link, 'Bo');
  say('start');
  await waitFor('stdout', 'Ann, lead');
  child.stdin.write('1\n'.repeat(60));
  expect((await bo.playToTheEnd()).result.finished).toBe(true);
  expect((await done).status).toBe(0);
  expect(output.stdout).not.toMatch(/Bo, (lead|play)|Pass the keyboard/);
});

test('a port in use, and an address that is no use, get a clear message', async () => {
  const { port } = new URL((await host(['host'])).link);
  for (const [flags, message] of [
    [['--port', port], `Port ${port} is in use`],
    [['--address', 'kitchen'], 'not an IP address'],
  ])
    expect(await run(['host', ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
});
