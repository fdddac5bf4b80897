import { expect, test } from 'vitest';
import { askersAmong, nextMatchFor } from '../../src/net/next-match.js';
import { hostActions } from '../../src/net/room/host.js';
import { afterAMatch, Evening, peopleOf } from '../support/evening.js';

const FIVE_BOTS = Array(5).fill('bot');
const [ASLEEP, AWAKE, GOING] = [{ presence: 'away' }, { presence: 'here' }, { isGoing: true }];

test('a bot plays for someone who leaves, after a restart too, until their own phone is back', () => {
  const evening = new Evening(['Ann', 'Bo']);
  for (const name of ['Ann', 'Bo']) evening.join(name);
  evening.host('start');
  evening.from('Bo', 'leave', GOING);
  expect(evening.seatOf('Bo')).toMatchObject({ status: 'resting', next: 'out', hasHand: true });
  expect(evening.join('Bo', 'another phone').error).toContain('A bot is playing for Bo');
  expect([evening.join('Bo'), evening.seatOf('Bo').status]).toEqual([undefined, 'joined']);
  evening.from('Bo', 'leave', GOING);
  evening.restart();
  expect(evening.seatOf('Bo').status).toBe('resting');
  evening.join('Bo');
  evening.host('start');
  expect(evening.seatOf('Bo').status).toBe('joined');
});

test('someone who leaves their cards keeps their seat and their character until the match ends', () => {
  const evening = new Evening([...'ABCDEFG']);
  evening.join('A');
  evening.host('start');
  evening.from('A', 'leave', GOING);
  expect(evening.join('Hal').error).toBe('The table is full.');
  evening.finish();
  expect(evening.join('Hal')).toBeUndefined();
});

test('a device that leaves while it is only asking for a hand does not give that hand to a bot', () => {
  const evening = new Evening(['Ann', 'Bo']);
  evening.join('Ann');
  evening.host('start');
  evening.restart();
  evening.host('start');
  evening.send({ type: 'uncovered', id: 0 });
  evening.send({ type: 'return', device: 'device 1', owner: 'Ann' });
  evening.from('Ann', 'leave', GOING);
  expect(evening.seatOf('Ann')).toMatchObject({ status: 'free', isAtKeyboard: true });
});

test('someone who wakes to a full table is waited for, and a bot gives up its seat', () => {
  const evening = afterAMatch(['Ann', 'Bo', ...FIVE_BOTS]);
  evening.from('Bo', 'presence', ASLEEP);
  evening.join('Cy');
  evening.from('Bo', 'presence', AWAKE);
  evening.from('Ann', 'again');
  expect(nextMatchFor(evening.state, ['Ann'])).toEqual({ canAsk: false, text: 'Waiting for Bo.' });
  evening.from('Bo', 'again');
  expect(evening.seated).toEqual(['Ann', 'Bo', 'Fuse', 'Spark', 'Pop', 'Fizz', 'Cy']);
});

test('where no bot can give way, whoever wakes is told that the table is full, and the others that they are left out', () => {
  const evening = afterAMatch([...'ABCDEFG']);
  evening.from('G', 'presence', ASLEEP);
  evening.join('Cy');
  evening.from('G', 'presence', AWAKE);
  expect(nextMatchFor(evening.state, ['G'])).toMatchObject({
    canAsk: false,
    text: expect.stringContaining('full'),
  });
  expect(nextMatchFor(evening.state, ['A']).text).toBe('G would be left out.');
  expect(evening.host('deal in', 'G').error).toContain('Drop a bot or a person');
});

test('when the last one who is waited for leaves, the others are dealt in, and when they only sleep the others are told what to do', () => {
  const evening = afterAMatch(['Ann', 'Bo', 'Cy'], { rules: { headStart: [0, 0, 1] } });
  evening.join('Di');
  for (const name of ['Bo', 'Cy']) evening.from(name, 'again');
  evening.from('Ann', 'presence', ASLEEP);
  expect(nextMatchFor(evening.state, ['Cy'])).toEqual({
    canAsk: true,
    text: 'Play again starts the match now. Ann would be left out.',
  });
  evening.from('Ann', 'presence', AWAKE);
  evening.from('Ann', 'leave', GOING);
  expect(evening.seated).toEqual(['Bo', 'Cy', 'Di']);
  expect(evening.effects.at(-1).lineup.map(({ headStart }) => headStart)).toEqual([0, 1, 0]);
  expect(evening.from('Di', 'again').status).toBe(409);
});

