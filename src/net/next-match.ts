/* What is said about the next match, on a phone and in another terminal alike. */

import { MIN_SEATS } from '../engine/rules.js';
import type { NextMatchNews } from '../table/destination.js';
import { listed } from '../words/text.js';
import { isDealtIn, type RoomSeat, type RoomState } from './protocol.js';

export const namesWhere = ({ seats }: RoomState, holds: (seat: RoomSeat) => boolean): string[] =>
  seats.filter(holds).map(({ name }) => name);

/** Those whom a deal would leave out now. A Play again waits for anyone who is `awaited`, and the host's key does not. */
export const leftOutOf = (room: RoomState, isHostsDeal = false): string[] =>
  namesWhere(room, ({ next }) => next === 'out' || (isHostsDeal && next === 'awaited'));

/** Why the next match has not been dealt, for someone who has asked for it. There is no reason if one more Play again would deal it. */
function holdUpIn(room: RoomState): string | undefined {
  const awaited = namesWhere(room, ({ next }) => next === 'awaited');
  if (awaited.length > 0) return `Waiting for ${listed(awaited)}.`;
  if (room.seats.some(({ next }) => next === 'keyboard')) return 'Waiting for the host to deal.';
  return namesWhere(room, ({ next }) => isDealtIn(next)).length < MIN_SEATS
    ? 'It takes two. Waiting for someone to join.'
    : undefined;
}

/** On a shared phone, one person's Play again does not speak for another who is in bed or has sat a match out. */
export function askersAmong(own: readonly RoomSeat[]): readonly RoomSeat[] {
  const playing = own.filter(({ next, isReady }) => next !== 'out' || isReady);
  return playing.length > 0 ? playing : own;
}

/** For a device with these people on it, none of whom has cards to play. */
export function nextMatchFor(room: RoomState, names: readonly string[]): NextMatchNews {
  const own = room.seats.filter(({ name }) => names.includes(name));
  const hasAsked = askersAmong(own).every(({ isReady }) => isReady);
  if (room.phase === 'seating' && !room.isUnderWay) return { canAsk: false, text: 'Waiting for the host.' };
  if (askersAmong(own).every(({ mayAsk }) => !mayAsk))
    return { canAsk: false, text: 'The table is full. Ask the host to make room.' };
  if (room.isUnderWay)
    return {
      canAsk: !hasAsked,
      text: hasAsked
        ? 'You join when this match ends.'
        : 'A match is under way without you. You can be in the next.',
    };
  const holdUp = hasAsked ? holdUpIn(room) : undefined;
  const out = leftOutOf(room).filter((name) => !names.includes(name));
  const warning = out.length > 0 && `${listed(out)} would be left out.`;
  const advice = hasAsked && (holdUp ?? 'Play again starts the match now.');
  return { canAsk: !holdUp, text: [advice, warning].filter(Boolean).join(' ') };
}
