/* The routes and fields that docs/protocol.md promises to a client of someone else's making. */
import { expect, test } from 'vitest';
import { Device, host, send } from '../support/host.js';

const TEXT = expect.any(String);
const LOOK = { colour: TEXT, face: TEXT };
const refusal = (status) => ({ status, body: { error: TEXT } });
const NO_CONTENT = { status: 204, body: '' };

const hostFor = (seats) => host(`host ${seats} --seed 7 --rounds 1 --deal 4`.split(' '));

/** Ann has her first choice to make, against one bot. */
async function annToChoose() {
  const { link } = await hostFor('Ann bot:easy');
  const ann = await Device.join(link, 'Ann');
  const snapshot = await ann.until(({ request }) => request);
  const post = (route, message = {}) => send(`${link}/${route}`, { token: ann.token, ...message });
  return { link, ann, post, snapshot, id: snapshot.request.id };
}

test('before the deal: the page, the seats, joining and leaving', async () => {
  const { link } = await hostFor('Ann Bo');
  expect(await send(link)).toEqual({ status: 200, body: expect.stringMatching(/^<!doctype html>/i) });
  expect(await send(`${link}X/seats`)).toEqual(refusal(404));

  const welcome = await send(`${link}/join`, { name: 'Bo', key: 'secret' });
  expect(welcome).toEqual({ status: 200, body: { token: TEXT, seat: 1 } });
  const again = await send(`${link}/join`, { name: 'Bo', key: 'secret' });
  expect(again).toEqual({ status: 200, body: { token: TEXT, seat: 1 } });
  const bo = await Object.assign(new Device(), { link, ...again.body }).listen();
  expect(bo.latest).toMatchObject({
    seat: 1,
    names: ['Ann', 'Bo'],
    view: null,
    request: null,
    isOver: false,
    isPaused: false,
    room: { phase: 'seating' },
  });
  expect(await send(`${link}/join`, { name: 'Bo' })).toEqual(refusal(409));
  expect(await send(`${link}/seats`)).toMatchObject({
    status: 200,
    body: {
      protocol: 2,
      phase: 'seating',
      isOpen: true,
      hasRoom: true,
      free: [{ name: 'Ann', look: LOOK }],
      taken: [{ name: 'Bo', look: LOOK }],
      room: { seats: [{ name: 'Ann' }, { name: 'Bo' }] },
    },
  });

  expect(await send(`${link}/leave`, { token: bo.token })).toEqual(NO_CONTENT);
  expect((await send(`${link}/seats`)).body.taken).toEqual([]);
  expect(await send(`${link}/events?token=${bo.token}`)).toEqual(refusal(401));
});

test('a table with room refuses a bad name', async () => {
  const { link } = await host(['host']);
  expect((await send(`${link}/seats`)).body.hasRoom).toBe(true);
  expect(await send(`${link}/join`, { name: 'bot:easy' })).toEqual(refusal(422));
});

test('at a choice: the snapshot, and each refusal', async () => {
  const { link, post, snapshot, id } = await annToChoose();
  expect(snapshot).toMatchObject({
    seat: 0,
    names: ['Ann', 'Fuse'],
    request: { id: expect.any(Number), kind: 'choose' },
    isOver: false,
    isPaused: false,
    isSaved: true,
    room: { phase: 'playing' },
  });
  expect(snapshot.view).toEqual({
    seat: 0,
    dealer: 1,
    round: 0,
    rules: {
      target: 250,
      rounds: 1,
      booms: null,
      deal: 4,
      aces: 'high',
      scoring: 'penalty',
      headStart: [0, 0],
    },
    scores: [0, 0],
    handSizes: [4, 4],
    hand: ['2S', '3S', 'JH', '8H'],
    legal: ['2S', '3S', 'JH', '8H'],
    stockSize: 44,
    trick: [],
    history: [],
  });
  expect((await send(`${link}/seats`)).body).toMatchObject({ phase: 'playing', isOpen: false });

  const [card] = snapshot.view.legal;
  expect(await send(`${link}/join`, { name: 'Latecomer' })).toEqual(refusal(409));
  expect(await post('act', { token: 'guess', id, card })).toEqual(refusal(401));
  expect(await post('act', { id: id + 1000, card })).toEqual(refusal(409));
  expect(await post('act', { id })).toEqual(refusal(422));
  expect(await post('hint', { id, card: 'no card' })).toEqual(refusal(422));
  expect(await post('undo')).toEqual(refusal(409));
  expect(await post('again')).toEqual(refusal(409));
});

test('at a choice: a hint, a card and an undo', async () => {
  const { ann, post, snapshot, id } = await annToChoose();
  const { hand, legal } = snapshot.view;
  expect(await post('here')).toEqual(NO_CONTENT);
  expect(await post('shown', { id })).toEqual(NO_CONTENT);
  const hint = await post('hint', { id });
  expect(hint).toMatchObject({ status: 200, body: { card: 'JH', text: TEXT } });
  expect(hint.body.ranking.rows.map(({ card }) => card).sort()).toEqual(legal.toSorted());
  expect(await post('hint', { id, card: hint.body.card })).toEqual(NO_CONTENT);

  expect(await post('act', { id, card: legal[0] })).toEqual(NO_CONTENT);
  const next = await ann.until(({ request }) => request && request.id !== id);
  expect(next.view.hand).not.toContain(legal[0]);
  expect(await post('undo')).toEqual(NO_CONTENT);
  const undone = await ann.until(({ request }) => request && request.id !== next.request.id);
  expect(undone.view.hand).toEqual(hand);
});

test('a client that only answers requests gets through a whole match', async () => {
  const { link } = await host('host Ann bot:easy --seed 2 --rounds 2 --deal 4'.split(' '));
  const ann = await Device.join(link, 'Ann');
  const { isOver, request, result } = await ann.playToTheEnd();
  expect({ isOver, request, result }).toEqual({
    isOver: true,
    request: null,
    result: {
      finished: true,
      scores: [66, 3],
      winners: [1],
      losers: [0],
      rounds: [
        { winner: 1, points: [66, 0] },
        { winner: 0, points: [0, 3] },
      ],
    },
  });
  const kinds = new Set(ann.snapshots.flatMap((snapshot) => snapshot.request?.kind ?? []));
  expect(kinds).toEqual(new Set(['choose', 'draw', 'go-on']));
});
