/* Thousands of random evenings through the room's reducer, with its rules checked after every event. */

import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { renameMember } from '../../src/family/members.js';
import { People } from '../../src/family/people.js';
import { leftOutOf, nextMatchFor } from '../../src/net/next-match.js';
import { isRefusal } from '../../src/net/room/events.js';
import { hostActions } from '../../src/net/room/host.js';
import { reduceRoom } from '../../src/net/room/reducer.js';
import { deviceOf } from '../../src/net/room/state.js';
import { Evening, peopleOf } from '../support/evening.js';

const [EVENINGS, EVENTS] = [2000, 30];
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Fuse'];
const TABLES = [[], ['Ann', 'Bo'], ['Ann', 'Bo', ...Array(5).fill('bot')], NAMES.slice(0, 7), ['Ann', 'bot']];
const HOUSEHOLDS = [peopleOf([]), peopleOf(['Ann', 'Bo', 'Cy'])];

const isHere = (attendee) => ['here', 'expected'].includes(attendee.hand.device?.presence);

/** Something that could happen now. Many of these are refused. */
function randomEvent({ room, tokens, rules }, random, step) {
  const pick = (items) => items[random.below(items.length)];
  const someone = pick(room.attendees);
  const device = pick(room.attendees.flatMap((each) => deviceOf(each)?.id ?? []));
  const [token, owner] =
    pick([...tokens].filter(([id]) => !room.attendees.some((each) => deviceOf(each)?.id === id))) ?? [];
  const awaited = room.attendees.find(({ state, hand }) => state === 'undecided' && hand.device);
  const claimed = room.attendees.find(({ claim }) => claim);
  const name = pick(NAMES);
  const rename = () => {
    const { household } = room.people;
    const from = pick(household.people)?.name;
    return (
      from && {
        type: 'household',
        people: new People({ ...household, ...renameMember(from, { name: `N${step}` })(household) }),
      }
    );
  };
  const events = [
    [
      8,
      () => ({ type: 'join', name, key: pick([name, name, 'shared', undefined]), device: `token ${step}` }),
    ],
    [room.phase === 'seating' ? 12 : 0, () => ({ type: 'start' })],
    [token ? 8 : 0, () => ({ type: 'return', device: token, owner })],
    [6, () => device && { type: 'presence', device, presence: pick(['here', 'here', 'away', 'never came']) }],
    [8, () => device && { type: 'again', device }],
    [
      3,
      () =>
        (device ?? token) && {
          type: 'leave',
          device: pick([device ?? token, token ?? device]),
          isGoing: random.below(3) > 0,
        },
    ],
    [2, () => awaited && { type: 'leave', device: awaited.hand.device.id, isGoing: true }],
    [4, () => ({ type: 'start' })],
    [
      6,
      () => ({
        type: pick(['deal in', 'free', 'drop', 'add bot', 'invite', 'send', 'keep']),
        id: someone?.id,
      }),
    ],
    [claimed ? 30 : 0, () => ({ type: pick(['send', 'keep']), id: claimed.id })],
    [1, () => ({ type: 'new link' })],
    [
      2,
      () =>
        someone && { type: pick(['uncovered', 'bedtime']), id: someone.id, isInBed: random.below(2) === 0 },
    ],
    [
      3,
      () => ({ type: 'uncovered', id: room.attendees.find(({ hand }) => hand.at === 'missing device')?.id }),
    ],
    [5, () => ({ type: 'match over', nextRules: rules })],
    [1, rename],
    [2, () => ({ type: 'restart', wasUncovered: random.below(2) === 0 })],
  ];
  let roll = random.below(events.reduce((total, [weight]) => total + weight, 0));
  for (const [weight, make] of events) {
    roll -= weight;
    if (roll < 0) return make();
  }
}

function checkHands(before, event, { room, tokens }) {
  const devices = room.attendees
    .flatMap((each) => [each.hand.device?.id, each.claim?.device.id])
    .filter(Boolean);
  assert.equal(new Set(devices).size, devices.length, 'A device has two places.');
  for (const { id, hand, claim } of room.attendees) {
    if (hand.at !== 'device') continue;
    assert(!claim && tokens.has(hand.device.id), 'A hand is on a device that has no right to it.');
    const earlier = before.attendees.find((each) => each.id === id);
    const hadCards =
      earlier?.seat !== undefined && ['playing', 'seating'].includes(before.phase) && room.phase !== 'over';
    if (!hadCards || (earlier.hand.at === 'nowhere' && event.type === 'return')) continue;
    const last = earlier.hand.device ?? earlier.hand;
    const isSame = last.id === hand.device.id || (last.key !== undefined && last.key === hand.device.key);
    assert(isSame || ['send', 'start'].includes(event.type), "A hand moved without the host's yes.");
  }
}

