/* Hosting as lines of text. */
import { once } from 'node:events';
import { InputError, messageOf } from '../errors.js';
import { nameKey } from '../match/lineup.js';
import type { Room, RoomSeat } from '../net/room.js';
import type { Destination, Invitation } from '../table/destination.js';
import { cleanText, listed, quoted } from '../text.js';
import { MAY_SLEEP, NOBODY_YET, NOBODY_YET_MS } from '../viewer/wording/hosting.js';
import type { Dialogue } from './dialogue.js';

const WORDS = 'Type start to play with those who are here, bot to add one, or free NAME to take a seat back.';

/** Hands each line to `hear` until the signal fires. The end of input is no reason to stop, since the guests play on. */
export async function hearUntil(
  signal: AbortSignal,
  dialogue: Dialogue,
  hear: (line: string) => unknown,
): Promise<void> {
  try {
    for (
      let line = await dialogue.nextLine(signal);
      line !== undefined;
      line = await dialogue.nextLine(signal)
    )
      await hear(cleanText(line));
  } catch (error) {
    if (error !== signal.reason) throw error;
  }
}

async function obey(line: string, room: Room, dialogue: Dialogue, start: () => void): Promise<void> {
  const { print } = dialogue;
  const { hosting } = dialogue.services;
  const [, word = '', name = ''] = /^(\w+)\s*(.*)$/.exec(line.toLowerCase()) ?? [];
  const seat = room.getSnapshot().findIndex((each) => nameKey(each.name) === name);
  if (word === 'start') return room.obstacle ? print(room.obstacle) : start();
  if (word === 'bot') return room.hasRoom ? room.addBot() : print('There is no seat for one.');
  if (word === 'free') return seat < 0 ? print(`${quoted(name)} is not at the table.`) : room.free(seat);
  if (word !== 'address') return print(WORDS);
  if (!hosting.canMove) return print('There is no other address, or someone has already joined at this one.');
  return print(await hosting.useNextAddress().then(() => `Join at ${hosting.link}`, messageOf));
}

/** Seats people until the host says start, or at a first invitation until everyone who was named is there. */
export async function invite(invitation: Invitation, dialogue: Dialogue): Promise<Destination> {
  const { print } = dialogue;
  const { hosting } = dialogue.services;
  const isFirst = hosting.room === undefined;
  const room = await hosting.invite(invitation);
  const ready = new AbortController();
  const start = (): void => ready.abort();
  const seated = (seats: readonly RoomSeat[]): string[] =>
    seats.filter(({ status }) => status !== 'free').map(({ name }) => name);
  const awaited = room
    .getSnapshot()
    .filter(({ status }) => status === 'free')
    .map(({ name }) => name);
  let before = seated(room.getSnapshot());
  let { fault } = room;
  const unsubscribe = room.subscribe(() => {
    const now = seated(room.getSnapshot());
    for (const { name, isAtKeyboard } of room.getSnapshot()) {
      if (!now.includes(name) || before.includes(name)) continue;
      print(`${name} has joined.`);
      if (isAtKeyboard) print(`That hand is leaving this keyboard. To keep it here, type: free ${name}`);
    }
    print(...before.filter((name) => !now.includes(name)).map((name) => `${name}'s seat is free.`));
    before = now;
    if (room.fault !== fault) console.error(room.fault);
    fault = room.fault;
    if (room.hasGuests) clearTimeout(advice);
    if (isFirst && room.isComplete && !room.obstacle) start();
  });
  const advice = setTimeout(() => print(NOBODY_YET), NOBODY_YET_MS);
  print(`Join at ${hosting.link}`, ...(awaited.length > 0 ? [`Waiting for ${listed(awaited)}.`] : []), WORDS);
  if (hosting.addresses.length > 1) print('This computer has other addresses. Type address for the next.');
  if (isFirst) void room.when(() => room.maySleep).then(() => print(MAY_SLEEP));
  try {
    await hearUntil(ready.signal, dialogue, (line) => obey(line, room, dialogue, start));
    if (!ready.signal.aborted && !(isFirst && awaited.length > 0))
      throw new InputError(
        'The input ended before the word start. Name the people, as in: go-boom host Ann Bo',
      );
    if (!ready.signal.aborted) await once(ready.signal, 'abort');
  } finally {
    unsubscribe();
    clearTimeout(advice);
  }
  return room.letPlayGoOn();
}