test('the phones do not deal while someone plays at the keyboard, and whoever is in bed is left out', () => {
  const evening = new Evening(['Ann', 'Bo', 'Cy']);
  evening.join('Ann');
  evening.host('start');
  evening.send({ type: 'bedtime', id: 2, isInBed: true });
  evening.finish();
  evening.from('Ann', 'again');
  evening.host('add bot');
  evening.host('drop', 'Bo');
  expect(evening.room.phase).toBe('over');
  evening.from('Ann', 'again');
  expect([evening.room.phase, evening.seated]).toEqual(['playing', ['Ann', 'Fuse']]);
});

test("on a shared phone, one person's Play again does not speak for another who sat the match out", () => {
  const evening = new Evening(['Leo', 'Mia', 'bot']);
  for (const name of ['Leo', 'Mia']) evening.join(name, 'one phone');
  evening.host('start');
  evening.send({ type: 'bedtime', id: 1, isInBed: true });
  for (let match = 0; match < 2; match++) {
    evening.finish();
    const own = evening.state.seats.filter(({ status }) => status !== 'bot');
    expect([own, askersAmong(own)].map((seats) => seats.map(({ name }) => name))).toEqual([
      ['Leo', 'Mia'],
      ['Leo'],
    ]);
    evening.from('Leo', 'again');
  }
});

test('a latecomer is refused at once or waits in the room, through a sleep', () => {
  const evening = new Evening(['Ann', 'bot']);
  evening.join('Ann');
  evening.host('start');
  for (const name of ['Fuse', 'ann', 'Rex=bot']) expect(evening.join(name).status).toBeGreaterThan(400);
  evening.join('Cy');
  evening.from('Cy', 'presence', ASLEEP);
  expect(evening.seatOf('Cy').status).toBe('away');
  evening.finish();
  evening.from('Cy', 'presence', AWAKE);
  evening.from('Ann', 'again');
  expect(evening.seated).toEqual(['Ann', 'Fuse', 'Cy']);
});

test('before the deal a bot gives its name up, a mistyped name leaves nothing, and a guest keeps their look', () => {
  const evening = new Evening(['bot']);
  for (const name of ['Bbo', 'Fuse']) evening.join(name);
  const { look } = evening.seatOf('Fuse');
  for (const name of ['Bbo', 'Fuse']) evening.from(name, 'leave');
  expect(evening.state.seats.map(({ status }) => status)).toEqual(['bot']);
  evening.join('Fuse');
  expect(evening.state.seats).toMatchObject([
    { name: 'Spark', status: 'bot' },
    { name: 'Fuse', status: 'joined', look },
  ]);
});

test("a mended name keeps its character, and takes the slip's place in the household", () => {
  const evening = new Evening();
  for (const name of ['Bbo', 'Ann']) evening.join(name, name[0]);
  const { look } = evening.seatOf('Bbo');
  evening.host('start');
  evening.send({ type: 'household', people: peopleOf(['Bbo', 'Ann']) });
  evening.finish();
  evening.from('Bbo', 'leave');
  expect(evening.effects.map(({ type }) => type)).toEqual(['end token', 'send away']);
  evening.send({ type: 'join', name: 'Bo', key: 'B', device: 'new' });
  expect(evening.effects.slice(1)).toEqual([
    { type: 'unlist from household', name: 'Bbo' },
    { type: 'list in household', name: 'Bo', look },
  ]);
  evening.send({ type: 'household', people: peopleOf(['Ann', 'Bo']) });
  evening.send({ type: 'join', name: 'Bbo', key: 'another', device: 'newer' });
  expect(evening.effects.at(-1)).toMatchObject({ type: 'list in household', name: 'Bbo' });
});

test('a name that the household had before tonight stays there when a phone gives it up', () => {
  const evening = afterAMatch(['Ann', 'Bo'], { people: peopleOf(['Ann', 'Bo']) });
  evening.from('Bo', 'leave');
  evening.send({ type: 'join', name: 'Cy', key: "Bo's phone", device: 'new' });
  expect(evening.effects.map(({ type }) => type)).toEqual(['keep token']);
});

test('what the host may do is a list, and what is not allowed has its reason', () => {
  const evening = new Evening(['Ann']);
  const refusals = () =>
    Object.fromEntries(hostActions(evening.room, 0).map(({ event, refusal }) => [event.type, refusal]));
  expect(refusals()).toEqual({
    start: 'It takes two. Wait for someone, or add a bot.',
    free: 'Ann is not on a phone.',
  });
  evening.host('add bot');
  expect(refusals().start).toBeUndefined();
  evening.host('start');
  expect(evening.host('drop', 'Ann').error).toBe('That cannot be done just now.');
});