function checkDeal(before, told, event, { room, effects }) {
  const deal = effects.find(({ type }) => type === 'deal');
  if (!deal) return;
  assert(['start', 'again', 'leave'].includes(event.type), 'Nobody dealt this match.');
  const leftOut = leftOutOf(told, event.type === 'start');
  for (const [index, attendee] of before.attendees.entries()) {
    if (attendee.entry.kind === 'bot') continue;
    const { name, mayAsk } = told.seats[index];
    const isActor = deviceOf(attendee)?.id === event.device && event.device !== undefined;
    const isIn = deal.lineup.some(({ id }) => id === attendee.id);
    const hasGone = isActor ? event.type === 'leave' : attendee.state === 'gone';
    const hasAsked = isActor ? event.type === 'again' : ['asked', 'invited'].includes(attendee.state);
    if (hasGone) assert(!isIn, `${name} had gone, and was dealt in.`);
    else if (hasAsked && isHere(attendee)) assert(isIn, `${name} asked, and was left out.`);
    else if (!isIn)
      assert(
        leftOut.includes(name) || (event.type === 'leave' && !mayAsk),
        `Nobody was told that ${name} is left out.`,
      );
    else assert(hasAsked || !attendee.hand.device, `${name} was dealt in on a phone without asking.`);
  }
  const seated = room.attendees.filter(({ seat }) => seat !== undefined);
  assert(
    seated.length >= 2 && seated.length <= 7 && seated.some(({ entry }) => entry.kind === 'human'),
    'No match has these seats.',
  );
}

function checkSeats(before, { room }, state) {
  const names = state.seats.map(({ name }) => name.toLowerCase());
  assert.equal(new Set(names).size, names.length, 'Two have one name.');
  assert(
    state.seats.filter(({ next }) => next === 'in' || next === 'keyboard').length <= 7,
    'More than seven would be dealt in.',
  );
  for (const [index, { id, entry, look, seat }] of room.attendees.entries()) {
    assert(seat === undefined || seat === index || room.phase === 'over', 'The seats are out of order.');
    const earlier = before.attendees.find((each) => each.id === id);
    if (earlier && entry.kind === 'human')
      assert.equal(look, earlier.look, `${entry.name} has changed character.`);
  }
}

function checkWaiting({ room }, state) {
  const isAllowed = (event) => !isRefusal(reduceRoom(room, event));
  for (const [index, attendee] of room.attendees.entries()) {
    const { name, next, hasHand, mayAsk } = state.seats[index];
    const again = { type: 'again', device: attendee.hand.device?.id };
    if (next === 'awaited')
      assert(
        isHere(attendee) && attendee.state !== 'gone' && (hasHand || isAllowed(again)),
        `${name} cannot end the wait.`,
      );
    if (attendee.state === 'gone' && hasHand)
      assert.notEqual(state.seats[index].status, 'free', `The table waits for ${name}.`);
    if (hasHand || !isHere(attendee)) continue;
    const { canAsk, text } = nextMatchFor(state, [name]);
    assert(
      canAsk ? mayAsk && isAllowed(again) : text !== '',
      `${name}'s screen offers nothing, and does not say why.`,
    );
    for (const other of state.phase === 'over' && text.startsWith('Waiting for') ? state.seats : [])
      assert(other.next !== 'awaited' || text.includes(other.name), `${other.name} is not named.`);
  }
  if (room.phase === 'playing') return;
  const canDo = (type, id) =>
    hostActions(room, id).some(({ event, refusal }) => event.type === type && !refusal);
  const canMakeProgress =
    canDo('start') ||
    canDo('add bot') ||
    room.attendees.some(({ id }) => canDo('deal in', id) || canDo('drop', id));
  assert(canMakeProgress, 'The host can do nothing.');
}

test(`the room keeps its rules through ${EVENINGS} random evenings`, () => {
  const seen = new Set();
  for (let seed = 0; seed < EVENINGS; seed++) {
    const random = new Random(seed);
    const evening = new Evening(TABLES[seed % TABLES.length], {
      people: HOUSEHOLDS[seed % 2],
      rules: seed % 15 ? {} : { deal: 13 },
    });
    // Half of the evenings begin with everyone who was named on a phone.
    for (const name of seed % 4 < 2 ? TABLES[seed % TABLES.length] : [])
      if (name !== 'bot') evening.join(name, name);
    const story = [];
    let { state } = evening;
    for (let step = 0; step < EVENTS; step++) {
      const event = randomEvent(evening, random, step);
      if (!event) continue;
      const [before, told] = [evening.room, state];
      story.push(event);
      const refusal = event.type === 'restart' ? evening.restart(event.wasUncovered) : evening.send(event);
      seen.add(
        refusal
          ? refusal.error
          : `${before.phase}: ${event.type}${evening.effects.some(({ type }) => type === 'deal') ? ' deals' : ''}`,
      );
      try {
        if (refusal) assert.match(refusal.error, /^["A-Z].*\.$/);
        if (evening.room === before) continue;
        ({ state } = evening);
        if (event.type !== 'restart') {
          checkHands(before, event, evening);
          checkDeal(before, told, event, evening);
        }
        checkSeats(event.type === 'restart' ? evening.room : before, evening, state);
        checkWaiting(evening, state);
      } catch (error) {
        throw new Error(
          `Seed ${seed}: ${error.message}\n${story.map(({ people: _, ...each }) => JSON.stringify(each)).join('\n')}`,
        );
      }
    }
  }
  // The evenings must reach the corners that the rules are about.
  expect(
    [
      'over: again deals',
      'over: leave deals',
      'over: start deals',
      'playing: send',
      'playing: restart',
      'seating: return',
      'The table is full.',
    ].filter((each) => !seen.has(each)),
  ).toEqual([]);
});
