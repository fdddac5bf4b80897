import { describe, expect, test } from 'vitest';
import { PROTOCOL } from '../../src/net/protocol.js';
import { Device, homeWithDeal, host } from '../support/host.js';
import { mockHost } from '../support/mock-host.js';
import { newHome, run, start } from '../support/program.js';

const OTHER_RELEASE =
  'go-boom: That table is hosted by another release of Go Boom. Update go-boom on both computers.\n';
const GARBLED =
  'go-boom: That link does not lead to a Go Boom table that this version understands. Update go-boom on both computers.\n';

const homeThatJoined = (link) =>
  newHome({
    'joined.json': { format: 'go-boom-joined', version: 1, seats: [{ link, name: 'Ann', token: 'abc' }] },
  });

async function annToLead() {
  const home = homeWithDeal(['Ann', 'Bo'], ['9H KD 9D', '3H 4C 5D']);
  const { link } = await host(['resume', '--host'], { home });
  const ann = await Device.join(link, 'Ann');
  await Device.join(link, 'Bo');
  return ann.until(({ request }) => request);
}

describe.each([
  ['of a later release', { protocol: PROTOCOL + 1 }, OTHER_RELEASE],
  ['that is no table', '<!doctype html>', GARBLED],
])('a host %s', (_, seats, stderr) => {
  test.each([
    ['a name', ['Ann'], () => newHome()],
    ['no name', [], () => newHome()],
    ['a seat from before', [], homeThatJoined],
  ])('is asked for nothing but its seats by a join with %s', async (_, name, homeFor) => {
    const { link, asked } = await mockHost({ seats });
    const outcome = await run(['join', link, ...name], { home: homeFor(link), input: 'Ann\n' });
    expect(outcome).toEqual({ status: 2, stdout: '', stderr });
    expect(asked).toEqual(['seats']);
  });
});

test('after a welcome that cannot be read, join asks for no other name', async () => {
  const { link, asked } = await mockHost({ join: { ticket: 1 } });
  expect(await run(['join', link], { input: 'Ann\nBo\n' })).toMatchObject({ status: 2, stderr: GARBLED });
  expect(asked).toEqual(['seats', 'seats', 'join']);
});

test.each([
  ['a new seat', () => newHome(), ['seats', 'join', 'events', 'leave']],
  ['a seat from before', homeThatJoined, ['seats', 'events', 'leave']],
])('%s is given back when its first snapshot cannot be read', async (_, homeFor, routes) => {
  const { link, asked } = await mockHost({ events: { seat: 'north' } });
  const outcome = await run(['join', link, 'Ann'], { home: homeFor(link) });
  expect(outcome).toMatchObject({ status: 1, stderr: GARBLED });
  expect(asked).toEqual(routes);
});

test.each([
  ['a hint', 'hint', { hint: { advice: '9H' } }, {}],
  ['a refusal', '9H', { act: { problem: 7 } }, { act: 418 }],
])('the seat is given back in mid-match when %s cannot be read', async (_, typed, answers, statuses) => {
  const { link, asked } = await mockHost({ events: await annToLead(), ...answers }, statuses);
  const guest = start(['join', link, 'Ann']);
  await guest.waitFor('stdout', 'lead any card');
  guest.child.stdin.write(`${typed}\n`);
  expect(await guest.done).toMatchObject({ status: 1, stderr: GARBLED });
  expect(asked.at(-1)).toBe('leave');
});

test("a fault of the host's own is passed on, and the seat is kept", async () => {
  const { link, asked } = await mockHost({ events: { error: 'Something went wrong.' } }, { events: 500 });
  expect(await run(['join', link, 'Ann'])).toMatchObject({
    status: 1,
    stderr: 'go-boom: Something went wrong.\n',
  });
  expect(asked).toEqual(['seats', 'join', 'events']);
});
