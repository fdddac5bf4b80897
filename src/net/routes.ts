/* What a table answers to each request, once the server has read it. */

import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import type { Card } from '../engine/card.js';
import { parseCard } from '../engine/spelling.js';
import type { SeatHandle } from '../table/handle.js';
import { fillCards, spokenPhrasing } from '../words/phrasing.js';
import type { LiveRoom } from './live-room.js';
import {
  ActSchema,
  type FreeSeats,
  JoinSchema,
  LeaveSchema,
  PROTOCOL,
  type Tip,
  TokenSchema,
} from './protocol.js';
import { Refused } from './refused.js';
import { hasRoomForNewcomer } from './room/lineup.js';
import { absentFrom } from './room/reports.js';
import { canDeal, deviceOf } from './room/state.js';

function read<Message>(schema: v.GenericSchema<unknown, Message>, json: unknown): Message {
  const { success, output } = v.safeParse(schema, json);
  if (success) return output;
  throw new Refused(400, 'The table did not understand that. Reload the page, or update go-boom.');
}

export const tokenIn = (json: unknown): string => (v.is(TokenSchema, json) ? json.token : '');

const handleIn = (room: LiveRoom, json: unknown): SeatHandle => room.handleOf(room.admit(tokenIn(json)));

export function seatsIn(live: LiveRoom): FreeSeats {
  const { room, guests } = live;
  const state = live.getSnapshot();
  const isOpen = room.phase === 'seating' || canDeal(room);
  const free: FreeSeats['free'] = [];
  const taken: FreeSeats['taken'] = [];
  for (const [index, { name, look, status, isAtKeyboard }] of state.seats.entries()) {
    const guest = guests.get(deviceOf(room.attendees[index])?.id ?? '');
    if (guest) taken.push({ name, look, isConnected: guest.isConnected });
    else if (isOpen && status !== 'bot' && status !== 'gone')
      free.push({ name, look, isAtKeyboard: isAtKeyboard || undefined });
  }
  return {
    protocol: PROTOCOL,
    isOpen,
    hasRoom: hasRoomForNewcomer(room),
    free: [...free, ...absentFrom(room)],
    taken,
    phase: state.phase,
    room: state,
  };
}

const STALE = 'That was too late, or it is not your turn.';
const ILLEGAL = 'You may not play that card.';

const cardIn = (value: unknown): Card | undefined =>
  typeof value === 'string' ? parseCard(value) : undefined;

/** By the last word of the path. Nothing is returned for an answer with no body. */
export const POSTS: Record<string, (room: LiveRoom, json: unknown) => object | Promise<object | undefined>> =
  {
    join(room, json) {
      const { name, key, isSamePerson } = read(JoinSchema, json);
      return room.join(name, key, isSamePerson);
    },

    async leave(room, json) {
      room.leave(tokenIn(json), v.is(LeaveSchema, json) && json.isGoing === true);
      return undefined;
    },

    async again(room, json) {
      room.send({ type: 'again', device: room.admit(tokenIn(json)).device });
      return undefined;
    },

    async act(room, json) {
      const handle = handleIn(room, json);
      const { id, card } = read(ActSchema, json);
      const rejection = await handle.act(id as number, cardIn(card));
      if (rejection) throw rejection === 'illegal-card' ? new Refused(422, ILLEGAL) : new Refused(409, STALE);
      // By then the table has taken the step and saved it.
      await setImmediate();
      return undefined;
    },

    async hint(room, json): Promise<Tip | undefined> {
      const handle = handleIn(room, json);
      const { id, card } = read(ActSchema, json);
      const { names, request } = handle.snapshot();
      if (!request || request.id !== id) throw new Refused(409, STALE);
      // With no card this is a call for a whole hint, which marks the player as helped.
      if (card != null && !cardIn(card)) throw new Refused(422, ILLEGAL);
      const counsel = await handle.consult(request.id, cardIn(card));
      if (!counsel?.card) return undefined;
      const { text: template, marks, ranking } = counsel;
      return {
        card: counsel.card,
        text: fillCards(template, spokenPhrasing(names)),
        template,
        marks: marks && [...marks],
        ranking,
      };
    },

    async shown(room, json) {
      handleIn(room, json).noteShown(read(ActSchema, json).id as number);
      return undefined;
    },

    async here(room, json) {
      room.admit(tokenIn(json)).noteHeartbeat();
      return undefined;
    },

    async undo(room, json) {
      if (!(await handleIn(room, json).undo()))
        throw new Refused(409, 'There is nothing that you can take back.');
      return undefined;
    },
  };
