/* Hosting as lines of text. */

import { once } from 'node:events';
import type { LiveRoom } from '../net/live-room.js';
import type { RoomSeat } from '../net/protocol.js';
import { hostActions } from '../net/room/host.js';
import { obstacleToDeal } from '../net/room/lineup.js';
import { missingIn } from '../net/room/reports.js';
import { type Attendee, attendeeNamed, isClaimed, isUnderWay, nameIn, type Room } from '../net/room/state.js';
import { InputError, messageOf } from '../runtime/errors.js';
import type { Destination, Invitation } from '../table/destination.js';
import {
  awaitedPhones,
  HAS_MOVED,
  HOST_WORDS,
  MAY_SLEEP,
  NOBODY_YET_MS,
  nobodyYet,
} from '../viewer/wording/hosting.js';
import { cleanText, listed } from '../words/text.js';
import type { Dialogue } from './dialogue.js';

function wordsFor(room: Room): string {
  const uses = hostActions(room).flatMap(({ event }) => {
    const words = HOST_WORDS[event.type];
    return words ? `${words.typed} ${words.purpose}` : [];
  });
  return `Type ${listed(uses, 'or')}.`;
}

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

async function obey(line: string, live: LiveRoom, dialogue: Dialogue, start: () => void): Promise<void> {
  const { print } = dialogue;
  const { hosting } = dialogue.services;
  const { room } = live;
  // As on the full screen, Enter plays on. A script's empty line does not.
  const said = line === '' && process.stdin.isTTY && isUnderWay(room) ? 'start' : line.toLowerCase();
  const [, word = '', name = ''] = /^(\w+)\s*(.*)$/.exec(said) ?? [];
  if (word === 'address') {
    if (!hosting.canMove)
      return print('There is no other address, or someone has already joined at this one.');
    return print(await hosting.useNextAddress().then(() => `Join at ${hosting.link}`, messageOf));
  }
  const attendee = attendeeNamed(room, name);
  const action = hostActions(room, attendee?.id).find(
    ({ event }) => HOST_WORDS[event.type]?.typed.split(' ')[0] === word,
  );
  if (!action || action.refusal) return print(action?.refusal ?? wordsFor(room));
  const { event } = action;
  if (event.type === 'start') return start();
  if (attendee && event.type === 'free' && missingIn(room).includes(attendee))
    print(`${nameIn(room, attendee)}'s seat is free.`);
  return dialogue.printingInputErrors(() => {
    live.send(event);
    if (event.type === 'new link') print(`Join at ${hosting.link}`);
  });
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
const needsHostsYes = (attendee: Attendee): boolean =>
  isClaimed(attendee) && (attendee.claim?.stands === 'by token' || Boolean(process.stdin.isTTY));

const canStart = (room: Room): boolean =>
  (isUnderWay(room) || !obstacleToDeal(room)) && !room.attendees.some(needsHostsYes);

/** Seats people until the host says start, or at a first invitation until everyone who was named is there. */
export async function invite(invitation: Invitation, dialogue: Dialogue): Promise<Destination> {
  const { print } = dialogue;
  const { hosting } = dialogue.services;
  const isFirst = hosting.room === undefined;
  const live = await hosting.invite(invitation, false);
  const ready = new AbortController();
  const start = (): void => ready.abort();
  const awaited = (): string[] =>
    live.getSnapshot().seats.flatMap(({ name, status }) => (status === 'free' ? [name] : []));
  const startsByItself = isFirst && awaited().length > 0;
  let told = { seats: live.getSnapshot().seats, notice: live.notice };
  const unsubscribe = live.subscribe(() => {
    const { seats } = live.getSnapshot();
    print(...newsOf(told.seats, seats));
    if (live.notice !== told.notice) console.error(live.notice);
    told = { seats, notice: live.notice };
    if (live.guests.size > 0) clearTimeout(advice);
    if (startsByItself && awaited().length === 0 && canStart(live.room)) start();
  });
  const advice = setTimeout(() => print(nobodyYet()), NOBODY_YET_MS);
  if (live.notice) console.error(live.notice);
  const phones = missingIn(live.room).map((attendee) => nameIn(live.room, attendee));
  print(
    `Join at ${hosting.link}`,
    ...(phones.length > 0
      ? [`${awaitedPhones(phones)} Type start to play on with those cards at this keyboard.`]
      : awaited().length > 0
        ? [`Waiting for ${listed(awaited())}.`]
        : []),
    wordsFor(live.room),
  );
  if (hosting.hasMoved) print(HAS_MOVED);
  if (hosting.addresses.length > 1) print('This computer has other addresses. Type address for the next.');
  if (isFirst) void live.when(() => live.maySleep).then(() => print(MAY_SLEEP));
  try {
    await hearUntil(ready.signal, dialogue, (line) => obey(line, live, dialogue, start));
    if (!ready.signal.aborted && !startsByItself)
      throw new InputError(
        'The input ended before the word start. Name the people, as in: go-boom host Ann Bo',
      );
    if (!ready.signal.aborted) await once(ready.signal, 'abort');
  } finally {
    unsubscribe();
    clearTimeout(advice);
  }
  return { to: 'table', table: live.start() };
}
