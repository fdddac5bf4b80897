/* Hosting as lines of text. */

import { once } from 'node:events';
import { InputError, messageOf } from '../errors.js';
import { type Place, pendingClaimAt } from '../net/place.js';
import type { RoomSeat } from '../net/protocol.js';
import type { Room } from '../net/room.js';
import type { Destination, Invitation } from '../table/destination.js';
import { cleanText, listed, quoted } from '../text.js';
import { awaitedPhones, HAS_MOVED, MAY_SLEEP, NOBODY_YET_MS, nobodyYet } from '../viewer/wording/hosting.js';
import type { Dialogue } from './dialogue.js';

const wordsFor = ({ canDeal }: Room): string =>
  canDeal
    ? 'Type start to play with those who are here, bot to add one, free NAME to take a seat back, drop NAME to play without someone, or link for a new link.'
    : 'Type start to play on, free NAME to take a seat back from a phone, or link for a new link.';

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
  const { places } = room;
  // As on the full screen, Enter plays on. A script's empty line does not.
  const said = line === '' && process.stdin.isTTY && !room.canDeal ? 'start' : line.toLowerCase();
  const [, word = '', name = ''] = /^(\w+)\s*(.*)$/.exec(said) ?? [];
  const place = places.named(name);
  switch (word) {
    case 'start':
      return room.obstacle ? print(room.obstacle) : start();
    case 'bot':
      return room.canDeal && places.hasRoom ? room.addBot() : print('There is no seat for one.');
    case 'free':
    case 'drop':
      if (!place) return print(`${quoted(name)} is not at the table.`);
      if (word === 'free' && room.awaited.includes(place)) print(`${places.nameOf(place)}'s seat is free.`);
      if (word === 'free') return pendingClaimAt(place) ? room.door.decline(place) : room.free(place);
      return places.hasHand(place) ? print('The cards are dealt, so every seat stays.') : room.drop(place);
    case 'link':
      return dialogue.printingInputErrors(() => {
        room.renewLink();
        print(`Join at ${hosting.link}`);
      });
    case 'address':
      if (!hosting.canMove)
        return print('There is no other address, or someone has already joined at this one.');
      return print(await hosting.useNextAddress().then(() => `Join at ${hosting.link}`, messageOf));
    default:
      return print(wordsFor(room));
  }
}

function newsOf(before: readonly RoomSeat[], now: readonly RoomSeat[]): string[] {
  const isTaken = (seats: readonly RoomSeat[], { name }: RoomSeat): boolean =>
    seats.some((seat) => seat.name === name && seat.status !== 'free');
  const arrivals = now.filter((seat) => isTaken(now, seat) && !isTaken(before, seat));
  const dropped = before.filter(({ name }) => !now.some((seat) => seat.name === name));
  const freed = before.filter((seat) => isTaken(before, seat) && !isTaken(now, seat));
  return [
    ...arrivals.map(({ name }) => `${name} has joined.`),
    ...arrivals
      .filter(({ status }) => status === 'claimed')
      .map(
        ({ name }) =>
          `That hand will go to a phone when play goes on, as it does if you type start. To keep it here, type: free ${name}`,
      ),
    ...freed.map(({ name }) => `${name}'s seat is free.`),
    ...dropped.filter((seat) => !freed.includes(seat)).map(({ name }) => `${name} is not playing.`),
  ];
}

/** A script that hosts has said yes to whoever gives a name. An old token gives none, and a person can be asked. */
function needsHostsYes(place: Place): boolean {
  const claim = pendingClaimAt(place);
  return claim !== undefined && (claim.isByToken || Boolean(process.stdin.isTTY));
}

/** Seats people until the host says start, or at a first invitation until everyone who was named is there. */
export async function invite(invitation: Invitation, dialogue: Dialogue): Promise<Destination> {
  const { print } = dialogue;
  const { hosting } = dialogue.services;
  const isFirst = hosting.room === undefined;
  const room = await hosting.invite(invitation, false);
  const ready = new AbortController();
  const start = (): void => ready.abort();
  const awaited = (): string[] =>
    room.getSnapshot().seats.flatMap(({ name, status }) => (status === 'free' ? [name] : []));
  const startsByItself = isFirst && awaited().length > 0;
  let told = { seats: room.getSnapshot().seats, notice: room.notice };
  const unsubscribe = room.subscribe(() => {
    const { seats } = room.getSnapshot();
    print(...newsOf(told.seats, seats));
    if (room.notice !== told.notice) console.error(room.notice);
    told = { seats, notice: room.notice };
    if (room.door.guests.length > 0) clearTimeout(advice);
    if (startsByItself && awaited().length === 0 && !room.obstacle && !room.places.all.some(needsHostsYes))
      start();
  });
  const advice = setTimeout(() => print(nobodyYet()), NOBODY_YET_MS);
  if (room.notice) console.error(room.notice);
  const phones = room.awaited.map((place) => room.places.nameOf(place));
  print(
    `Join at ${hosting.link}`,
    ...(phones.length > 0
      ? [`${awaitedPhones(phones)} Type start to play on with those cards at this keyboard.`]
      : awaited().length > 0
        ? [`Waiting for ${listed(awaited())}.`]
        : []),
    wordsFor(room),
  );
  if (hosting.hasMoved) print(HAS_MOVED);
  if (hosting.addresses.length > 1) print('This computer has other addresses. Type address for the next.');
  if (isFirst) void room.when(() => room.maySleep).then(() => print(MAY_SLEEP));
  try {
    await hearUntil(ready.signal, dialogue, (line) => obey(line, room, dialogue, start));
    if (!ready.signal.aborted && !startsByItself)
      throw new InputError(
        'The input ended before the word start. Name the people, as in: go-boom host Ann Bo',
      );
    if (!ready.signal.aborted) await once(ready.signal, 'abort');
  } finally {
    unsubscribe();
    clearTimeout(advice);
  }
  return { to: 'table', table: room.letPlayGoOn() };
}
